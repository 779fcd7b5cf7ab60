"""Simulated scans to train on, made as awkward as users' files are."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.scan.examples import Example
from unghost.scan.points import usable_points
from unghost.simulate.dataset import TRAINING_STREAM
from unghost.simulate.scans import simulate_scan
from unghost.simulate.scene import draw, log_uniform, rotation

SILVERED_ONE_IN = 6


def simulated_example(seed: int, scene: int) -> Example:
    rng = np.random.default_rng((TRAINING_STREAM, seed, scene, 1))
    others = [(rng.normal(0, 3), rng.normal(0, 3), rng.normal(0, 0.1))] * (rng.random() < 0.025)
    example, _ = simulate_scan((TRAINING_STREAM, seed, scene), others=others, silvered=scene % SILVERED_ONE_IN == 0)
    example = example.only(usable_points(example.xyz, np.zeros(3))[1]) if others else example
    if rng.random() < 0.12:
        example = example.only(_thinning(rng, example.xyz))
    if rng.random() < 0.12:
        example = replace(example, intensity=_false_intensity(rng, example))
    if rng.random() < 0.25:
        turn = rotation(*rng.normal(0, draw(rng, {0.2: 1, 2.0: 1}), 3))
        panes = tuple(pane.within(np.zeros(3), turn) for pane in example.panes or ())
        example = replace(example, xyz=example.xyz @ turn.astype(np.float32), panes=panes)
    return example


def _thinning(rng: Generator, xyz: Array) -> Array:
    """At random, or to one point a voxel."""
    if rng.random() < 0.5:
        return np.flatnonzero(rng.random(len(xyz)) < rng.uniform(0.15, 0.8))
    voxels = np.floor(xyz / log_uniform(rng, 0.02, 0.12)).astype(np.int64)
    return np.asarray(np.unique(voxels @ (1 << 40, 1 << 20, 1), return_index=True)[1])


def _false_intensity(rng: Generator, example: Example) -> Array:
    """What turns up as intensity by mistake: its negative, a camera's grey, range, height or a ring number."""
    assert example.intensity is not None
    xyz, ranges = example.xyz, np.linalg.norm(example.xyz, axis=1)
    grey = np.sin(xyz @ rng.normal(0, log_uniform(rng, 0.3, 3), (3, 4))).sum(axis=1)
    kinds = [-example.intensity, -example.intensity, grey, grey, ranges, -ranges, xyz[:, 2], xyz[:, 2] / ranges]
    return np.asarray(kinds[rng.integers(len(kinds))], np.float32)
