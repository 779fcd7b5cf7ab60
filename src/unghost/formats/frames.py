"""A labelled waveform frame, wherever it is stored."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError, about
from unghost.formats.cubes import decode_b2, read_cube
from unghost.waveform.classes import GHOST, UNDEFINED
from unghost.waveform.counts import as_counts
from unghost.waveform.sensor import Sensor


@dataclass(frozen=True)
class Stored:
    """A cube's file, or its member of a tar file."""

    path: Path
    member: str = ""
    offset: int = 0
    size: int = 0

    @property
    def name(self) -> Path:
        return self.path / self.member

    def read(self, sensor: Sensor, threads: int | None) -> Array:
        if not self.member:
            return read_cube(self.path, sensor=sensor, threads=threads)
        with about(self.name), self.path.open("rb") as file:
            file.seek(self.offset)
            return decode_b2(file.read(self.size), sensor, threads)


@dataclass(frozen=True)
class LabelledFrame:
    counts: Stored
    labels: Stored | None
    sensor: Sensor
    scene: Path
    hist: str
    damage: str = ""  # what was found wrong when the dataset was listed

    def read_counts(self, threads: int | None = None) -> Array:
        if self.damage:
            raise InputError(f"{self.counts.name}: {self.damage}")
        return as_counts(self.counts.read(self.sensor, threads), self.sensor)

    def read(self, threads: int | None = None) -> tuple[Array, Array]:
        """Counts and labels, both as (column, row, bin)."""
        if self.labels is None:
            raise InputError(f"{self.counts.name}: {self.damage or 'this frame has no labels.'}")
        counts, labels = self.read_counts(threads), self.labels.read(self.sensor, threads)
        least = int(labels.min()) if labels.dtype.kind == "i" else 0
        if labels.dtype.kind == "f" or not UNDEFINED <= least <= int(labels.max()) <= GHOST:
            raise InputError(f"{self.labels.name}: labels must be integers from {UNDEFINED} to {GHOST}.")
        return counts, np.ascontiguousarray(
            self.sensor.to_grid(labels.view(np.int8) if labels.itemsize == 1 else labels), np.int8
        )

    def fingerprint(self) -> str:
        """Changes when either file or the sensor does."""
        files = [
            (c.name.name, c.path.stat().st_size, c.path.stat().st_mtime_ns) for c in (self.counts, self.labels) if c
        ]
        place = self.counts.name.parts[-4:]
        return hashlib.sha256(repr((place, files, self.sensor.model_dump_json())).encode()).hexdigest()[:24]
