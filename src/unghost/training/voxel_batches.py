"""Batches for networks on raw counts: a random window of each frame."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from unghost.formats.frames import LabelledFrame
from unghost.models import WindowConfig
from unghost.runtime.voxel_model import network_inputs, patch_shape, take_patches
from unghost.training.faults import Faults
from unghost.training.fwlaug import Augmentation, draw_plan
from unghost.training.loop import Batch
from unghost.training.remix_cubes import Cubes, outline_cubes, remix_cubes
from unghost.waveform.peaks import DESCRIBED_PEAKS, strongest_peaks
from unghost.waveform.sensor import Sensor
from unghost.waveform.windows import Window, cut_patches, overlap, random_corner


def voxel_batch(
    frames: Sequence[LabelledFrame],
    rng: Generator,
    config: WindowConfig,
    faults: Faults,
    augment: Augmentation = "none",
    fading: bool = False,
    pool: Sequence[LabelledFrame] = (),
) -> Batch | None:
    """The network's inputs and the labels of the patches that it sees. Pruned voxels thus stay out of the loss.

    A frame's donor is another of its batch, which costs no reading. A frame that is alone draws one from `pool`.
    """
    sensor, loaded = frames[0].sensor, faults.readable(LabelledFrame.read, frames)
    if augment == "none":
        windows = [(cubes, random_corner(sensor, config.window, rng)) for cubes in loaded]
    else:
        spare = faults.readable(LabelledFrame.read, [pool[int(rng.integers(len(pool)))]]) if len(loaded) == 1 else []
        windows = [(cubes, (0, 0, 0)) for cubes in _mixed(loaded, spare, sensor, rng, config.window, augment, fading)]
    patches, classes = (np.empty((len(windows), *patch_shape(config)), dtype) for dtype in (np.float32, np.int8))
    kept = []
    for k, ((counts, labels), corner) in enumerate(windows):
        kept.append(take_patches(counts, corner, sensor, config, patches[k]))
        cut_patches(labels, Window(corner, config.grid, config.patch), kept[k], classes[k])
    return (network_inputs(patches, kept, config), classes) if kept else None


def _mixed(
    loaded: list[Cubes],
    spare: list[Cubes],
    sensor: Sensor,
    rng: Generator,
    window: tuple[int, ...],
    augment: Augmentation,
    fading: bool,
) -> list[Cubes]:
    frames, mixed = loaded + spare, []
    outlines = [outline_cubes(cubes, sensor) for cubes in frames]
    for own in range(len(loaded)):
        others = [k for k in range(len(frames)) if k != own] or [own]
        donor, corner = (
            rng.choice([k for k in others if outlines[k].glass.any()] or others),
            random_corner(sensor, window, rng),
        )
        columns, rows, _ = (range(part.start, part.stop) for part in overlap(sensor.grid, corner, window)[0])
        plan = draw_plan(rng, augment, outlines[own], outlines[donor], (columns, rows), fading)
        mixed.append(remix_cubes(plan, (frames[own], frames[donor]), sensor, corner, window, rng))
    return mixed


def pretraining_batch(
    frames: Sequence[LabelledFrame], rng: Generator, config: WindowConfig, faults: Faults
) -> Batch | None:
    """Patches, and the peaks of each averaged over its rays. There are no labels."""
    sensor, patches, peaks = frames[0].sensor, [], []
    for counts in faults.readable(LabelledFrame.read_counts, frames):
        patches.append(np.empty(patch_shape(config), np.float32))
        take_patches(counts, random_corner(sensor, config.window, rng), sensor, config, patches[-1])
        found = strongest_peaks(patches[-1].reshape(-1, config.patch[2]), DESCRIBED_PEAKS, round(sensor.pulse_bins))[0]
        peaks.append(found.reshape(len(patches[-1]), -1, DESCRIBED_PEAKS, 3).mean(axis=1))
    return ((np.stack(patches), np.stack(peaks)), np.zeros(0, np.int8)) if patches else None
