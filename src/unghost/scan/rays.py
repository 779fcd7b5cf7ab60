"""Which points are echoes of one pulse, from their directions alone."""

import numpy as np

from unghost.compute import Array

MOST_ECHOES, SAMPLES = 6, 5000
DISTINCT_M = 0.05
SAME_RAY = 0.3  # of the spacing between rays


def earlier_echoes(xyz: Array, which: Array | slice = slice(None), threads: int = 1) -> tuple[Array, Array]:
    """For the chosen points, how many echoes of their pulse are nearer, and how many further. Duplicates are one."""
    from scipy.spatial import KDTree  # Late: the default model does without SciPy.

    ranges = np.linalg.norm(xyz, axis=1)
    rays = xyz / ranges[:, None]
    tree, ranges = KDTree(rays, balanced_tree=False, compact_nodes=False), np.append(ranges, np.nan)
    sample = np.flatnonzero(ranges[:-1] * 1000 % 1 < SAMPLES / len(xyz))  # the same points in any order
    angles, found = tree.query(rays[sample], MOST_ECHOES)
    beside = (np.abs(ranges[found] / ranges[sample, None] - 1) < 0.02) & (angles > 1e-6)
    spacing = np.where(beside, angles, np.inf).min(axis=1)
    reach = SAME_RAY * np.median(spacing[np.isfinite(spacing)]) if beside.any() else 1e-4
    found = tree.query(rays[which], MOST_ECHOES, distance_upper_bound=reach, workers=threads)[1]
    others = np.sort(ranges[found], axis=1)
    distinct, own = ~(np.diff(others, axis=1, prepend=-1) <= DISTINCT_M), ranges[:-1][which][:, None]
    return (distinct & (others < own - DISTINCT_M)).sum(axis=1), (distinct & (others > own + DISTINCT_M)).sum(axis=1)
