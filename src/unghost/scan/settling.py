"""Move a guessed plane onto the symmetry behind it. Glass is seldom flush with its frame."""

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.cells import Cells
from unghost.scan.framing import THROUGH_M, says
from unghost.scan.guesses import repeats, thinned
from unghost.scan.lookup import glance, squared_gap, tolerance
from unghost.scan.vectors import (
    Record,
    Vector,
    bell,
    dot,
    facing,
    length,
    place,
    plus,
    reflect,
    row,
    scaled,
    solve,
    tangents,
    unit,
)  # fmt: skip

SEEDS, OTHERS = 80, 160  # cells seen just past the plane's frame, and cells from anywhere behind it
WIDTHS_M = (0.7, 0.35, 0.18, 0.1)


@inlined
def _match(cells: Cells, cell: Record, normal: Vector, distance: float) -> float:
    """Whether the cell's image lies on a surface. Floors and side walls mirror onto themselves, so count little."""
    image = reflect(place(cell), normal, distance)
    other = glance(cells, image)
    if other < 0:
        return 0.0
    source = cells.table[other]
    near = bell(np.sqrt(squared_gap(source, image)), 2 * tolerance(dot(place(cell), normal) - distance))
    if source.flat == 0 or cell.flat == 0:
        return 0.3 * near
    alike = dot(reflect(facing(cell), normal, 0.0), facing(source)) > 0.85
    return near * alike * min(1.0, 0.03 + 3 * abs(dot(facing(source), normal)))


@kernel
def best_mirrored(cells: Cells, probes: Array, guesses: Array, most: int) -> Array:
    """The guesses behind which most of the probed cells are mirror images."""
    scores, chosen, count = np.zeros(len(guesses)), np.zeros((most, 4)), 0
    places = [place(cells.table[i]) for i in probes]
    for k in range(len(guesses)):
        normal, distance = row(guesses, k), guesses[k, 3]
        for j in range(len(probes)):
            if dot(places[j], normal) > distance + THROUGH_M:
                scores[k] += _match(cells, cells.table[probes[j]], normal, distance) - 0.2
    for best in np.argsort(-scores, kind="mergesort"):
        if count < most and scores[best] > 1:
            chosen[count] = guesses[best]
            count += not repeats(chosen, count)
    return chosen[:count]


@kernel
def settle(cells: Cells, edges: Array, rims: Array, probes: Array, probed: Array, planes: Array) -> Array:
    """Move (K, 4) planes in place. Return (K, 2): the shares of mirror images past each one's frame, and behind it."""
    behind, matched = np.empty(len(probes), np.int32), np.zeros((len(planes), 2))
    for k in range(len(planes)):
        normal, distance, count = row(planes, k), planes[k, 3], 0
        each, pivot, weight = says(rims, planes[k], 0.1), scaled(normal, distance * 1e-3), 1e-3
        frame = np.flatnonzero(each)
        for i in frame:
            pivot, weight = plus(pivot, row(rims.T, i), each[i]), weight + each[i]
        pivot = plus(scaled(pivot, 1 / weight), normal, distance - dot(pivot, normal) / weight)
        for j in range(len(probes)):
            behind[count] = probes[j]
            count += (
                normal[0] * probed[0, j] + normal[1] * probed[1, j] + normal[2] * probed[2, j] > distance + THROUGH_M
            )
        samples = thinned(edges[:, 1][frame], SEEDS), thinned(behind[:count], OTHERS)
        normal, distance = _fit(cells, np.concatenate(samples), normal, pivot)
        planes[k] = *normal, distance
        for kind in range(2):
            for i in samples[kind]:
                matched[k, kind] += _match(cells, cells.table[i], normal, distance) / len(samples[kind])
    return matched


@kernel
def _fit(cells: Cells, samples: Array, normal: Vector, pivot: Vector) -> tuple[Vector, float]:
    """Gauss-Newton on two tilts and a shift, with a weight that narrows at each step."""
    moved = (0.0, 0.0, 0.0)
    for width in WIDTHS_M:
        (u, v), distance = tangents(normal), dot(normal, pivot)
        a, b, c = (20.0, 0.0, 0.0), (0.0, 20.0, 0.0), (0.0, 0.0, 0.5)  # what holds it where the frame put it
        pull = (-a[0] * moved[0], -b[1] * moved[1], -c[2] * moved[2])
        for i in samples:
            cell = cells.table[i]
            image, depth = reflect(place(cell), normal, distance), dot(place(cell), normal) - distance
            other = glance(cells, image)
            if other < 0 or cells.table[other].flat == 0:
                continue
            source, arm = cells.table[other], plus(place(cell), pivot, -1.0)
            if cell.flat > 0 and dot(reflect(facing(cell), normal, 0.0), facing(source)) < 0.85:
                continue
            way, lean = plus(image, place(source), -1.0), dot(facing(source), normal)
            off, reach = dot(way, facing(source)), width + 0.025 * depth
            if length(way) < 3 * (reach + source.extent_m):
                weight = bell(off, reach) * (0.2 + abs(lean)) * (0.5 + cell.flat) / (1 + 0.15 * depth) ** 2
                slope = (
                    -2 * (dot(u, arm) * lean + depth * dot(facing(source), u)),
                    -2 * (dot(v, arm) * lean + depth * dot(facing(source), v)),
                    2 * lean,
                )
                a, b = plus(a, slope, weight * slope[0]), plus(b, slope, weight * slope[1])
                c, pull = plus(c, slope, weight * slope[2]), plus(pull, slope, -weight * off)
        step = solve(a, b, c, pull)
        moved, pivot = plus(moved, step, 1.0), plus(pivot, normal, step[2])
        normal = unit(plus(plus(normal, u, step[0]), v, step[1]))
    return normal, dot(normal, pivot)
