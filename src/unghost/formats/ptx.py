"""Leica PTX: for each station, a grid's size, a pose and the grid's rows. Read one station at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats import lines
from unghost.formats.point_file import Edit, Part, PointFile
from unghost.formats.records import Fields, xyz_of

HEADER_LINES = 10
COLUMNS = ("x", "y", "z", "intensity", "red", "green", "blue", "nx", "ny", "nz")


@dataclass(frozen=True)
class _Station:
    rows: slice
    position: Array
    transform: Array  # (4, 4), for row vectors
    columns: int


class PtxFile(PointFile):
    kind, suffixes, holds_marks, always_whole = "PTX", (".ptx",), False, True

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.stations: list[_Station] = []
        self.count = 0
        with lines.open_text(path) as file:
            while header := list(islice(filter(str.strip, file), HEADER_LINES)):
                size, position, transform = _parse(header, len(self.stations) + 1)
                columns = max((len(block[0].split()) for block in lines.row_blocks(file, size)), default=4)
                if not 3 <= columns <= len(COLUMNS):
                    raise InputError(f"its rows have {columns} values, and those of PTX have 4 or 7.")
                self.stations.append(_Station(slice(self.count, self.count + size), position, transform, columns))
                self.count += size
        self.poses = len(self.stations)

    def _records(self) -> Iterator[tuple[_Station, Array]]:
        with lines.open_text(self.path) as file:
            rows = filter(str.strip, file)
            for number, station in enumerate(self.stations, 1):
                kind, size = (
                    np.dtype([(name, np.float64) for name in COLUMNS[: station.columns]]),
                    station.rows.stop - station.rows.start,
                )
                first_line = number * HEADER_LINES + station.rows.start + 1
                list(islice(rows, HEADER_LINES))
                yield station, lines.read_rows(rows, size, kind, first_line)

    def parts(self) -> Iterator[Part]:
        for number, (station, records) in enumerate(self._records(), 1):
            xyz = xyz_of(records)
            xyz[~xyz.any(axis=1)] = np.nan
            shift = station.transform[3, :3]
            # With no shift in the matrix, the exporter has already moved the points to where the header says.
            origin = shift if shift.any() else station.position
            intensity = records["intensity"] if station.columns > 3 else None
            turn = station.transform[:3, :3].T
            yield Part(station.rows, xyz @ turn.T + shift, intensity, str(number), origin, turn=turn)

    def names(self) -> list[str]:
        return list(COLUMNS[3 : max((station.columns for station in self.stations), default=3)])

    def fields(self) -> Fields:
        fields = {name: np.zeros(self.count) for name in self.names()}
        for station, records in self._records():
            for name in COLUMNS[3 : station.columns]:
                fields[name][station.rows] = records[name]
        return fields

    def extras(self) -> list[str]:
        return ["the grids"]

    def write(self, path: Path, edit: Edit) -> None:
        with lines.open_text(self.path) as source, lines.open_text(path, "w") as file:
            for station in self.stations:
                file.writelines(islice(filter(str.strip, source), HEADER_LINES))
                keep, blank = (
                    edit.keep[station.rows],
                    " ".join(islice(chain("000", ["0.500000"], "0" * 6), station.columns)),
                )
                lines.copy_rows(source, file, np.ones_like(keep), partial(_blanked, keep=keep, blank=blank))


def _blanked(rows: Sequence[str], start: int, keep: Array, blank: str) -> Sequence[str]:
    rows = list(rows)
    for k in np.flatnonzero(~keep[start : start + len(rows)]):
        rows[k] = blank + lines.ending(rows[k])
    return rows


def _parse(header: list[str], number: int) -> tuple[int, Array, Array]:
    words = [line.lstrip("\ufeff").split() for line in header]
    if [len(line) for line in words] != [1, 1, 3, 3, 3, 3, 4, 4, 4, 4] or not (words[0][0] + words[1][0]).isdecimal():
        raise InputError(
            f"station {number} does not start with a PTX header: two sizes, a position, three axes and a matrix."
        )
    return int(words[0][0]) * int(words[1][0]), np.array(words[2], np.float64), np.array(words[6:], np.float64)
