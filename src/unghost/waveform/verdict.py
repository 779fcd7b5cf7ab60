"""From a network's logits to what is done with each echo."""

import numpy as np

from unghost.compute import Array
from unghost.waveform.classes import GHOST, GLASS, NOISE, OBJECT

NOISE_THRESHOLD = 0.85


def decide(logits: Array, clear: Array, ghost_threshold: float) -> tuple[Array, Array]:
    """(N,) classes and ghost probabilities from (N, 4) logits. In doubt, an echo is an object.

    Only a faint echo can be noise. The ghost probability is the chance that the echo is a ghost if it is not noise.
    """
    by_class = np.ascontiguousarray(logits.T)
    odds = np.exp(np.minimum(by_class - by_class[OBJECT:].max(axis=0), 30))
    signal = odds[OBJECT:].sum(axis=0)
    ghost_probability = odds[GHOST] / signal
    classes = np.where(odds[GLASS] > 0.5 * signal, np.int8(GLASS), np.int8(OBJECT))
    classes[ghost_probability > ghost_threshold] = GHOST
    classes[~clear & (odds[NOISE] > NOISE_THRESHOLD * (odds[NOISE] + signal))] = NOISE
    return classes, ghost_probability
