"""E57, read one station at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from pye57 import libe57
from pye57.utils import convert_spherical_to_cartesian

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.e57_copy import CARTESIAN, INVALID, SPHERICAL, copy_e57
from unghost.formats.e57_records import children, prototype, read_all
from unghost.formats.point_file import Edit, Part, PointFile, check_size
from unghost.formats.poses import rotation_of
from unghost.formats.records import Fields

RENAMED = {"colorRed": "red", "colorGreen": "green", "colorBlue": "blue"}


class E57File(PointFile):
    kind, suffixes, units = "E57", (".e57",), np.ones(3)

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with self._open() as (image, scans):
            self.count = sum(scan["points"].childCount() for scan in scans)
            check_size(max((scan["points"].childCount() for scan in scans), default=0))
            self.poses = sum(_pose(scan)[1] is not None for scan in scans)
            found = dict.fromkeys(name for scan in scans for name in prototype(scan["points"]) if name not in CARTESIAN)
            self._names = {name: RENAMED.get(name, name.removeprefix("unghost:")) for name in found}
            pictures = children(image.root()).get("images2D")
            self._pictures = pictures is not None and pictures.childCount() > 0

    @contextmanager
    def _open(self) -> Iterator[tuple[Any, list[dict[str, Any]]]]:
        try:
            image = libe57.ImageFile(str(self.path), "r")
            try:
                stations = children(image.root()).get("data3D")
                yield image, [children(scan) for scan in children(stations).values()] if stations is not None else []
            finally:
                image.close()
        except libe57.E57Exception as error:
            raise InputError(f"the file is cut short, damaged, or not E57: {str(error).splitlines()[0]}.") from error

    def parts(self) -> Iterator[Part]:
        with self._open() as (image, scans):
            start = 0
            for number, scan in enumerate(scans, 1):
                axes = CARTESIAN if set(CARTESIAN) <= prototype(scan["points"]).keys() else SPHERICAL
                fields = read_all(image, scan["points"], (*axes, INVALID[axes], "intensity"))
                if not set(axes) <= fields.keys():
                    raise InputError(f"station {number} has neither cartesian nor spherical coordinates.")
                xyz = np.stack([fields.pop(axis) for axis in axes], axis=1, dtype=np.float64)
                xyz = xyz if axes is CARTESIAN else convert_spherical_to_cartesian(xyz)
                xyz[(fields.get(INVALID[axes], 0) != 0) | ((xyz[:, 0] == 0) & (xyz[:, 1] == 0) & (xyz[:, 2] == 0))] = (
                    np.nan
                )
                turn, origin = _pose(scan)
                if origin is not None:
                    xyz = xyz @ turn.T + origin
                name = scan["name"].value() if "name" in scan else ""
                yield Part(
                    slice(start, start + len(xyz)), xyz, fields.get("intensity"), name or str(number), origin, turn=turn
                )
                start += len(xyz)

    def names(self) -> list[str]:
        return list(self._names.values())

    def fields(self) -> Fields:
        with self._open() as (image, scans):
            read = [
                (
                    read_all(image, scan["points"], list(self._names))
                    if self._names.keys() & prototype(scan["points"])
                    else {},
                    scan["points"].childCount(),
                )
                for scan in scans
            ]
        return {
            new: _narrowed(np.concatenate([fields.get(name, np.zeros(count, np.int64)) for fields, count in read]))
            for name, new in self._names.items()
        }

    def extras(self) -> list[str]:
        return ["the images"] * self._pictures + ["the stations' names and metadata"]

    def write(self, path: Path, edit: Edit) -> None:
        with self._open() as (image, _):
            copy_e57(image, path, edit)


def _narrowed(values: Array) -> Array:
    if values.dtype.kind == "f" or not len(values):
        return values
    return values.astype(np.result_type(np.min_scalar_type(values.min()), np.min_scalar_type(values.max())))


def _pose(scan: dict[str, Any]) -> tuple[Array, Array | None]:
    """The rotation, and the position. An identity is no pose: exporters leave one behind when they move the points."""
    pose = {name: children(node) for name, node in children(scan["pose"]).items()} if "pose" in scan else {}
    w, *axis = (pose["rotation"][part].value() for part in "wxyz") if "rotation" in pose else (1.0, 0.0, 0.0, 0.0)
    origin = np.array(
        [pose["translation"][part].value() for part in "xyz"] if "translation" in pose else [0, 0, 0], np.float64
    )
    return rotation_of(w, *axis), origin if origin.any() or any(axis) else None
