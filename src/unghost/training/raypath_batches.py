"""What `raypath` learns from: layer maps, with the label of the point that each entry shows."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.models import RayPathConfig
from unghost.runtime.raypath_model import map_for
from unghost.scan.examples import GHOST, UNKNOWN, Example
from unghost.training.cache import load_arrays


def raypath_lessons(example: Example, rng: Generator, config: RayPathConfig) -> dict[str, Array]:
    layers, (features, pixels, misses) = map_for(example.xyz, config)
    labels = np.where(layers.holders < 0, UNKNOWN, example.labels[layers.holders])
    return {
        "features": features.astype(np.float16),
        "pixels": pixels.astype(np.int16),
        "misses": misses.astype(np.float16),
        "classes": np.where(labels == UNKNOWN, UNKNOWN, labels == GHOST).astype(np.int8),
    }


def raypath_batch(files: Sequence[Path], rng: Generator) -> tuple[tuple[Array, ...], Array]:
    """The maps, one above another. With one logit of two fixed at zero, the loss is a masked binary cross-entropy."""
    maps = [load_arrays(path) for path in files]
    tops = np.cumsum([0] + [len(one["features"]) for one in maps[:-1]])
    features, misses = (
        np.concatenate([one[name] for one in maps], dtype=np.float32) for name in ("features", "misses")
    )
    pixels = np.concatenate([one["pixels"] + np.array([top, 0]) for one, top in zip(maps, tops, strict=True)])
    return (features, pixels, misses), np.concatenate([one["classes"].ravel() for one in maps])
