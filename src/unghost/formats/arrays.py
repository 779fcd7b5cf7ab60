"""Points as bare arrays: `.npy`, and the `.bin` of KITTI and nuScenes."""

from pathlib import Path

import numpy as np
from numpy.lib.recfunctions import unstructured_to_structured

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.point_file import Edit, RecordFile, check_size
from unghost.formats.records import kept, with_marks


def _named(columns: Array, names: tuple[str, ...]) -> Array:
    names = (*names, *(f"column{k + 1}" for k in range(len(names), columns.shape[1])))[: columns.shape[1]]
    return np.asarray(unstructured_to_structured(columns, names=names))


def unnamed_columns(count: int) -> tuple[str, ...]:
    """With six or nine columns, those after x, y and z are colours or normals."""
    return ("x", "y", "z") if count in (3, 6, 9) else ("x", "y", "z", "intensity")


class NpyFile(RecordFile):
    kind, suffixes = "NumPy", (".npy",)

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        mapped = np.load(path, mmap_mode="r")
        check_size(len(mapped))
        self.array = np.array(mapped, order="C")
        self.holds_marks = self.array.ndim == 1 and bool(self.array.dtype.names)
        self.unnamed = not self.holds_marks
        plain = self.array.ndim == 2 and self.array.dtype.kind in "iuf"
        if not self.holds_marks and not (plain and 3 <= self.array.shape[1] <= 64):
            raise InputError(
                "points are (N, 3 or more) numbers, or records with x, y and z; "
                f"this is {self.array.shape} {self.array.dtype}."
            )
        self.hold(self.array if self.holds_marks else _named(self.array, unnamed_columns(self.array.shape[1])))

    def write(self, path: Path, edit: Edit) -> None:
        with path.open("wb") as file:
            np.save(
                file,
                kept(with_marks(self.array, edit.marks), edit.keep)
                if self.holds_marks
                else self.array.compress(edit.keep, axis=0),
            )


def _are_rings(values: Array) -> bool:
    return bool(((values == np.rint(values)) & (values >= 0) & (values < 256)).all())


class BinFile(RecordFile):
    """The file does not say how many float32 columns it has, so the values must bear the reading out."""

    suffixes, holds_marks = (".bin",), False

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        check_size(path.stat().st_size // 20)
        values, size = np.fromfile(path, "<f4"), path.stat().st_size
        rings = values[4::5]
        five = size % 20 == 0 and _are_rings(rings[:100]) and _are_rings(rings)
        four = size % 16 == 0 and not (values[3::4] < 0).any()
        named = path.name.lower().endswith(".pcd.bin")
        if not (five if named else five or four):
            raise InputError(
                "the file is cut short, or is not float32 rows of x y z intensity (KITTI) and perhaps ring (nuScenes)."
            )
        self.kind, columns = ("nuScenes", 5) if five and (named or not four or len(rings) > 100) else ("KITTI", 4)
        self.hold(_named(values.reshape(-1, columns), ("x", "y", "z", "intensity", "ring")))

    def write(self, path: Path, edit: Edit) -> None:
        path.write_bytes(kept(self.records, edit.keep).data)
