"""Lessons for the training cache, from simulated or labelled scans."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, islice

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.formats.scan_dataset import LabelledScan
from unghost.models import PaneConfig, ScanConfig
from unghost.pipeline.examples import labelled_examples
from unghost.scan.examples import Example
from unghost.training.cache import Source
from unghost.training.faults import Faults
from unghost.training.loop import Batcher
from unghost.training.pane_batches import pane_batch, pane_lessons
from unghost.training.raypath_batches import raypath_batch, raypath_lessons
from unghost.training.scan_examples import simulated_example


def scan_sources(
    config: ScanConfig, scans: Sequence[LabelledScan], seed: int, scenes: int, faults: Faults
) -> dict[str, Source]:
    """One for each station of the scans, or if there are none, for each simulated scene."""
    lessons: Callable[[Example, Generator], dict[str, Array]] = pane_lessons
    kind: str = config.network
    if not isinstance(config, PaneConfig):
        lessons = partial(raypath_lessons, config=config)
        inputs = config.model_dump_json(exclude={"widths", "attention", "ghost_threshold"}), config.stride
        kind += "-" + hashlib.sha256(repr(inputs).encode()).hexdigest()[:8]

    def simulated(scene: int) -> dict[str, Array]:
        return lessons(simulated_example(seed, scene), np.random.default_rng((seed, scene)))

    def recorded(scan: LabelledScan, station: int) -> dict[str, Array]:
        return lessons(next(islice(labelled_examples(scan), station, None)), np.random.default_rng((seed, station)))

    if not scans:
        return {f"{kind}-simulated-{seed}-{scene}": partial(simulated, scene) for scene in range(scenes)}
    listed = faults.readable(lambda scan: [(scan, k) for k, _ in enumerate(labelled_examples(scan))], scans)
    stations = chain.from_iterable(listed)
    return {
        f"{kind}-{scan.fingerprint()}-{seed}-{station}": partial(recorded, scan, station) for scan, station in stations
    }


def scan_batches(config: ScanConfig) -> Batcher:
    return pane_batch if isinstance(config, PaneConfig) else raypath_batch
