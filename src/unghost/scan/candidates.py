"""The few planes worth a close look. Ranking only has to keep the true panes: the network judges them."""

import numpy as np

from unghost.compute import SERIAL, Array, Workers, kernel
from unghost.scan import framing
from unghost.scan.guesses import (
    LEAST_DISTANCE_M,
    bisecting_planes,
    edge_planes,
    find_edges,
    repeats,
    thinned,
    wall_planes,
)  # fmt: skip
from unghost.scan.settling import best_mirrored, settle
from unghost.scan.survey import Survey
from unghost.stages import stage

PROBES, MAIN_SURFACES = 4096, 12
SETTLED, MIRRORED = 28, 6
LIKELIEST, BEST_MATCHED = 10, 2
# What is measured of a plane: degrees of frame, tightly and loosely on it; square degrees of wall along it, of surfaces
# that cut through it, and behind it; and how far it is, from 0 to 1, from parallel to a main surface.
TIGHT, FRAME, WALL, CUT, BEHIND, ASKEW = range(6)
MEASURES = 6
# Log odds of a pane for the logarithm of each measure, rounded from a logistic fit on simulated scans.
ODDS = np.array([0, 0.6, 0.55, -0.48, 0, -2.2])
ODDS_FRAME_MATCHED, ODDS_AREA_MATCHED = 0.75, 0.25


@stage("candidate planes")
def find_candidates(survey: Survey, known: Array, workers: Workers = SERIAL) -> tuple[Array, Array]:
    """(K, 4) planes, as a normal that points away from the scanner and a distance; and the logs of their measures.

    The `known` planes come first, as they are.
    """
    cells, table, largest = survey.cells, survey.cells.table, survey.segments
    edges, each = find_edges(table, cells.first, survey.links)
    rims = framing.rims(table, edges, each * np.degrees(cells.pitch))
    probes = thinned(np.arange(len(table), dtype=np.int32), PROBES)
    probed, area = framing.columns(table[probes]), len(table) / len(probes) * np.degrees(cells.pitch) ** 2
    mains = np.stack([largest[name][:MAIN_SURFACES] for name in ("nx", "ny", "nz")], axis=1)

    def framed() -> Array:
        guesses = np.vstack([wall_planes(largest), framing.best_framed(rims, edge_planes(table, edges, largest))])
        measures = _measure(guesses, rims, probed, area, mains)
        odds = np.where(measures[:, BEHIND] > 0, measures @ ODDS + 0.25 * measures[:, FRAME], -np.inf)
        return guesses[_choose(guesses, odds, rims, np.zeros(0, np.int64), SETTLED)]

    def mirrored() -> Array:
        return best_mirrored(cells, probes[::16].copy(), bisecting_planes(largest), MIRRORED)

    planes = np.vstack(workers.map(lambda find: find(), (framed, mirrored)))
    parts = np.array_split(planes, workers.free)
    matched = np.vstack(workers.map(lambda part: settle(cells, edges, rims, probes, probed, part), parts))
    measures = _measure(planes, rims, probed, area, mains)
    evidence = np.log1p(matched * np.expm1(measures[:, [FRAME, BEHIND]])) @ (ODDS_FRAME_MATCHED, ODDS_AREA_MATCHED)
    chosen = _choose(planes, measures @ ODDS + evidence, rims, np.zeros(0, np.int64), LIKELIEST)
    # A mirror that stands askew in the middle of a room has only its image to speak for it.
    chosen = _choose(planes, evidence + 2 * matched[:, 1], rims, chosen, len(chosen) + BEST_MATCHED)
    return np.vstack([known, planes[chosen]]), np.vstack([_measure(known, rims, probed, area, mains), measures[chosen]])


@kernel
def _measure(planes: Array, rims: Array, probed: Array, area: float, mains: Array) -> Array:
    measures, whole = np.zeros((len(planes), MEASURES)), np.ones(rims.shape[1], np.float32)
    for k in range(len(planes)):
        wall, cut, behind = framing.areas(probed, planes[k])
        tight, loose = framing.framing(rims, whole, planes[k], 0.05), framing.framing(rims, whole, planes[k], 0.2)
        parallel = 0.0
        for main in mains:
            parallel = max(parallel, (main[0] * planes[k, 0] + main[1] * planes[k, 1] + main[2] * planes[k, 2]) ** 2)
        measures[k, :ASKEW] = np.log1p(np.array([tight, loose, wall * area, cut * area, behind * area]))
        measures[k, ASKEW] = min(1.0, 10 * np.sqrt(max(0.0, 1 - parallel)))
    return measures


@kernel
def _choose(planes: Array, odds: Array, rims: Array, taken: Array, most: int) -> Array:
    """Indices, `taken` first. A plane loses odds as its frame is claimed by those before it."""
    left, order, chosen, count = np.ones(rims.shape[1], np.float32), np.empty(most, np.int64), np.empty((most, 4)), 0
    whole = np.array([framing.framing(rims, left, plane, 0.2) for plane in planes])
    scores = np.where(planes[:, 3] > LEAST_DISTANCE_M, odds, -np.inf)
    while count < most and len(scores) and (count < len(taken) or scores.max() > -np.inf):
        best = taken[count] if count < len(taken) else scores.argmax()
        share = (framing.framing(rims, left, planes[best], 0.2) + 3) / (whole[best] + 3)
        stale, scores[best] = scores[best], odds[best] + np.log(share)
        if count < len(taken) or scores[best] > stale - 0.05:
            order[count], chosen[count], scores[best] = best, planes[best], -np.inf
            if not repeats(chosen, count):
                left[framing.says(rims, planes[best], 0.2) > 0] *= 2 * framing.CLAIMED
                count += 1
    return order[:count]
