"""Each cell's neighbours on its own surface, and its normal. Normals do not blur across edges."""

import numpy as np

from unghost.compute import SERIAL, Array, Workers, inlined, kernel
from unghost.scan.cells import Cells
from unghost.scan.sphere import NEAREST
from unghost.scan.vectors import Vector, cross, dot, length, place, plus, row, scaled, unit

SIDES = NEAREST
BASELINE_M, LONGEST_STRIDE = 0.1, 5  # Near the scanner, range noise is larger than a bin is wide.
GRAZING = 0.25


def link_and_orient(cells: Cells, workers: Workers = SERIAL) -> Array:
    """Set each cell's normal, flatness and extent. Return (cells, 8): the cell nearest in range in each bin around."""
    links = np.empty((len(cells.table), SIDES), np.int32)
    spans = workers.spans(len(links), 8192)
    workers.map(lambda span: _orient(cells, links, span.start, span.stop), spans)
    return links


@inlined
def closest_in_bin(cells: Cells, index: int, range_m: float) -> int:
    table, first, best = cells.table, cells.first, np.int64(cells.first[index])
    while best + 1 < first[index + 1] and table[best + 1].range_m - range_m < range_m - table[best].range_m:
        best += 1
    return best  # type: ignore[return-value]


@kernel
def _orient(cells: Cells, links: Array, start: int, stop: int) -> None:
    table, around, pitch = cells.table, cells.around, cells.pitch
    arms = np.empty((SIDES, 4))  # the way to each neighbour, and how far along its ray it may miss the plane
    for i in range(start, stop):
        cell, seen = table[i], 0
        middle, stride = place(cell), min(max(int(BASELINE_M / (cell.range_m * pitch) + 0.5), 1), LONGEST_STRIDE)
        for side in range(SIDES):
            index = around[cell.bin, side]
            arms[side, 3] = links[i, side] = other = -1
            if index < 0:
                continue
            links[i, side] = other = closest_in_bin(cells, index, cell.range_m)
            if stride > 1:
                for _ in range(stride - 1):
                    index = around[index, side] if around[index, side] >= 0 else index
                other = closest_in_bin(cells, index, cell.range_m)
            arms[side, 0], arms[side, 1], arms[side, 2] = plus(place(table[other]), middle, -1.0)
            arms[side, 3] = 0.04 + 0.3 * stride * pitch * cell.range_m + 0.1 * abs(table[other].range_m - cell.range_m)
            seen += 1
        towards = scaled(middle, -1 / cell.range_m)
        normal, inliers, count = _best_plane(arms, towards, seen)
        cell.extent_m = 1.2 * pitch * cell.range_m
        if count < 4:
            cell.flat, (cell.nx, cell.ny, cell.nz) = 0, towards
            continue
        total, longest = scaled(normal, 1e-9), 0.0
        for side in range(SIDES):
            if inliers >> side & 1:
                longest = max(longest, dot(row(arms, side), row(arms, side)))
                if inliers >> (side + 2) % SIDES & 1:
                    fan = cross(row(arms, side), row(arms, (side + 2) % SIDES))
                    total = plus(total, fan, 1.0 if dot(fan, normal) > 0 else -1.0)
        cell.nx, cell.ny, cell.nz = unit(total)
        cell.flat = (count - 2) / (max(seen, 6) - 2)
        cell.extent_m = max(cell.extent_m, 0.6 * np.sqrt(longest) / stride)


@inlined
def _best_plane(arms: Array, towards: Vector, seen: int) -> tuple[Vector, int, int]:
    """Of the planes through the cell and two neighbours, the one that holds most: its normal, their bits and number."""
    best, best_bits, most = towards, 0, 0
    for side in 0, 4, 2, 6, 1, 5, 3, 7:
        other = (side + 2) % SIDES
        if arms[side, 3] < 0 or arms[other, 3] < 0:
            continue
        a, b = row(arms, side), row(arms, other)
        fan = cross(a, b)
        size, lean = length(fan), dot(fan, towards)
        if size * size < 0.02 * dot(a, a) * dot(b, b) or abs(lean) <= 0.02 * size:
            continue
        bits = count = 0
        for k in range(SIDES):
            inside = abs(dot(fan, row(arms, k))) < arms[k, 3] * abs(lean)
            bits, count = bits | inside << k, count + inside
        # A pole and what lies far behind it also fit a plane, seen edge-on.
        if count > most and (abs(lean) > GRAZING * size or count >= max(seen - 1, 5)):
            best, best_bits, most = scaled(fan, (1 if lean > 0 else -1) / size), bits, count
            if most == seen:
                break
    return best, best_bits, most
