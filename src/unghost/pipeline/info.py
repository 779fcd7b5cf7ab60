"""What a file holds, and whether it can be cleaned."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.extras import require_extra
from unghost.formats.clouds import is_bag, is_cube, open_points, reading
from unghost.formats.settings_file import SensorLike
from unghost.pipeline.stations import Placing, origin_report, stations_of
from unghost.scan.points import METRES, usable_points
from unghost.scan.rays import earlier_echoes
from unghost.scan.viewpoint import LEAST_POINTS

MOST_POINTS, SAMPLES = 1_000_000, 50_000


def describe(path: Path, placing: Placing, sensor: SensorLike | None = None) -> dict[str, Any]:
    found = _bag(path, placing) if is_bag(path) else _cube(path, sensor) if is_cube(path) else _scan(path, placing)
    return {"file": str(path), **found, "can_clean": not found["problems"]}


def _scan(path: Path, placing: Placing) -> dict[str, Any]:
    file, stations, problems = open_points(path), [], list[str]()
    with reading(path):
        metres = placing.metres_in(file)
        for station, part in stations_of(file, placing):
            stations.append(station.report() | {"returns_per_ray": _returns(part.xyz, station.origin, metres)})
            problems += filter(None, [station.problem])
    unit = None if placing.in_degrees(file) else float(metres[0])
    return {
        "format": file.kind,
        "points": file.count,
        "fields": file.names(),
        "metres_per_unit": unit,
        "stations": stations,
        "problems": problems,
    }


def _returns(xyz: Array, origin: Array | None, metres: Array) -> dict[int, float] | None:
    """The share of rays that have each number of returns. A large scan is judged by a few thin slices of it."""
    if origin is None or len(local := usable_points(xyz, origin, np.diag(metres))[0]) < LEAST_POINTS:
        return None
    if len(local) > MOST_POINTS:
        local = local[np.arctan2(local[:, 1], local[:, 0]) * 12 / np.pi % 1 < MOST_POINTS / len(local)]
    nearer, further = earlier_echoes(local, slice(None, None, max(1, len(local) // SAMPLES) | 1))
    counts = np.bincount(further[nearer == 0])
    return {number + 1: round(float(count / counts.sum()), 4) for number, count in enumerate(counts) if count}


def _cube(path: Path, sensor: SensorLike | None) -> dict[str, Any]:
    from unghost.formats.cubes import read_cube

    cube = read_cube(path, sensor=sensor)
    return {
        "format": f"waveform frame, {' x '.join(map(str, cube.shape))} {cube.dtype}",
        "points": 0,
        "stations": [],
        "problems": [],
    }


def _bag(path: Path, placing: Placing) -> dict[str, Any]:
    require_extra("ros")
    from unghost.formats.bags.containers import messages
    from unghost.formats.bags.sweeps import holds_points, read_sweep
    from unghost.pipeline.sweeps import locate, static_frames

    topics, stations, problems = Counter[tuple[str, str]](), dict[str, dict[str, Any]](), []
    with reading(path):
        for message in messages(path):
            topics[message.topic, message.kind] += 1
            if holds_points(message) and (sweep := read_sweep(message)).has_xyz:
                station = stations.setdefault(message.topic, {"name": message.topic, "points": 0, "sweep": sweep})
                station |= {
                    "points": station["points"] + len(sweep.records),
                    "sweep": max(station["sweep"], sweep, key=lambda one: len(one.records)),
                }
        try:
            frames = static_frames(path)
        except InputError as error:
            problems.append(str(error))
        for station in stations.values():
            xyz = (sweep := station.pop("sweep")).xyz()
            found = locate(sweep, xyz, frames, placing)
            station |= origin_report(found.origin, found.source)
            station["returns_per_ray"] = _returns(xyz, found.origin, METRES)
    if stations and all(station["origin"] is None for station in stations.values()):
        problems.append(f"none of its clouds can be cleaned: {found.problem}.")
    listed = [{"name": name, "type": kind, "messages": count} for (name, kind), count in topics.items()]
    return {
        "format": "bag",
        "points": sum(station["points"] for station in stations.values()),
        "topics": listed,
        "stations": list(stations.values()),
        "problems": problems,
    }
