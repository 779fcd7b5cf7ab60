"""A classical baseline of our own, of the kind that the ray-path paper compares with.

The first of several echoes may be glass. Planes are fitted to those. What is seen through one, and whose mirror image
lies on a point before it, is a ghost.
"""

from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from unghost.compute import Array
from unghost.scan.guesses import thinned
from unghost.scan.rays import earlier_echoes

MOST_PLANES, TRIALS, MOST_FITTED, LEAST_INLIERS = 6, 256, 4000, 30
ON_PLANE_M, BEHIND_M, BESIDE_GLASS_M = 0.05, 0.2, 0.5
MATCH_M, MATCH_PER_M = 0.05, 0.01


def mirrored_through_glass(xyz: Array) -> Array:
    nearer, further = earlier_echoes(xyz)
    glass, is_ghost, points = xyz[(nearer == 0) & (further > 0)], np.zeros(len(xyz), np.bool_), KDTree(xyz)
    for normal, distance, inliers in _planes(thinned(glass[np.lexsort(glass.T)], MOST_FITTED)):
        depth = xyz @ normal - distance
        behind = np.flatnonzero(depth > BEHIND_M)
        crossings = xyz[behind] * (distance / (depth[behind] + distance))[:, None]
        behind = behind[np.isfinite(KDTree(inliers).query(crossings, distance_upper_bound=BESIDE_GLASS_M)[0])]
        gaps = points.query(xyz[behind] - 2 * depth[behind, None] * normal, distance_upper_bound=1)[0]
        is_ghost[behind] |= gaps < MATCH_M + MATCH_PER_M * np.linalg.norm(xyz[behind], axis=1)
    return is_ghost


def _planes(glass: Array) -> Iterator[tuple[Array, float, Array]]:
    """By RANSAC, one after another: a normal that points away from the scanner, a distance, and the inliers."""
    rng = np.random.default_rng(0)
    for _ in range(MOST_PLANES):
        if len(glass) < LEAST_INLIERS:
            return
        a, b, c = glass[rng.integers(len(glass), size=(3, TRIALS))]
        normals = np.cross(b - a, c - a)
        near = np.abs(glass @ normals.T - (a * normals).sum(1)) < ON_PLANE_M * np.linalg.norm(normals, axis=1)
        best = near[:, near.sum(axis=0).argmax()]
        if best.sum() < LEAST_INLIERS:
            return
        centre = glass[best].mean(axis=0)
        normal = np.linalg.eigh(np.cov(glass[best].T)).eigenvectors[:, 0]
        yield normal * np.sign(normal @ centre), abs(normal @ centre), glass[best]
        glass = glass[~best]
