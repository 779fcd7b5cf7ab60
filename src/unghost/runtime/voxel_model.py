"""Label every voxel with a network on raw counts, window by window, and read the echoes' classes from them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from unghost.compute import Array, Workers
from unghost.models import VoxelConfig, WindowConfig
from unghost.runtime.engines import Engine
from unghost.stages import stage
from unghost.waveform.classes import GHOST, UNDEFINED
from unghost.waveform.echoes import Echoes, find_echoes
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.merge_plan import merge_plan
from unghost.waveform.peaks import strongest_peaks
from unghost.waveform.sensor import Region, Sensor
from unghost.waveform.windows import (
    Corner,
    Window,
    cut_patches,
    cut_window,
    echoes_in,
    keep_brightest,
    paste_patches,
    window_corners,
)

CACHED_VOXELS = 200_000


def patch_shape(config: WindowConfig) -> tuple[int, int]:
    """How many patches of a window the network sees, and the voxels of each."""
    return config.kept_patches, math.prod(config.patch)


def take_patches(counts: Array, corner: Corner, sensor: Sensor, config: WindowConfig, patches: Array) -> Array:
    """Fill the network's float32 input from one window, and return which of its patches those are."""
    if config.top_peaks:
        rays = cut_window(counts, corner, config.window).reshape(-1, config.window[2]).astype(np.float32)
        peaks = strongest_peaks(rays, config.top_peaks, round(sensor.pulse_bins))[1]
        counts, corner = peaks.reshape(config.window), (0, 0, 0)
    window, kept = Window(corner, config.grid, config.patch), np.arange(len(patches), dtype=np.int64)
    if isinstance(config, VoxelConfig):
        kept = keep_brightest(counts, window, len(patches), config.curve)
    cut_patches(counts, window, kept, patches)
    if config.counts == "sqrt":
        np.multiply(np.sqrt(patches, out=patches), 0.5, out=patches)
    return kept


def network_inputs(patches: Array, kept: Sequence[Array], config: WindowConfig) -> tuple[Array, ...]:
    """What `forward` takes for several windows."""
    if not isinstance(config, VoxelConfig):
        return (patches,)
    destinations, alone = merge_plan(patches.shape[1], config.destination_ratio, config.merge_ratio)
    return patches, np.stack(kept), destinations, np.zeros(alone, np.float32)


def window_inputs(counts: Array, corner: Corner, sensor: Sensor, config: WindowConfig) -> tuple[Array, ...]:
    patches = np.empty((1, *patch_shape(config)), np.float32)
    return network_inputs(patches, [take_patches(counts, corner, sensor, config, patches[0])], config)


def majority_class(logits: Any, library: ModuleType, ghost_threshold: float) -> tuple[Any, Any]:
    """The paper's rule: the class above 0.5, or else undefined; and the chance of a ghost. Spoils the logits."""
    logits -= library.amax(logits, -2)[..., None, :]
    odds = library.exp(logits, out=logits)
    total = odds.sum(-2)
    ghost_probability = odds[..., GHOST, :] / total
    total *= 0.5
    classes = library.full_like(total, UNDEFINED, dtype=library.int8)
    for label in range(GHOST + 1):
        chosen = ghost_probability > ghost_threshold if label == GHOST else odds[..., label, :] > total
        classes += (label - classes) * chosen  # Assigning under a mask is several times slower.
    return classes, ghost_probability


def majority_in_parts(logits: Any, library: ModuleType, ghost_threshold: float, workers: Workers) -> Sequence[Any]:
    """`majority_class`, on the host for a few patches at a time, which stay in the cache."""
    if library is not np:
        return majority_class(logits, library, ghost_threshold)
    spans = workers.spans(logits.shape[1], CACHED_VOXELS // logits.shape[-1])
    parts = workers.map(lambda span: majority_class(logits[:, span.start : span.stop], np, ghost_threshold), spans)
    return [np.concatenate(pieces, axis=1) for pieces in zip(*parts, strict=True)]


class Labelled(NamedTuple):
    """One window's result."""

    window: Window
    kept: Array
    classes: Array
    echoes: Array
    echo_classes: Array
    ghost_probability: Array


@dataclass(frozen=True)
class VoxelModel:
    config: WindowConfig
    engine: Engine  # which finishes with `majority_in_parts`
    workers: Workers

    def start(self, counts: Array, sensor: Sensor, region: Region) -> Callable[[], LabelledEchoes]:
        config, echoes = self.config, find_echoes(counts, sensor, region, self.workers)
        corners, step = window_corners(sensor, region, config.window), self.engine.windows
        *earlier, last = (corners[first : first + step] for first in range(0, len(corners), step))
        done = [window for batch in earlier for window in self._start(counts, echoes, batch)()]
        finish = self._start(counts, echoes, last)
        return lambda: _joined(echoes, done + finish())

    def _start(self, counts: Array, echoes: Echoes, corners: Sequence[Corner]) -> Callable[[], list[Labelled]]:
        config, sensor, numbers = self.config, echoes.sensor, range(len(corners))
        patches = self.engine.empty((len(corners), *patch_shape(config)))
        with stage("patches"):
            kept = self.workers.map(lambda k: take_patches(counts, corners[k], sensor, config, patches[k]), numbers)
        with stage("network"):
            wait = self.engine.start(*network_inputs(patches, kept, config))

        def read(corner: Corner, kept: Array, classes: Array, ghost_probability: Array) -> Labelled:
            window = Window(corner, config.grid, config.patch)
            rows, voxels = echoes_in(echoes.table, sensor.rows, window, kept)
            return Labelled(window, kept, classes.copy(), rows, classes.take(voxels), ghost_probability.take(voxels))

        return lambda: self.workers.map(
            lambda parts: read(*parts), zip(corners, kept, *stage("network")(wait)(), strict=True)
        )


def _joined(echoes: Echoes, windows: Sequence[Labelled]) -> LabelledEchoes:
    """What was pruned stays 0: noise."""
    classes, ghost_probability = np.zeros(len(echoes), np.int8), np.zeros(len(echoes), np.float32)
    for each in windows:
        classes[each.echoes], ghost_probability[each.echoes] = each.echo_classes, each.ghost_probability
    voxels = partial(_pasted, echoes.sensor.grid, [(each.window, each.kept, each.classes) for each in windows])
    return LabelledEchoes(echoes, classes, ghost_probability, voxels)


def _pasted(shape: tuple[int, ...], windows: Sequence[tuple[Window, Array, Array]]) -> Array:
    voxels = np.zeros(shape, np.int8)
    for window in windows:
        paste_patches(voxels, *window)
    return voxels
