"""Where a cloud was scanned from: where it says, unless its rays show otherwise."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from unghost.compute import Array, kernel
from unghost.scan.pattern import Fit, fit_origin, orderings, sample_triples, votes
from unghost.scan.sphere import bin_of, row_starts
from unghost.scan.vectors import row

Source = Literal["given", "stored", "zero", "assumed", "inferred", "unneeded", "unknown"]
LEAST_POINTS, SAMPLES = 32, 12_000
LEAST_VOTES, STRETCHES = 40, 8
# To set a position, a fit needs more: interleaved lasers give a few votes to any point on their scanner's axis.
DECISIVE_SHARE, OVERRULING_SHARE = 0.1, 0.2
AGREES_M = 0.5  # Some sensors' lasers sit a hand's breadth from their frame's zero.
ONE_SWEEP_M = 2.5  # and a vehicle moves this far while one turns
NEAR_M, MOST_SPREADS = 5.0, 6  # A wall that fills a view 40 degrees wide is four times its own spread away.
CROWD_ROWS, CROWDED_BINS, MOST_CROWDING = 36, 0.05, 0.38  # Real scans, from their own scanners, reach 0.21.
HIDING_ROWS, MOST_HIDDEN = 120, 0.45


@dataclass(frozen=True)
class Viewpoint:
    origin: Array | None  # in the cloud's own units
    source: Source
    problem: str = ""  # why there is no origin


def find_viewpoint(xyz: Array, metres: Array, stored: Array | None = None, time: Array | None = None) -> Viewpoint:
    """For (N, 3) points as a file holds them. `time` restores the order of a scan whose points have been sorted."""
    prior, sample = (np.zeros(3) if stored is None else stored) * metres, _sample(xyz) * metres
    if len(sample) < LEAST_POINTS or not np.ptp(sample, axis=0).any():
        return Viewpoint(prior / metres, "unneeded" if stored is None else "stored")
    triples, fit = _fitted(xyz, metres, time)
    apart = np.inf if fit is None else np.linalg.norm(fit.origin - prior)
    if fit is not None and _has_rival(triples, fit, ONE_SWEEP_M if apart < ONE_SWEEP_M else AGREES_M):
        return Viewpoint(None, "unknown", "it was scanned from more than one place")
    if apart < AGREES_M or votes(triples, prior).sum() >= max(LEAST_VOTES, 0 if fit is None else fit.votes.sum() / 2):
        return Viewpoint(prior / metres, "zero" if stored is None else "stored")
    problem = _implausible(sample - prior)
    if fit is not None and fit.votes.mean() >= (DECISIVE_SHARE if problem else OVERRULING_SHARE):
        if fit.votes.mean() < 1 / 3 and _implausible(sample - fit.origin):
            return Viewpoint(None, "unknown", "only a part of it was scanned from one place")
        return Viewpoint(fit.origin / metres, "inferred")
    if problem:
        where = "it has no scanner position" if stored is None else "its stored scanner position does not fit it"
        return Viewpoint(None, "unknown", f"{where}, and the order of its points shows none: {problem}")
    return Viewpoint(prior / metres, "assumed" if stored is None else "stored")


def _sample(xyz: Array) -> Array:
    """Valid points from all over the cloud."""
    for step in max(1, len(xyz) // SAMPLES) | 1, 1:
        x, y, z = (some := xyz[::step]).T
        some = some.compress(np.isfinite(x + y + z) & ((x != 0) | (y != 0) | (z != 0)), axis=0)
        if len(some) >= SAMPLES // 20:
            break
    return some.astype(np.float64, copy=False)


def _fitted(xyz: Array, metres: Array, time: Array | None) -> tuple[Array, Fit | None]:
    """The samples and the fit of the first ordering that is decisive, or else of the best."""
    tried = []
    for indices in orderings(len(xyz), time):
        triples = sample_triples(xyz, metres, indices)
        fit = fit_origin(triples) if len(triples) >= LEAST_VOTES else None
        tried.append((triples, fit if fit is not None and fit.votes.sum() >= LEAST_VOTES else None))
        if fit is not None and fit.votes.mean() >= OVERRULING_SHARE:
            break
    return max(tried, key=lambda found: 0 if found[1] is None else int(found[1].votes.sum()))


def _has_rival(triples: Array, fit: Fit, apart_m: float) -> bool:
    """Whether some stretch of the scan belongs to another place instead."""
    others = np.flatnonzero(~fit.votes)
    if len(others) < LEAST_VOTES:
        return False
    rival = fit_origin(triples[others])
    own, theirs = (
        np.bincount(rows * STRETCHES // len(triples), minlength=STRETCHES)
        for rows in (np.flatnonzero(fit.votes), others[rival.votes])
    )
    return bool(np.linalg.norm(rival.origin - fit.origin) > apart_m and theirs[theirs > 4 * own].sum() >= LEAST_VOTES)


def _implausible(points: Array) -> str:
    """Why zero cannot be where these points were seen from, if that is plain. A scanner spreads its rays evenly."""
    low, high = np.quantile(points[::4], [0.01, 0.99], axis=0)
    middle = np.median(points[::4], axis=0)
    distance, spread = np.linalg.norm(middle), np.median(np.linalg.norm(points[::4] - middle, axis=1))
    if distance > max(NEAR_M, MOST_SPREADS * spread):
        return f"they lie {distance:,.0f} m from its origin"
    counts = np.sort(np.bincount(_bins(points, row_starts(CROWD_ROWS))))
    if counts[-max(1, int(CROWDED_BINS * np.count_nonzero(counts))) :].sum() > MOST_CROWDING * len(points):
        return "seen from its origin, they crowd into a few directions"
    if (low[:2] < 0).all() and (high[:2] > 0).all():
        return ""
    # A scanner that only looks ahead stands outside its cloud too, but it sees one side of things.
    bins, ranges = _bins(points, row_starts(HIDING_ROWS)), np.linalg.norm(points, axis=1)
    np.minimum.at(fronts := np.full(bins.max() + 1, np.inf), bins, ranges)
    hidden = (ranges > 1.1 * fronts[bins] + 0.3).mean()
    return "its origin is outside them, and from there they hide one another" if hidden > MOST_HIDDEN else ""


@kernel
def _bins(points: Array, starts: Array) -> Array:
    return np.array([bin_of(starts, row(points, i)) for i in range(len(points))])
