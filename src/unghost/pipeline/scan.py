"""A point file, as the Python API shows it."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Array
from unghost.errors import InputError, UsageError
from unghost.formats.atomic import whole_files
from unghost.formats.clouds import check_cloud_path, open_points, parsing, reading
from unghost.formats.convert import convert
from unghost.formats.point_file import Edit, PointFile
from unghost.formats.records import as_records, kept
from unghost.pipeline.paths import check_outputs, labels_beside
from unghost.pipeline.stations import Placing, Station, stations_of
from unghost.scan.points import LabelledPoints


class Scan:
    """One row per stored point, invalid ones too, in the file's order, coordinates and units."""

    def __init__(self, file: PointFile) -> None:
        self._file, self.path, self._stamp = file, file.path, _stamp(file.path)
        with reading(file.path):
            parts = list(file.parts())
        self.xyz: Array = parts[0].xyz if len(parts) == 1 else np.empty((file.count, 3))
        self.intensity: Array | None = parts[0].intensity if len(parts) == 1 else None
        if len(parts) > 1:
            self.intensity = np.zeros(file.count) if any(part.intensity is not None for part in parts) else None
            for part in parts:
                self.xyz[part.rows] = part.xyz
                if self.intensity is not None and part.intensity is not None:
                    self.intensity[part.rows] = part.intensity

    def __len__(self) -> int:
        return self._file.count

    @cached_property
    def stations(self) -> tuple[Station, ...]:
        with reading(self.path):
            return tuple(station for station, _ in stations_of(self._file, Placing()))

    @cached_property
    def fields(self) -> Mapping[str, Array]:
        """Every field but x, y and z."""
        with reading(self.path):
            return self._file.fields()

    def write(
        self, path: str | Path, *, keep: ArrayLike | None = None, marks: LabelledPoints | None = None
    ) -> list[str]:
        """Write the records that `keep` picks, with `marks` as fields. Return what another format could not keep."""
        path, mask = Path(path), np.ones(len(self), np.bool_) if keep is None else np.asarray(keep)
        if (
            mask.shape != (len(self),)
            or (mask.dtype != np.bool_ and len(mask))
            or (marks is not None and len(marks) != len(self))
        ):
            raise UsageError(
                f"keep must be {len(self):,} booleans, and marks as many labels: one for each point of {self.path}."
            )
        check_cloud_path(path, self.path)
        check_outputs([self.path], [path])
        if _stamp(self.path) != self._stamp:
            raise InputError(f"{self.path} has changed since it was read. Read it again.")
        edit = Edit(
            mask.astype(np.bool_), {} if marks is None else mark_fields(marks.is_ghost, marks.ghost_probability)
        )
        origins = [] if path.suffix.lower() in self._file.suffixes else [station.origin for station in self.stations]
        return write_edits(self._file, {path: edit}, origins)


def read(path: str | Path) -> Scan:
    """Read a point cloud. Errors name the file."""
    return Scan(open_points(Path(path)))


def mark_fields(is_ghost: Array, probability: Array) -> dict[str, Array]:
    return {"is_ghost": is_ghost.astype(np.uint8), "ghost_probability": probability}


def write_edits(
    file: PointFile, edits: Mapping[Path, Edit], origins: Sequence[Array | None], others: Mapping[Path, bytes] = {}
) -> list[str]:
    """Write all the files or none, and return notes for the user."""
    notes, companion = list[str](), file.companion()

    def converted(path: Path, edit: Edit, draft: Path) -> None:
        if lost := convert(file, draft, edit, origins):
            notes.append(f"{path.name} cannot keep {'; '.join(lost)}.")

    writers: dict[Path, Callable[[Path], object]] = {}
    for path, edit in edits.items():
        if path.suffix.lower() not in file.suffixes:
            writers[path] = partial(converted, path, edit)
            continue
        writers[path] = partial(file.write, edit=edit if file.holds_marks else replace(edit, marks={}))
        if edit.marks and not file.holds_marks:
            labels = kept(as_records(edit.marks), edit.keep | file.always_whole)
            writers[labels_beside(path)] = partial(np.save, arr=labels)
            notes.append(f"{path.name} has no room for marks, so they are in {labels_beside(path).name}.")
        if companion and path.with_suffix(companion.suffix).resolve() != companion.resolve():
            writers[path.with_suffix(companion.suffix)] = partial(shutil.copyfile, companion)
    writers |= {path: partial(Path.write_bytes, data=content) for path, content in others.items()}
    paths = list(reversed(writers))  # The main result takes its name last: if it is there, all are.
    with parsing(file.path), whole_files(*paths) as drafts:
        for path, draft in zip(paths, drafts, strict=True):
            writers[path](draft)
    return notes


def _stamp(path: Path) -> tuple[int, int]:
    with reading(path):
        return path.stat().st_size, path.stat().st_mtime_ns
