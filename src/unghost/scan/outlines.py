"""The panes that caused a scan's ghosts."""

import numpy as np

from unghost.compute import Array, kernel
from unghost.scan.panes import Pane, axes_along, ring

SIDES = 16
GAP_M, LEAST_GAP_RADIANS = 0.5, 0.06  # Crossings further apart than both are of different panes.
LARGEST_GRID = 256


def outline_panes(plane: Array, ghosts: Array) -> list[Pane]:
    """A pane round each cluster of the places where the rays to (N, 3) ghosts cross the plane."""
    normal, distance = plane[:3], plane[3]
    axes = axes_along(normal)
    places = (ghosts @ axes.T) * (distance / (ghosts @ normal))[:, None]
    low = places.min(axis=0)
    step = max(GAP_M, LEAST_GAP_RADIANS * distance, (places.max(axis=0) - low).max() / (LARGEST_GRID - 1))
    counts, corners = _extremes(places, ((places - low) / step).astype(np.int64), ring(SIDES))
    panes = []
    for count, flat in zip(counts, corners, strict=True):
        middle, distinct = (
            (flat.min(axis=0) + flat.max(axis=0)) / 2,
            flat[(flat != np.roll(flat, 1, axis=0)).any(axis=1)],
        )
        outline = distinct if len(distinct) > 2 else middle + ring(4) * (np.ptp(flat, axis=0) / 2 + 0.01)
        panes.append(Pane(middle @ axes + normal * distance, -normal, outline @ axes + normal * distance, int(count)))
    return panes


@kernel
def _extremes(places: Array, squares: Array, directions: Array) -> tuple[Array, Array]:
    """For each cluster of touching squares: its number of places, and the furthest of them in each direction."""
    grid, clusters = np.zeros((LARGEST_GRID + 2, LARGEST_GRID + 2), np.int32), 0
    for i in range(len(places)):
        grid[squares[i, 0] + 1, squares[i, 1] + 1] = -1
    for i in range(len(places)):
        if grid[squares[i, 0] + 1, squares[i, 1] + 1] < 0:
            waiting, clusters = [(squares[i, 0] + 1, squares[i, 1] + 1)], clusters + 1
            while waiting:
                x, y = waiting.pop()
                for k in range(9):
                    if grid[x + k // 3 - 1, y + k % 3 - 1] < 0:
                        grid[x + k // 3 - 1, y + k % 3 - 1] = clusters
                        waiting.append((x + k // 3 - 1, y + k % 3 - 1))
    counts, corners = np.zeros(clusters, np.int64), np.zeros((clusters, len(directions), 2))
    furthest = np.full((clusters, len(directions)), -np.inf)
    for i in range(len(places)):
        cluster = grid[squares[i, 0] + 1, squares[i, 1] + 1] - 1
        counts[cluster] += 1
        for k in range(len(directions)):
            reach = places[i, 0] * directions[k, 0] + places[i, 1] * directions[k, 1]
            if reach > furthest[cluster, k]:
                furthest[cluster, k], corners[cluster, k, 0], corners[cluster, k, 1] = reach, places[i, 0], places[i, 1]
    return counts, corners
