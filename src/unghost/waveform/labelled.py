"""A frame's echoes with their classes: what a user gets back."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from unghost.compute import Array, kernel
from unghost.stages import stage
from unghost.waveform.classes import GHOST, NOISE
from unghost.waveform.echoes import Echoes
from unghost.waveform.painting import paint


class LabelledEchoes:
    """One row per echo, ordered by column, row and range. Noise is no row.

    xyz: (N, 3) float32 metres; x forward, y left, z up.
    echo_class: (N,) int8; 1 object, 2 glass, 3 ghost, and from `topm` also -1, undefined.
    ghost_probability: (N,) float32.
    """

    @stage("points")
    def __init__(
        self, echoes: Echoes, classes: Array, ghost_probability: Array, voxels: Callable[[], Array] | None = None
    ) -> None:
        real = classes != NOISE
        self._echoes, self._voxels, self.sensor = echoes.select(real), voxels, echoes.sensor
        self.echo_class, self.ghost_probability = classes[real], ghost_probability[real]
        self.is_ghost: Array = self.echo_class == GHOST
        self.range_m: Array = self.sensor.range_m(self._echoes.table["bin"])
        self.xyz = _points(self._echoes.table, self.range_m, self.sensor.azimuths(), self.sensor.elevations())

    def __len__(self) -> int:
        return len(self.xyz)

    @cached_property
    def column(self) -> Array:
        return np.asarray(self._echoes.table["ray"] // self.sensor.rows)

    @cached_property
    def row(self) -> Array:
        return np.asarray(self._echoes.table["ray"] % self.sensor.rows)

    @cached_property
    def height(self) -> Array:
        """Photons above the ray's noise floor: the cube's own units, if it holds raw counts."""
        return self._echoes.table["height"].copy()

    @cached_property
    def width_bins(self) -> Array:
        return np.asarray(self._echoes.table["right"] - self._echoes.table["left"])

    @cached_property
    def noise_floor(self) -> Array:
        """The background of each echo's ray, in photons per bin."""
        return self._echoes.table["floor"].copy()

    def voxel_labels(self) -> Array:
        """int8 in the cube's shape: each echo's class over its half-maximum width. From `topm`, its own voxels."""
        return self.painted(self.echo_class) if self._voxels is None else self.sensor.to_stored(self._voxels())

    def painted(self, values: Array) -> Array:
        """int8 in the cube's shape: a value for each echo over its half-maximum width, and 0 elsewhere."""
        return self.sensor.to_stored(paint(self._echoes, values))


@kernel
def _points(table: Array, range_m: Array, azimuths: Array, elevations: Array) -> Array:
    forward, left, level, up = np.cos(azimuths), np.sin(azimuths), np.cos(elevations), np.sin(elevations)
    xyz, column = np.empty((len(table), 3), np.float32), 0
    for i in range(len(table)):
        while table[i].ray >= (column + 1) * len(elevations):
            column += 1
        row = table[i].ray - column * len(elevations)
        reach = range_m[i] * level[row]
        xyz[i, 0], xyz[i, 1], xyz[i, 2] = reach * forward[column], reach * left[column], range_m[i] * up[row]
    return xyz
