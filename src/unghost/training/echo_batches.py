"""Batches for an echo network: many scenes, and a few stretches of the curve from each."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.models import EchoConfig
from unghost.training.echo_cache import load_cached
from unghost.training.fwlaug import Augmentation, draw_plan, usable_area
from unghost.training.loop import Batch
from unghost.training.remix_echoes import Labelled, outline_echoes, remix_echoes
from unghost.waveform.echoes import Echoes
from unghost.waveform.patches import PRUNED
from unghost.waveform.tokens import grouped, tokenise

# A frame repeats itself, so a step learns more from parts of many frames than from one whole frame.
STRETCHES, GROUPS_PER_STRETCH = 4, 3
ECHOES_PER_FRAME = 4096


def echo_batch(
    files: Sequence[Path], rng: Generator, config: EchoConfig, augment: Augmentation = "none", fading: bool = False
) -> Batch | None:
    """The network's inputs and the echoes' classes; None if no file holds an echo."""
    frames = [load_cached(file) for file in files]
    frames = frames if augment == "none" else _mixed(frames, rng, augment, fading)
    samples = [sample for frame in frames if (sample := _sample(frame, rng, config))]
    if not samples:
        return None
    tokens, echoes, owners, classes = zip(*samples, strict=True)
    per_frame = tokens[0].shape[0] * config.group
    owner = np.concatenate([owner + frame * per_frame for frame, owner in enumerate(owners)])
    return (np.stack(tokens), np.concatenate(echoes), owner), np.concatenate(classes)


def _mixed(frames: list[Labelled], rng: Generator, augment: Augmentation, fading: bool) -> list[Labelled]:
    """A donor is another frame of the batch, with glass and bins of the same length; or else the frame itself."""
    outlines, mixed = [outline_echoes(*frame) for frame in frames], []
    for own, outline in enumerate(outlines):
        alike = [k for k, other in enumerate(outlines) if other.sensor.bin_width_m == outline.sensor.bin_width_m]
        donor = rng.choice([k for k in alike if k != own and outlines[k].glass.any()] or [own])
        plan = draw_plan(rng, augment, outline, outlines[donor], usable_area(outline.sensor), fading)
        mixed.append(remix_echoes(plan, (frames[own], frames[donor]), rng))
    return mixed


def _sample(frame: Labelled, rng: Generator, config: EchoConfig) -> tuple[Array, Array, Array, Array] | None:
    echoes, classes = _varied(*frame, rng)
    tokens = tokenise(echoes, config.curve)
    if not len(tokens.features):
        return None
    count, length = len(tokens.features), GROUPS_PER_STRETCH * config.group
    starts = (np.arange(STRETCHES) / STRETCHES + rng.random()) * max(count, STRETCHES * length)
    chosen = (starts.astype(np.intp)[:, None] + np.arange(length)).ravel() % count
    slot = np.full(count + 1, PRUNED, np.int32)
    slot[chosen] = np.arange(len(chosen))
    owner = slot[tokens.owner]
    rows = np.flatnonzero(owner != PRUNED)
    rows = rng.choice(rows, min(len(rows), ECHOES_PER_FRAME), replace=False)
    return grouped(tokens.features[chosen], config.group), tokens.echo_features[rows], owner[rows], classes[rows]


def _varied(echoes: Echoes, classes: Array, rng: Generator) -> tuple[Echoes, Array]:
    """Mirror the view, scale the scene and the gain, and lose some echoes."""
    sensor, scale, gain = echoes.sensor, np.exp(rng.normal(0, 0.2)), np.exp(rng.normal(0, 0.2))
    changes = {
        "column_step_deg": sensor.column_step_deg * rng.choice([-1, 1]),
        "bin_width_m": sensor.bin_width_m * scale,
        "range_offset_m": sensor.range_offset_m * scale,
        "ceilings": tuple((row, count / gain) for row, count in sensor.ceilings),
    }
    echoes = replace(echoes, sensor=sensor.model_copy(update=changes))
    if rng.random() < 0.75:
        return echoes, classes
    keep = rng.random(len(echoes), np.float32) >= rng.uniform(0, 0.3)
    return echoes.select(keep), classes[keep]
