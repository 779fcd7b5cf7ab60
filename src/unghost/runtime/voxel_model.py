"""Label every voxel with a network on raw counts, window by window, and read the echoes' classes from them."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from unghost.compute import Array
from unghost.models import VoxelConfig, WindowConfig
from unghost.runtime.engines import Engine
from unghost.waveform.classes import GHOST, UNDEFINED
from unghost.waveform.echoes import Echoes
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.merge_plan import merge_plan
from unghost.waveform.painting import at_echoes
from unghost.waveform.peaks import strongest_peaks
from unghost.waveform.sensor import Region, Sensor
from unghost.waveform.windows import (
    Corner,
    cut_patches,
    cut_window,
    join_patches,
    keep_brightest,
    overlap,
    window_corners,
)


def window_inputs(window: Array, sensor: Sensor, config: WindowConfig) -> tuple[tuple[Array, ...], Array | slice]:
    """What the network's `forward` takes for one window of counts, and which of its patches those are."""
    if config.top_peaks:
        rays = np.ascontiguousarray(window.reshape(-1, window.shape[2]), np.float32)
        window = strongest_peaks(rays, config.top_peaks, round(sensor.pulse_bins))[1].reshape(window.shape)
    patches = cut_patches(window, config.patch)
    if not isinstance(config, VoxelConfig):
        return (as_input(patches[None], config),), slice(None)
    kept = keep_brightest(patches, config.grid, config.prune_ratio, config.curve).astype(np.int64)
    destinations, alone = merge_plan(len(kept), config.destination_ratio, config.merge_ratio)
    return (as_input(patches[None, kept], config), kept[None], destinations, np.zeros(alone, np.float32)), kept


def as_input(counts: Array, config: WindowConfig) -> Array:
    return np.sqrt(counts, dtype=np.float32) / 2 if config.counts == "sqrt" else counts.astype(np.float32)


def majority_class(probabilities: Array, ghost_threshold: float) -> Array:
    """The paper's rule on (K, 4, voxels): the class above 0.5, or else undefined."""
    classes = np.full(probabilities[:, 0].shape, UNDEFINED, np.int8)
    for label in range(GHOST + 1):
        classes[probabilities[:, label] > (ghost_threshold if label == GHOST else 0.5)] = label
    return classes


@dataclass(frozen=True)
class VoxelModel:
    config: WindowConfig
    engine: Engine

    def __call__(self, counts: Array, echoes: Echoes, region: Region) -> LabelledEchoes:
        config = self.config
        voxels, ghost_probability = np.zeros(counts.shape, np.int8), np.zeros(counts.shape, np.float16)
        for corner in window_corners(echoes.sensor, region, config.window):
            inputs, kept = window_inputs(cut_window(counts, corner, config.window), echoes.sensor, config)
            probabilities = softmax(self.engine(*inputs)[0], axis=1)
            self._place(voxels, corner, kept, majority_class(probabilities, config.ghost_threshold))
            self._place(ghost_probability, corner, kept, probabilities[:, GHOST])
        at_centres = at_echoes(echoes.table, ghost_probability).astype(np.float32)
        return LabelledEchoes(echoes, at_echoes(echoes.table, voxels), at_centres, voxels)

    def _place(self, cube: Array, corner: Corner, kept: Array | slice, values: Array) -> None:
        """Write one window. Pruned patches stay 0: noise."""
        patches = np.zeros((np.prod(self.config.grid), values.shape[1]), cube.dtype)
        patches[kept] = values
        in_cube, in_window = overlap(cube.shape, corner, self.config.window)
        cube[in_cube] = join_patches(patches, self.config.grid, self.config.patch)[in_window]
