"""What every point format offers: its stations' points, and a copy of itself under a mask."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError

INTENSITY_NAMES = ("intensity", "scalar_intensity", "reflectivity", "reflectance", "remission", "signal", "i")
Fields = Mapping[str, Array]


@dataclass(frozen=True)
class Part:
    """The points of one station."""

    rows: slice | Array  # where they are in the file
    xyz: Array  # float64, in the file's units, with the station's pose applied; NaN where the file marks one invalid
    intensity: Array | None
    name: str = ""
    origin: Array | None = None  # as stored
    time: Array | None = None


@dataclass(frozen=True)
class Edit:
    """What to write of a file."""

    keep: Array
    marks: Fields = field(default_factory=dict)  # fields to add, with a row for every point
    whole_grid: bool = True  # Blank, rather than drop, what is not kept of a grid.


class PointFile(ABC):
    kind: str  # the format's name
    suffixes: tuple[str, ...]  # those that `write` can take
    count: int  # stored records, invalid ones too
    poses = 0  # how many are stored
    units: Array | None = None  # metres in one unit of x, y and z, if the file says
    in_degrees = False
    holds_marks = True
    unnamed = False  # whether its columns have no names, so that they were told by their order

    def __init__(self, path: Path) -> None:
        self.path = path

    @abstractmethod
    def parts(self) -> Iterator[Part]: ...

    @abstractmethod
    def fields(self) -> Fields:
        """Every field but x, y and z."""

    @abstractmethod
    def write(self, path: Path, edit: Edit) -> None: ...

    def names(self) -> list[str]:
        return list(self.fields())

    def extras(self) -> list[str]:
        """What the file holds besides its points' fields, and so would lose in another format."""
        return []


class RecordFile(PointFile):
    """One station, held in memory as a structured array."""

    records: Array
    axes = ("x", "y", "z")
    origin: Array | None = None

    def hold(self, records: Array) -> None:
        by_case = {name.lower(): name for name in reversed(records.dtype.names or ())}
        if not all(axis.lower() in by_case and records[by_case[axis.lower()]].ndim == 1 for axis in self.axes):
            raise InputError(f"its points have no x, y and z; their fields are {', '.join(records.dtype.names or ())}.")
        x, y, z = (by_case[axis.lower()] for axis in self.axes)
        self.records, self.count, self.axes = records, len(records), (x, y, z)

    def parts(self) -> Iterator[Part]:
        yield Part(slice(None), xyz_of(self.records, self.axes), intensity_of(self.fields()), origin=self.origin)

    def fields(self) -> Fields:
        return {name: self.records[name] for name in self.records.dtype.names or () if name not in self.axes}


def xyz_of(records: Array, axes: tuple[str, ...] = ("x", "y", "z")) -> Array:
    xyz = np.empty((len(records), 3))
    for k, name in enumerate(axes):
        xyz[:, k] = records[name]
    return xyz


def intensity_of(fields: Fields) -> Array | None:
    numbers = {
        name.lower(): values for name, values in fields.items() if values.ndim == 1 and values.dtype.kind in "iuf"
    }
    return next((numbers[name] for name in INTENSITY_NAMES if name in numbers), None)


def as_records(fields: Fields) -> Array:
    """Packed and little-endian."""
    count = len(next(iter(fields.values())))
    records = np.empty(
        count, [(name, values.dtype.newbyteorder("<"), values.shape[1:]) for name, values in fields.items()]
    )
    for name, values in fields.items():
        records[name] = values
    return records


def as_bytes(records: Array) -> Array:
    return np.ascontiguousarray(records).view(np.uint8).reshape(len(records), records.dtype.itemsize)


def with_marks(records: Array, marks: Fields, order: str = "<") -> Array:
    """The records byte for byte, padding too, with each mark appended, or in place of the field of its name."""
    if not marks:
        return records
    layout = {name: kind[:2] for name, kind in (records.dtype.fields or {}).items()}
    size = records.dtype.itemsize
    for name, values in marks.items():
        if name not in layout:
            layout[name], size = (values.dtype.newbyteorder(order), size), size + values.itemsize  # type: ignore[arg-type]
    kinds, offsets = zip(*layout.values(), strict=True)
    marked = np.empty(
        len(records), np.dtype({"names": list(layout), "formats": kinds, "offsets": offsets, "itemsize": size})
    )
    as_bytes(marked)[:, : records.dtype.itemsize] = as_bytes(records)
    for name, values in marks.items():
        marked[name] = values
    return marked


def kept(records: Array, keep: Array) -> Array:
    """As raw bytes, which is faster than field by field, and keeps padding."""
    return records if keep.all() else as_bytes(records).compress(keep, axis=0).view(records.dtype).ravel()


def no_return(records: Array, axes: tuple[str, ...]) -> float:
    """What this grid's writer puts where a ray met nothing: zeros if it has those and no NaN, otherwise NaN."""
    x, y, z = (records[axis] for axis in axes)
    zeros = x.dtype.kind != "f" or (((x == 0) & (y == 0) & (z == 0)).any() and not np.isnan(x).any())
    return 0.0 if zeros else np.nan


def blanked(records: Array, keep: Array, axes: tuple[str, ...]) -> Array:
    copy, value = as_bytes(records).copy().view(records.dtype).ravel(), no_return(records, axes)
    for axis in axes:
        copy[axis][~keep] = value
    return copy


def check_count(found: int, promised: int) -> None:
    if found < promised:
        raise InputError(f"the file is cut short: its header promises {promised:,} points, and it holds {found:,}.")


def read_records(path: Path, start: int, kind: np.dtype, count: int) -> Array:
    check_count(max(0, path.stat().st_size - start) // max(1, kind.itemsize), count)
    return np.fromfile(path, kind, count, offset=start)
