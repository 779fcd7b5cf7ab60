"""LAS, LAZ and COPC, read in chunks. A file of several stations is never in memory whole."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import laspy
import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.las_copy import EVLR_HEADER, EVLR_LENGTH_AT, copy_las
from unghost.formats.las_crs import declared_units
from unghost.formats.point_file import Edit, Part, PointFile, check_count, check_size
from unghost.formats.records import Fields

CHUNK = 1_000_000
TICK_S, LEAST_PAUSE_TICKS, MOST_PAUSES = 5.0, 4, 1000  # Moving a tripod takes longer than 20 s.
MOST_INTERLEAVED = 8  # More ids than this, changing from point to point, number a scanner's lasers.


class LasFile(PointFile):
    kind, suffixes = "LAS", (".las", ".laz")

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with laspy.open(path, read_evlrs=False) as reader:
            self.header = header = reader.header
            _check_evlrs(path, header)
            reader.read_evlrs()
        self.count, self._held = header.point_count, list[Any]()
        name = "LAZ" if header.are_points_compressed else "LAS"
        self.kind = f"{name} {header.version}, point format {header.point_format.id}"
        check_size(self.count)
        if not header.are_points_compressed:
            end = header.start_of_first_evlr if header.number_of_evlrs else path.stat().st_size
            check_count(
                max(0, min(end, path.stat().st_size) - header.offset_to_point_data) // header.point_format.size,
                self.count,
            )

    @cached_property
    def _declared(self) -> tuple[Array | None, bool]:
        return declared_units(self.header)

    @property
    def units(self) -> Array | None:  # type: ignore[override]
        return self._declared[0]

    @property
    def in_degrees(self) -> bool:  # type: ignore[override]
        return self._declared[1]

    def chunks(self, wanted: list[int] | None = None) -> Iterator[tuple[int, Any]]:
        """Each chunk's number and its points."""
        numbers = range(-(-self.count // CHUNK)) if wanted is None else wanted
        if self._held:
            yield from ((number, self._held[number]) for number in numbers)
            return
        with laspy.open(self.path) as reader:
            for number in numbers:
                if reader.points_read != number * CHUNK:
                    reader.seek(number * CHUNK)
                points = reader.read_points(CHUNK)
                check_count(number * CHUNK + len(points), min(self.count, (number + 1) * CHUNK))
                yield number, points

    def parts(self) -> Iterator[Part]:
        ids, ticks, changes, held = [], [], 0, list[Any]()
        for _, points in self.chunks():
            sources, times = np.asarray(points["point_source_id"]), _ticks(points)
            ids.append(_distinct(sources))
            ticks.append(_distinct(times))
            changes += int(np.count_nonzero(np.diff(sources)))
            several = len(np.unique(np.concatenate(ids))) > 1 or len(_pauses(ticks))
            held = [*held, points] if len(held) == len(ids) - 1 and (not several or self.count <= 2 * CHUNK) else []
        self._held, numbers = held, np.unique(np.concatenate([np.zeros(0, np.uint16), *ids]))
        if len(numbers) > 1 and not (len(numbers) > MOST_INTERLEAVED and changes > self.count // 2):
            for number in numbers:
                yield self._part(
                    str(number),
                    [k for k, found in enumerate(ids) if number in found],
                    lambda p, n=number: p["point_source_id"] == n,
                )
        elif len(numbers) == 1 and len(pauses := _pauses(ticks)):
            for number in range(len(pauses) + 1):
                wanted = [k for k, found in enumerate(ticks) if number in pauses.searchsorted(found)]
                yield self._part(str(number + 1), wanted, lambda p, n=number: pauses.searchsorted(_ticks(p)) == n)
        else:
            yield self._part("", list(range(len(ids))), None)

    def _part(self, name: str, wanted: list[int], belongs: Any) -> Part:
        chunks, rows = [], [np.zeros(0, np.int64)]
        for number, points in self.chunks(wanted):
            if belongs:
                rows.append(number * CHUNK + np.flatnonzero(belongs(points)))
            chunks.append(points.array.take(rows[-1] - number * CHUNK) if belongs else points.array)
        xyz, start = np.empty((sum(map(len, chunks)), 3)), 0
        for chunk in chunks:
            for k, axis in enumerate("XYZ"):
                xyz[start : start + len(chunk), k] = chunk[axis] * self.header.scales[k] + self.header.offsets[k]
            start += len(chunk)
        intensity, time = (
            np.concatenate([chunk[field] for chunk in chunks]) if chunks and field in chunks[0].dtype.names else None
            for field in ("intensity", "gps_time")
        )
        return Part(np.concatenate(rows) if belongs else slice(None), xyz, intensity, name, time=time)

    def names(self) -> list[str]:
        return list(self.header.point_format.dimension_names)[3:]

    def fields(self) -> Fields:
        chunks = [points for _, points in self.chunks()] or [laspy.ScaleAwarePointRecord.zeros(0, header=self.header)]
        return {name: np.concatenate([np.asarray(points[name]) for points in chunks]) for name in self.names()}

    def companion(self) -> Path | None:
        packets = (self.path.with_suffix(suffix) for suffix in (".wdp", ".WDP", ".wdz"))
        return next(filter(Path.is_file, packets), None) if self.header.point_format.has_waveform_packet else None

    def extras(self) -> list[str]:
        records = [*self.header.vlrs, *(self.header.evlrs or ())]
        crs = any(record.user_id == "LASF_Projection" for record in records)
        return ["the coordinate system"] * crs + ["the header and its records"]

    def write(self, path: Path, edit: Edit) -> None:
        copy_las(self.path, self.header, (points.array for _, points in self.chunks()), path, edit)


def _check_evlrs(path: Path, header: Any) -> None:
    """laspy reads a record that is cut short without complaint, and a coordinate system would be lost."""
    end, size = header.start_of_first_evlr, path.stat().st_size
    with path.open("rb") as file:
        for _ in range(header.number_of_evlrs):
            file.seek(end + EVLR_LENGTH_AT)
            end += EVLR_HEADER + int.from_bytes(file.read(8), "little")
            if end > size:
                raise InputError("the file is cut short: records that its header promises are missing.")


def _ticks(points: Any) -> Array:
    timed = "gps_time" in points.array.dtype.names
    return np.floor(np.nan_to_num(points.array["gps_time"]) / TICK_S) if timed else np.zeros(1)


def _distinct(values: Array) -> Array:
    return np.unique(np.append(values[0], values[1:][values[1:] != values[:-1]]))


def _pauses(ticks: list[Array]) -> Array:
    """The last tick before each long pause."""
    seen = np.unique(np.concatenate(ticks))
    pauses = seen[:-1][np.diff(seen) > LEAST_PAUSE_TICKS]
    return pauses if len(pauses) < MOST_PAUSES else pauses[:0]
