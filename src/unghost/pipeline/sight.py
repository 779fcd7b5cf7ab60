"""One station, sweep or waveform frame with its labels: what is written, pictured and viewed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from unghost.compute import Array
from unghost.formats.clouds import is_bag, is_cube
from unghost.pipeline.phrases import describe_origin
from unghost.pipeline.stations import origin_report
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints, usable_points
from unghost.scan.viewpoint import Viewpoint
from unghost.waveform.labelled import LabelledEchoes


def kind_of(source: Path) -> str:
    """What this input's sights are called."""
    return "sweep" if is_bag(source) else "frame" if is_cube(source) else "station"


class Waveforms(NamedTuple):
    cube: Array  # as stored
    echoes: LabelledEchoes


@dataclass(frozen=True)
class Sight:
    name: str
    xyz: Array  # in the file's coordinates, invalid points too
    intensity: Array | None
    labels: LabelledPoints
    viewpoint: Viewpoint
    metres: Array  # in one unit of x, y and z
    note: str = ""  # why no point was judged
    waveforms: Waveforms | None = None

    @cached_property
    def ghosts(self) -> int:
        return int(np.count_nonzero(self.labels.is_ghost))

    @cached_property
    def centre(self) -> Array:
        """The scanner's position, or if it has none, the middle of the points."""
        if self.viewpoint.origin is not None:
            return self.viewpoint.origin
        valid = self.xyz[np.isfinite(self.xyz).all(axis=1) & self.xyz.any(axis=1)]
        return np.asarray(np.median(valid, axis=0), np.float64) if len(valid) else np.zeros(3)

    @cached_property
    def local_panes(self) -> list[Pane]:
        """In metres from the centre."""
        return [pane.within(self.centre, np.diag(self.metres)) for pane in self.labels.panes]

    def whereabouts(self) -> str:
        if self.waveforms:
            return "sensor at zero, with x forward, y left and z up"
        return describe_origin(origin_report(self.viewpoint.origin, self.viewpoint.source))

    def sample(self, kept: int, ghosts: int | None = None) -> tuple[Array, Array]:
        """Points to draw: their rows, and their places in float32 metres from the centre. Invalid ones are left out.

        The ghosts come first, by default all of them. Both kinds are shuffled, so any first few are an even sample.
        """
        rng, is_ghost = np.random.default_rng(0), self.labels.is_ghost
        kinds = (np.flatnonzero(is_ghost), self.ghosts if ghosts is None else ghosts), (np.flatnonzero(~is_ghost), kept)
        rows = np.concatenate([rng.choice(among, min(most, len(among)), replace=False) for among, most in kinds])
        local, usable = usable_points(self.xyz[rows], self.centre, np.diag(self.metres))
        return rows[usable], local
