"""What every point format offers: its stations' points, and a copy of itself under a mask."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.records import Fields, intensity_of, xyz_of

MOST_POINTS = 400_000_000  # in one file, or in one station of a format that stores them apart


@dataclass(frozen=True)
class Part:
    """The points of one station."""

    rows: slice | Array  # where they are in the file
    xyz: Array  # float64, in the file's units, with the station's pose applied; NaN where the file marks one invalid
    intensity: Array | None
    name: str = ""
    origin: Array | None = None  # as stored
    time: Array | None = None
    turn: Array | None = None  # (3, 3): the stored pose's axes, as columns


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
    always_whole = False  # whether it is a grid that can only blank a point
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

    def companion(self) -> Path | None:
        """A file that belongs beside this one, and is found by its name."""
        return None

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


def check_size(count: int) -> None:
    if count > MOST_POINTS:
        raise InputError(f"it promises {count:,} points at once, and the limit is {MOST_POINTS:,}. Thin or split it.")


def check_count(found: int, promised: int) -> None:
    if found < promised:
        raise InputError(f"the file is cut short: its header promises {promised:,} points, and it holds {found:,}.")


def read_records(path: Path, start: int, kind: np.dtype, count: int) -> Array:
    check_size(count)
    check_count(max(0, path.stat().st_size - start) // max(1, kind.itemsize), count)
    return np.fromfile(path, kind, count, offset=start)
