"""Labelled echoes for the training cache, from simulated scenes or recorded frames."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.formats.frames import LabelledFrame
from unghost.simulate.dataset import TRAINING_STREAM
from unghost.simulate.frames import simulate_view
from unghost.training.cache import Source, load_arrays
from unghost.training.sensors import draw_sensor
from unghost.waveform.echoes import Echoes, find_echoes, find_in_columns, join_tables
from unghost.waveform.painting import at_echoes
from unghost.waveform.sensor import Sensor

BLOCK_COLUMNS = 16
# Far below what a test set labels: a surface too faint to be scored must still not be learnt as noise.
LEAST_LABELLED = 0.7


def simulated_echoes(seed: int, scene: int) -> tuple[Echoes, Array]:
    """Render a few columns at a time into the same buffers, and keep only what the real finder makes of them."""
    sensor = draw_sensor(np.random.default_rng((TRAINING_STREAM, seed, scene, 1)))
    view = simulate_view((TRAINING_STREAM, seed, scene), sensor, least_labelled=LEAST_LABELLED)
    counts, labels = (np.empty((BLOCK_COLUMNS, *sensor.grid[1:]), dtype) for dtype in (np.uint16, np.uint8))
    tables, classes = [], []
    for first in range(0, sensor.columns, BLOCK_COLUMNS):
        block = slice(sensor.columns - first)
        view.render_into(counts[block], labels[block], first)
        tables.append(find_in_columns(counts[block], first, sensor))
        classes.append(at_echoes(tables[-1], labels, first))
    return Echoes(join_tables(tables), sensor), np.concatenate(classes)


def recorded_echoes(frame: LabelledFrame) -> tuple[Echoes, Array]:
    counts, labels = frame.read(threads=1)
    echoes = find_echoes(counts, frame.sensor)
    return echoes, at_echoes(echoes.table, labels)


def simulated_sources(seed: int, scenes: int) -> dict[str, Source]:
    return {f"simulated-{seed}-{scene}": partial(_arrays, simulated_echoes, seed, scene) for scene in range(scenes)}


def recorded_sources(frames: Sequence[LabelledFrame]) -> dict[str, Source]:
    return {f"recorded-{frame.fingerprint()}": partial(_arrays, recorded_echoes, frame) for frame in frames}


def _arrays(make: Callable[..., tuple[Echoes, Array]], *arguments: object) -> dict[str, object]:
    echoes, classes = make(*arguments)
    return {"table": echoes.table, "classes": classes, "sensor": echoes.sensor.model_dump_json()}


def load_cached(path: Path) -> tuple[Echoes, Array]:
    stored = load_arrays(path)
    return Echoes(stored["table"], Sensor.model_validate_json(str(stored["sensor"]))), stored["classes"]
