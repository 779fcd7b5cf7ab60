"""How well the edges and walls of a scan frame an opening in a plane.

These sums run over all edges for every guess, so they are in float32 and free of branches, which lets them vectorise.
"""

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.guesses import LEAST_DISTANCE_M, repeats
from unghost.scan.segments import add_moments, fit_plane
from unghost.scan.vectors import dot, row

Single = np.float32
THROUGH_M, ON_PLANE_M = 0.24, 0.2
FRAMED, SHORTLIST = 24, 400
CLAIMED = 0.15  # what is left of an edge's say, once a better plane runs through it
FLAT, RANGE, FAR, WEIGHT = 6, 7, 8, 11  # rows of `columns` and `rims`


def columns(cells: Array) -> Array:
    """(8, N): place, normal, flatness and range."""
    return np.stack([cells[name] for name in ("x", "y", "z", "nx", "ny", "nz", "flat", "range_m")])


def rims(table: Array, edges: Array, degrees_each: float) -> Array:
    """(12, E): the `columns` of each edge's near cell, the place of its far cell, and its length."""
    far, weight = table[edges[:, 1]], np.full(len(edges), degrees_each, Single)
    return np.vstack([columns(table[edges[:, 0]]), far["x"], far["y"], far["z"], weight])


@inlined
def _along(values: Array, first: int, i: int, plane: tuple[Single, Single, Single, Single]) -> Single:
    return Single(plane[0] * values[first, i] + plane[1] * values[first + 1, i] + plane[2] * values[first + 2, i])


@inlined
def _single(plane: Array) -> tuple[Single, Single, Single, Single]:
    return Single(plane[0]), Single(plane[1]), Single(plane[2]), Single(plane[3])


@inlined
def _say(rims: Array, i: int, plane: tuple[Single, Single, Single, Single], slack: Single) -> Single:
    off = (_along(rims, 0, i, plane) - plane[3]) / (slack + Single(0.004) * rims[RANGE, i])
    through, lean = _along(rims, FAR, i, plane) - plane[3] > Single(THROUGH_M), _along(rims, 3, i, plane)
    shape = Single(0.5) + rims[FLAT, i] * (lean * lean * Single(0.8) - Single(0.3))
    square = min(Single(1), Single(3) * plane[3] / rims[RANGE, i])  # A plane seen edge-on runs through everything.
    return Single(max(Single(0), Single(1) - off * off) * shape * square * Single(through) * rims[WEIGHT, i])


@kernel
def says(rims: Array, plane: Array, slack_m: float) -> Array:
    """For each edge, the degrees of frame that it gives the plane."""
    each, single = np.empty(rims.shape[1], Single), _single(plane)
    for i in range(len(each)):
        each[i] = _say(rims, i, single, Single(slack_m))
    return each


@kernel
def framing(rims: Array, left: Array, plane: Array, slack_m: float) -> float:
    """The sum of `says`, each weighted by `left`."""
    total, single = Single(0), _single(plane)
    for i in range(len(left)):
        total += left[i] * _say(rims, i, single, Single(slack_m))
    return np.float64(total)


@kernel
def areas(probes: Array, plane: Array) -> tuple[float, float, float]:
    """How many of the `columns` lie in a wall along the plane, on a surface that cuts through it, and behind it."""
    wall, cut, behind, single = Single(0), Single(0), Single(0), _single(plane)
    for i in range(probes.shape[1]):
        off = _along(probes, 0, i, single) - single[3]
        on = Single(abs(off) < Single(ON_PLANE_M)) * Single(probes[FLAT, i] > 0)
        parallel = on * Single(abs(_along(probes, 3, i, single)) > Single(0.95))
        wall, cut, behind = wall + parallel, cut + (on - parallel), behind + Single(off > Single(THROUGH_M))
    return np.float64(wall), np.float64(cut), np.float64(behind)


@kernel
def best_framed(rims: Array, guesses: Array) -> Array:
    """Take the guess with most edges on it, fit it to them, and go on with the edges that are left."""
    left, chosen, count = np.ones(rims.shape[1], Single), np.zeros((FRAMED, 4)), 0
    scores, moments = np.array([framing(rims, left, guess, 0.07) for guess in guesses]), np.empty((4, 4))
    order = np.argsort(-scores, kind="mergesort")[:SHORTLIST]
    guesses, scores = guesses[order], scores[order]
    while count < FRAMED and len(scores) and scores.max() > 1:
        best = scores.argmax()
        stale, scores[best] = scores[best], framing(rims, left, guesses[best], 0.07)
        if scores[best] < 0.9 * stale:
            continue
        chosen[count], scores[best] = guesses[best], 0
        for slack_m in 0.12, 0.07:
            moments[:], each = 0, says(rims, chosen[count], slack_m)
            for i in np.flatnonzero(each):
                add_moments(moments, row(rims.T, i), each[i])
            if moments[3, 3] > 0:
                centre, normal, _ = fit_plane(moments, row(chosen, count), 0.15)
                chosen[count] = *normal, dot(normal, centre)
        left[each > 0] *= CLAIMED
        count += chosen[count, 3] > LEAST_DISTANCE_M and not repeats(chosen, count)
    return chosen[:count]
