"""Find a scanner's position from the order of its points.

Seen from the scanner, echoes of one pulse lie on one ray, and the rays of successive pulses are evenly spaced.
From anywhere else, each jump in range breaks that pattern.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.guesses import thinned
from unghost.scan.vectors import Vector, cross, dot, length, plus, row, scaled, solve, tangents, unit

POOL, JUMPS, OTHERS = 24_000, 700, 300
JUMP_M, RIPPLE_M, ECHO_M = 0.15, 0.002, 0.1
ASIDE_M = 0.25  # A vote says that the pattern is far worse from this far away.
ATTEMPTS, STEPS = 48, 12


class Fit(NamedTuple):
    origin: Array
    votes: Array  # a mask of the samples


def orderings(count: int, time: Array | None) -> Iterator[Array]:
    """(N, 3) indices of points that may have followed one another: as stored; by time; and echoes of one instant."""
    successive = np.arange(0, count - 2, max(1, count // POOL) | 1)[:, None] + np.arange(3)
    yield successive
    if time is not None and (time != time[0]).any():
        order = np.argsort(time, kind="stable")
        yield order[successive]
        twins = np.flatnonzero(np.diff(time[order]) == 0)
        yield order[twins[:: max(1, len(twins) // POOL), None] + np.array([0, 1, 0])]


def sample_triples(xyz: Array, metres: Array, indices: Array) -> Array:
    """(N, 3, 3) in metres: some of the triples, in their order, and most of them round a jump in range."""
    triples = xyz.take(indices, axis=0).astype(np.float64, copy=False)
    return np.asarray(triples[np.sort(_telling(triples, metres))] * metres)


@kernel
def _telling(triples: Array, metres: Array) -> Array:
    bends = np.zeros(len(triples))
    for i in range(len(triples)):
        a, b, c = row(triples[i], 0), row(triples[i], 1), row(triples[i], 2)
        if min(dot(a, a), dot(b, b), dot(c, c)) > 0 and a != b and b != c:  # Zeros are missing returns.
            bends[i] = length(_bend(triples[i])) * metres[2]
    jumps, others = (
        np.flatnonzero((bends > JUMP_M) & (bends < 1e4)),
        np.flatnonzero((bends > RIPPLE_M) & (bends <= JUMP_M)),
    )
    return np.concatenate((thinned(jumps, JUMPS), thinned(others, OTHERS)))


@inlined
def _bend(triple: Array) -> Vector:
    """Nearly along the ray, as the sideways steps cancel."""
    return plus(plus(row(triple, 0), row(triple, 2), 1.0), row(triple, 1), -2.0)


@inlined
def _misfit(triple: Array, origin: Vector, one_pulse: bool) -> Vector:
    """Metres by which the middle point is off the first one's ray, or off the ray midway between the others'."""
    a, b, c = plus(row(triple, 0), origin, -1.0), plus(row(triple, 1), origin, -1.0), plus(row(triple, 2), origin, -1.0)
    return plus(scaled(unit(a) if one_pulse else unit(plus(unit(a), unit(c), 1.0)), length(b)), b, -1.0)


@inlined
def _is_one_pulse(triple: Array, origin: Vector) -> bool:
    apart = length(plus(row(triple, 0), row(triple, 1), -1.0)) > ECHO_M
    return apart and length(_misfit(triple, origin, True)) < length(_misfit(triple, origin, False))


@kernel
def votes(triples: Array, origin: Array) -> Array:
    """Which samples fit the origin far better than a place beside it."""
    voted, at = np.zeros(len(triples), np.bool_), (origin[0], origin[1], origin[2])
    for i in range(len(triples)):
        one_pulse, aside = _is_one_pulse(triples[i], at), tangents(unit(plus(row(triples[i], 1), at, -1.0)))[i % 2]
        beside = length(_misfit(triples[i], plus(at, aside, ASIDE_M), one_pulse))
        voted[i] = 5 * length(_misfit(triples[i], at, one_pulse)) < beside
    return voted


@kernel
def _crossing(triples: Array) -> Array:
    """Of the places where two samples' bends cross, the one that most bends point to."""
    best, most = np.array(row(triples[0], 1)), -1.0
    for attempt in range(ATTEMPTS):
        i, j = attempt * 7919 % len(triples), (attempt * 104729 + len(triples) // 3) % len(triples)
        u, v = unit(_bend(triples[i])), unit(_bend(triples[j]))
        across = cross(v, cross(u, v))
        at = plus(
            row(triples[i], 1), u, dot(plus(row(triples[j], 1), row(triples[i], 1), -1.0), across) / dot(u, across)
        )
        score = 0.0
        for k in range(0, len(triples), 3):
            way, bend = plus(row(triples[k], 1), at, -1.0), _bend(triples[k])
            score += max(0.0, dot(way, bend) ** 2 / (dot(way, way) * dot(bend, bend)) - 0.995)
        if score > most:
            best[0], best[1], best[2], most = *at, score
    return best


@kernel
def _refine(triples: Array, start: Array) -> Array:
    """Gauss-Newton, with a weight that narrows until only samples that truly fit are left."""
    at, nudge = (start[0], start[1], start[2]), 1e-3
    for step in range(STEPS):
        a, b, c, pull = (1e-6, 0.0, 0.0), (0.0, 1e-6, 0.0), (0.0, 0.0, 1e-6), (0.0, 0.0, 0.0)
        for triple in triples:
            one_pulse = _is_one_pulse(triple, at)
            miss, width = _misfit(triple, at, one_pulse), 0.001 + 0.1 * 0.65**step * length(_bend(triple))
            weight = width**2 / (width**2 + dot(miss, miss)) ** 2
            x = scaled(plus(_misfit(triple, plus(at, (1.0, 0.0, 0.0), nudge), one_pulse), miss, -1.0), 1 / nudge)
            y = scaled(plus(_misfit(triple, plus(at, (0.0, 1.0, 0.0), nudge), one_pulse), miss, -1.0), 1 / nudge)
            z = scaled(plus(_misfit(triple, plus(at, (0.0, 0.0, 1.0), nudge), one_pulse), miss, -1.0), 1 / nudge)
            a = plus(a, (dot(x, x), dot(x, y), dot(x, z)), weight)
            b = plus(b, (dot(y, x), dot(y, y), dot(y, z)), weight)
            c = plus(c, (dot(z, x), dot(z, y), dot(z, z)), weight)
            pull = plus(pull, (dot(x, miss), dot(y, miss), dot(z, miss)), -weight)
        at = plus(at, solve(a, b, c, pull), 1.0)
    return np.array(at)


def fit_origin(triples: Array) -> Fit:
    """The position that most samples vote for. A bare room has no jumps to cross, so its middle is tried too."""
    origins = [_refine(triples, start) for start in (_crossing(triples), np.median(triples[:, 1], axis=0))]
    return max((Fit(origin, votes(triples, origin)) for origin in origins), key=lambda fit: fit.votes.sum())
