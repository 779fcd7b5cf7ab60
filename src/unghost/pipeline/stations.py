"""A file's stations, each with its scanner's position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Array
from unghost.errors import InputError, UsageError
from unghost.formats.point_file import Part, PointFile
from unghost.formats.stations_file import read_stations
from unghost.pipeline.labelling import as_metres, as_origin
from unghost.scan.points import METRES, UNCHANGED
from unghost.scan.viewpoint import Source, Viewpoint, find_viewpoint

WAY_OUT = "If it is one station, pass --origin X Y Z. Otherwise export each station by itself, or as E57 with its pose."
DEGREES = "its coordinates are in degrees. Project it to a coordinate system in metres or feet."


@dataclass(frozen=True)
class Station:
    name: str
    points: int
    origin: Array | None  # in the file's coordinates; None if there is no single viewpoint
    origin_source: Source
    problem: str  # why there is none
    rows: slice | Array = field(repr=False)  # where its points are in the file

    def report(self) -> dict[str, Any]:
        return {"name": self.name, "points": self.points} | origin_report(self.origin, self.origin_source)


def origin_report(origin: Array | None, source: Source) -> dict[str, Any]:
    return {"origin": None if origin is None else origin.tolist(), "origin_source": source}


@dataclass(frozen=True)
class Placing:
    """What the user says of a file's frame."""

    origin: Array | None = None
    positions: Mapping[str, Array] | None = None
    metres: Array | None = None

    def metres_in(self, file: PointFile | None = None) -> Array:
        """As the user says, or else as the file does. A bag declares no units."""
        return self.metres if self.metres is not None else METRES if file is None or file.units is None else file.units

    def axes_of(self, file: PointFile, part: Part) -> Array:
        """Into metres in the scanner's own frame, so that a station's labels do not depend on its registration."""
        turn = UNCHANGED if part.turn is None else part.turn
        rigid = np.allclose(turn @ turn.T, UNCHANGED, atol=1e-3)
        return np.asarray(np.diag(self.metres_in(file)) @ (turn if rigid else UNCHANGED))

    def in_degrees(self, file: PointFile) -> bool:
        return self.metres is None and file.in_degrees


def placing_of(origin: ArrayLike | None, stations: str | Path | None = None, units: str | None = None) -> Placing:
    if origin is not None and stations is not None:
        raise UsageError("give one --origin or a --stations file, not both.")
    return Placing(
        None if origin is None else as_origin(origin),
        None if stations is None else read_stations(Path(stations)),
        None if units is None else as_metres(units),
    )


def stations_of(file: PointFile, placing: Placing) -> Iterator[tuple[Station, Part]]:
    """One at a time, so that memory does not grow with their number."""
    if placing.origin is not None and file.poses > 1:
        raise UsageError(
            f"{file.path} stores the poses of {file.poses} stations, so one --origin cannot be right for it."
        )
    parts = file.parts() if placing.origin is None else iter([_joined(file)])
    if placing.positions is not None:
        parts = _positioned(parts, placing.positions)
    for part in parts:
        if placing.origin is not None or placing.positions is not None:
            found = Viewpoint(part.origin if placing.origin is None else placing.origin, "given")
        elif placing.in_degrees(file) and file.count:
            found = Viewpoint(None, "unknown", DEGREES)
        else:
            found = find_viewpoint(part.xyz, placing.metres_in(file), part.origin, part.time)
        problem = found.problem if found.problem in ("", DEGREES) else f"{found.problem}. {WAY_OUT}"
        problem = f"station {part.name}: {problem}" if problem and part.name else problem
        yield Station(part.name, len(part.xyz), found.origin, found.source, problem, part.rows), part


def _joined(file: PointFile) -> Part:
    parts = file.parts()
    first = list(islice(parts, 2))
    if len(first) == 1:
        return first[0]
    xyz, intensity, shining = np.empty((file.count, 3)), np.zeros(file.count, np.float32), True
    for part in chain(first, parts):
        xyz[part.rows], intensity[part.rows] = part.xyz, 0 if part.intensity is None else part.intensity
        shining &= part.intensity is not None
    return Part(slice(None), xyz, intensity if shining else None)


def _positioned(parts: Iterator[Part], positions: Mapping[str, Array]) -> Iterator[Part]:
    """By name, or in order if the rows have none. A file's only station takes the only row, whatever its name."""
    number = 0
    for number, part in enumerate(parts, 1):
        if not part.name and len(positions) > 1:
            raise InputError(
                f"--stations lists {len(positions)} stations, but nothing in this file tells stations apart."
            )
        names = part.name, f"#{number}", *(positions if len(positions) == number == 1 else ())
        name = next((name for name in names if name in positions), None)
        if name is None:
            raise InputError(f"--stations has no row for station {part.name}; it lists {', '.join(positions)}.")
        yield replace(part, origin=positions[name])
    if f"#{number + 1}" in positions:
        raise InputError(
            f"--stations has {len(positions)} unnamed rows for {number} stations. Give each row its station's name."
        )
