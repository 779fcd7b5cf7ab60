"""FWLAug on tables of labelled echoes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from unghost.compute import Array, kernel
from unghost.training.fwlaug import Outline, RayPlan
from unghost.waveform.background import DETECT_PHOTONS, DETECT_SIGMAS
from unghost.waveform.classes import GLASS, NOISE
from unghost.waveform.echoes import CLEAR_SIGMAS, Echoes, join_tables, poisson_sigmas

Labelled = tuple[Echoes, Array]


def outline_echoes(echoes: Echoes, classes: Array) -> Outline:
    shape, labelled = echoes.sensor.grid[:2], echoes.table.compress(classes > NOISE)
    outline = Outline(echoes.sensor, np.full(shape, -1, np.float32), np.zeros(shape, np.bool_))
    _strongest(labelled, outline.peak.reshape(-1))
    outline.glass.flat[echoes.table["ray"][classes == GLASS]] = True
    return outline


def remix_echoes(plan: RayPlan, frames: Sequence[Labelled], rng: Generator) -> Labelled:
    """Echoes that leave the sensor's range, or fade into the noise, are lost."""
    sensor, (frame, ray, shift, gain) = frames[0][0].sensor, (field.ravel() for field in plan)
    per_ray = [np.bincount(e.table["ray"], minlength=e.sensor.columns * e.sensor.rows) for e, _ in frames]
    sizes, source = np.concatenate(per_ray), ray + np.cumsum([0, *map(len, per_ray)])[frame]
    target = np.arange(len(ray)).repeat(sizes[source])
    rows = np.arange(len(target)) + (sizes.cumsum()[source] - sizes[source].cumsum())[target]
    table = join_tables([echoes.table for echoes, _ in frames]).take(rows)
    table["ray"] = target
    for name in "bin", "left", "right":
        table[name] += shift[target]
    kept = _fade(table, gain[target], rng) & (table["left"] >= 0) & (table["right"] <= sensor.bins - 1)
    kept &= table["bin"] >= sensor.blind_bins - 0.5
    return replace(frames[0][0], table=table.compress(kept)), np.concatenate([c for _, c in frames])[rows[kept]]


@kernel
def _strongest(table: Array, peak: Array) -> None:
    highest = 0.0
    for echo in table:
        if peak[echo.ray] < 0 or echo.height > highest:
            peak[echo.ray], highest = echo.bin, echo.height


@kernel
def _fade(table: Array, gains: Array, rng: Generator) -> Array:
    """Dim the echoes in place, with the shot noise that this adds, and say which the finder would still find."""
    found = np.ones(len(table), np.bool_)
    for i, gain in enumerate(gains):
        echo = table[i]
        if gain < 1:
            variance = gain * (1 - gain) * echo.height + (1 - gain**2) * echo.floor
            echo.height = max(gain * echo.height + np.sqrt(variance) * rng.standard_normal(), 0.01)
            alone = poisson_sigmas(echo.height + echo.floor, echo.floor)
            echo.sigmas, echo.isolated = min(echo.sigmas, alone), echo.isolated * (alone >= CLEAR_SIGMAS)
            found[i] = echo.height > DETECT_SIGMAS * np.sqrt(echo.floor) + DETECT_PHOTONS
    return found
