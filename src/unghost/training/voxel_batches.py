"""Batches for the paper's network: a random window of each frame."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.formats.dataset import LabelledFrame
from unghost.models import VoxelConfig
from unghost.runtime.voxel_model import window_inputs
from unghost.waveform.windows import cut_patches, random_corner


def voxel_batch(
    frames: Sequence[LabelledFrame], rng: Generator, config: VoxelConfig
) -> tuple[tuple[Array, ...], Array]:
    """The network's inputs and the labels of the patches that it sees. Pruned voxels thus stay out of the loss."""
    patches, positions, classes = [], [], []
    for frame in frames:
        (counts, labels), corner = frame.read(), random_corner(frame.sensor, config.window, rng)
        kept_patches, kept, *plan = window_inputs(counts, corner, config)
        patches.append(kept_patches)
        positions.append(kept)
        classes.append(cut_patches(labels, corner, config.window, config.patch)[kept])
    return (np.concatenate(patches), np.concatenate(positions), *plan), np.concatenate(classes)
