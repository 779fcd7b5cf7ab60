"""Lessons for the training cache, from simulated or labelled scans."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.formats.scan_dataset import LabelledScan
from unghost.models import PaneConfig, ScanConfig
from unghost.pipeline.examples import labelled_examples
from unghost.scan.examples import Example
from unghost.training.cache import Source
from unghost.training.pane_batches import pane_batch, pane_lessons
from unghost.training.raypath_batches import raypath_batch, raypath_lessons
from unghost.training.scan_examples import simulated_example


def scan_sources(config: ScanConfig, scans: Sequence[LabelledScan], seed: int, scenes: int) -> dict[str, Source]:
    """One for each station of the scans, or if there are none, for each simulated scene."""
    lessons: Callable[[Example, Generator], dict[str, Array]] = pane_lessons
    kind: str = config.network
    if not isinstance(config, PaneConfig):
        lessons = partial(raypath_lessons, config=config)
        shape = config.layers, config.path_samples, config.columns, config.most_rows, config.stride, config.normals
        kind += "-" + hashlib.sha256(repr(shape).encode()).hexdigest()[:8]

    def simulated(scene: int) -> dict[str, Array]:
        return lessons(simulated_example(seed, scene), np.random.default_rng((seed, scene)))

    def recorded(scan: LabelledScan, station: int) -> dict[str, Array]:
        return lessons(next(islice(labelled_examples(scan), station, None)), np.random.default_rng((seed, station)))

    if not scans:
        return {f"{kind}-simulated-{seed}-{scene}": partial(simulated, scene) for scene in range(scenes)}
    stations = ((scan, station) for scan in scans for station, _ in enumerate(labelled_examples(scan)))
    return {
        f"{kind}-{scan.fingerprint()}-{seed}-{station}": partial(recorded, scan, station) for scan, station in stations
    }


def scan_batches(config: ScanConfig) -> Callable[[Sequence[Any], Generator], tuple[tuple[Array, ...], Array] | None]:
    return pane_batch if isinstance(config, PaneConfig) else raypath_batch
