"""From the light that comes back along each ray to the points that a scanner reports."""

import numpy as np
from numpy.random import Generator

from unghost.compute import Array, kernel
from unghost.simulate.scanners import ANY, FIRST, LAST, Receiver
from unghost.simulate.tracer import MOST_HITS
from unghost.waveform.classes import GHOST

RETURN = np.dtype([("ray", np.int64), ("range_m", np.float32), ("flux", np.float32), ("ghost", np.bool_)], align=True)
SAME_PLACE_M = 0.05
RANGE, FLUX, HAUNTED, RANK = range(4)


def detect(hits: Array, directions: Array, receiver: Receiver, rng: Generator) -> Array:
    """RETURN records for (N, MOST_HITS) hits, ordered by ray and range."""
    found = np.empty(len(hits) * receiver.returns, RETURN)
    return found[: _detect(hits, directions, receiver, rng, found)]


@kernel
def _detect(hits: Array, directions: Array, receiver: Receiver, rng: Generator, found: Array) -> int:
    echoes, total = np.empty((MOST_HITS + 2, 4)), 0
    for ray in range(len(hits)):
        count = _resolve(echoes, _gather(hits, directions, ray, receiver, rng, echoes), receiver)
        for i in range(count):
            echoes[i, RANK] = echoes[i, FLUX]
            if receiver.pick == ANY:
                echoes[i, RANK] = rng.random()
            elif receiver.pick == FIRST:
                echoes[i, RANK] = -i
            elif receiver.pick == LAST and i == count - 1:
                echoes[i, RANK] = np.inf
        for i in range(count):
            better = 0
            for j in range(count):
                better += echoes[j, RANK] > echoes[i, RANK] or (echoes[j, RANK] == echoes[i, RANK] and j < i)
            if better < receiver.returns:
                point, faintness = found[total], np.sqrt(receiver.floor / echoes[i, FLUX])
                point.range_m = echoes[i, RANGE] + rng.standard_normal() * receiver.noise_m * (0.8 + faintness)
                point.ray, point.flux, point.ghost = ray, echoes[i, FLUX], echoes[i, HAUNTED] > 0
                total += 1
    return total


@kernel
def _gather(hits: Array, directions: Array, ray: int, receiver: Receiver, rng: Generator, echoes: Array) -> int:
    """Fill `echoes`, nearest first, with the ray's own hits, a share of its neighbour's, and perhaps a stray."""
    count, own = 0, hits[ray, 0]
    beside = min(max(ray + (1 if rng.random() < 0.5 else -1), 0), len(hits) - 1)
    other, share, along = hits[beside, 0], 0.0, 0.0
    for k in range(3):
        along += directions[ray, k] * directions[beside, k]
    if along > 0.9999 and other.solid != own.solid and rng.random() < receiver.spill:
        share = 0.5 * rng.random()
    for index in range(MOST_HITS + 1):
        hit = hits[ray, index] if index < MOST_HITS else other
        flux, ghost = hit.flux * (1 - share if index < MOST_HITS else share), hit.label == GHOST
        if flux > 0 and rng.random() >= (receiver.ghost_dropout if ghost else receiver.dropout):
            flux *= np.exp(receiver.speckle * rng.standard_normal()) * (receiver.ghost_gain if ghost else 1.0)
            if flux > receiver.floor:
                count = _insert(echoes, count, hit.range_m, flux, ghost)
    if rng.random() < receiver.strays:
        count = _insert(echoes, count, 0.5 + 30 * rng.random() ** 2, 1.5 * receiver.floor, False)
    return count


@kernel
def _insert(echoes: Array, count: int, range_m: float, flux: float, ghost: bool) -> int:
    place = count
    while place and echoes[place - 1, RANGE] > range_m:
        for k in range(RANK):
            echoes[place, k] = echoes[place - 1, k]
        place -= 1
    echoes[place, RANGE], echoes[place, FLUX], echoes[place, HAUNTED] = range_m, flux, ghost
    return count + 1


@kernel
def _resolve(echoes: Array, count: int, receiver: Receiver) -> int:
    """Join the echoes that the receiver cannot tell apart. A point that lies on a real surface is not a ghost."""
    last = 0
    for i in range(1, count):
        apart, flux = echoes[i, RANGE] - echoes[last, RANGE], echoes[i, FLUX] + echoes[last, FLUX]
        if apart > receiver.gap_m:
            last += 1
            for k in range(RANK):
                echoes[last, k] = echoes[i, k]
            continue
        stronger = i if echoes[i, FLUX] > echoes[last, FLUX] else last
        haunted = echoes[i, HAUNTED] * echoes[last, HAUNTED] if apart < SAME_PLACE_M else echoes[stronger, HAUNTED]
        mixed = echoes[last, RANGE] + apart * echoes[i, FLUX] / flux
        echoes[last, RANGE] = mixed if apart < receiver.blur_m else echoes[stronger, RANGE]
        echoes[last, FLUX], echoes[last, HAUNTED] = flux, haunted
    return min(count, last + 1)
