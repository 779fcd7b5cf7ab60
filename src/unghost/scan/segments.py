"""Flat stretches of surface, grown from cell to cell."""

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.vectors import Vector, dot, facing, place, plus, row, scaled, solve, unit

SEGMENT = np.dtype(
    [*((name, np.float64) for name in ("x", "y", "z", "nx", "ny", "nz", "scatter_m")), ("cells", np.int64)]
)
NONE, LEAST_CELLS = -1, 6


def find_segments(table: Array, links: Array) -> Array:
    """Set each cell's segment, and give it that segment's normal."""
    segments, members = np.zeros(len(table) // LEAST_CELLS + 1, SEGMENT), np.empty(len(table), np.int32)
    return segments[: _grow_all(table, links, segments, members)]


@inlined
def add_moments(moments: Array, point: Vector, weight: float) -> None:
    """Into (4, 4) sums of the products of x, y, z and 1."""
    for a in range(3):
        moments[3, a] += weight * point[a]
        for b in range(3):
            moments[a, b] += weight * point[a] * point[b]
    moments[3, 3] += weight


@kernel
def fit_plane(moments: Array, guess: Vector, trust_m: float) -> tuple[Vector, Vector, float]:
    """Centre, normal and scatter. Across a spread of less than `trust_m`, the normal stays near `guess`."""
    centre = scaled(row(moments, 3), 1 / moments[3, 3])
    a = plus(scaled(row(moments, 0), 1 / moments[3, 3]), centre, -centre[0])
    b = plus(scaled(row(moments, 1), 1 / moments[3, 3]), centre, -centre[1])
    c = plus(scaled(row(moments, 2), 1 / moments[3, 3]), centre, -centre[2])
    ridge = trust_m**2
    normal = unit(
        solve(plus(a, (1.0, 0.0, 0.0), ridge), plus(b, (0.0, 1.0, 0.0), ridge), plus(c, (0.0, 0.0, 1.0), ridge), guess)
    )
    return centre, normal, np.sqrt(max(0.0, dot(normal, (dot(a, normal), dot(b, normal), dot(c, normal)))))


@kernel
def _grow_all(table: Array, links: Array, segments: Array, members: Array) -> int:
    moments, count = np.empty((4, 4)), 0
    tried = np.zeros(len(table), np.bool_)
    for i in range(len(table)):
        table[i].segment = NONE
    for least_flat in 0.99, 0.45:
        for seed in range(len(table)):
            if table[seed].flat < least_flat or tried[seed]:
                continue
            moments[:] = 0
            size, centre, normal = _grow(table, links, seed, count, members, moments)
            centre, normal, scatter = fit_plane(moments, normal, 0.01)
            for i in members[:size]:
                cell, tried[i] = table[i], True
                if size < LEAST_CELLS:
                    cell.segment = NONE
                elif size > 3 * LEAST_CELLS:
                    cell.nx, cell.ny, cell.nz = normal
            if size >= LEAST_CELLS:
                segment = segments[count]
                (segment.x, segment.y, segment.z), (segment.nx, segment.ny, segment.nz) = centre, normal
                segment.scatter_m, segment.cells, count = scatter, size, count + 1
    return count


@inlined
def _grow(
    table: Array, links: Array, seed: int, number: int, members: Array, moments: Array
) -> tuple[int, Vector, Vector]:
    centre, normal = place(table[seed]), facing(table[seed])
    members[0], table[seed].segment, size, done, refit = seed, number, 1, 0, 8
    while done < size:
        add_moments(moments, place(table[members[done]]), 1.0)
        for side in range(links.shape[1]):
            other = links[members[done], side]
            if other < 0 or table[other].segment != NONE:
                continue
            cell = table[other]
            off = abs(dot(normal, plus(place(cell), centre, -1.0)))
            if cell.flat > 0 and off < 0.04 + 0.003 * cell.range_m and dot(normal, facing(cell)) > 0.88:
                members[size], cell.segment, size = other, number, size + 1
        done += 1
        if done == refit:
            centre, normal, _ = fit_plane(moments, normal, 0.03)
            refit += refit // 2
    return size, centre, normal
