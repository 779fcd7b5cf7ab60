"""What the scan holds at a place: a surface, space that the scanner saw through, or somewhere hidden."""

import math

from unghost.compute import inlined
from unghost.scan.cells import Cells
from unghost.scan.normals import closest_in_bin
from unghost.scan.sphere import NEAREST, bin_of
from unghost.scan.vectors import Record, Vector, dot, facing, length, place, plus

PATH_SAMPLES, PATH_HALVINGS = 5, 4


@inlined
def tolerance(behind_m: float) -> float:
    """Metres by which a ghost may miss its source: range noise, and a pane's waviness times the way behind it."""
    return 0.06 + 0.012 * behind_m


@inlined
def squared_gap(cell: Record, point: Vector) -> float:
    """From the point to the patch of surface that the cell stands for."""
    way = plus(point, place(cell), -1.0)
    off = dot(way, facing(cell))
    aside = math.sqrt(max(0.0, dot(way, way) - off * off))
    return max(0.0, abs(off) - (cell.flat == 0) * 0.3 * cell.extent_m) ** 2 + max(0.0, aside - cell.extent_m) ** 2


@inlined
def glance(cells: Cells, point: Vector) -> int:
    """The cell in the point's direction that is nearest to it in range, or -1."""
    index = cells.around[bin_of(cells.starts, point), NEAREST]
    return closest_in_bin(cells, index, length(point)) if index >= 0 else -1


@inlined
def search(cells: Cells, point: Vector) -> tuple[int, float, float, float]:
    """Among the bins round the point's direction: the nearest cell or -1, its gap, and the least and most range."""
    own, range_m = bin_of(cells.starts, point), length(point)
    best, least, near, far = -1, 1e12, 1e6, 0.0
    for side in NEAREST, 0, 2, 4, 6:
        index = cells.around[own, side]
        if index >= 0:
            near, far = (
                min(near, cells.table[cells.first[index]].range_m),
                max(far, cells.table[cells.first[index + 1] - 1].range_m),
            )
            other = closest_in_bin(cells, index, range_m)
            gap = squared_gap(cells.table[other], point)
            if gap < least:
                best, least = other, gap
    return best, math.sqrt(least), near, far


@inlined
def _depth(cells: Cells, point: Vector) -> tuple[float, int]:
    """How far the point lies beyond the last thing seen in its direction, and that cell."""
    index = cells.around[bin_of(cells.starts, point), NEAREST]
    last = cells.first[index + 1] - 1 if index >= 0 else -1
    return (length(point) - cells.table[last].range_m if index >= 0 else -1.0), last


@inlined
def barrier(cells: Cells, start: Vector, end: Vector) -> float:
    """Metres of the path that remain after it runs into a surface that was seen. 0 if it only passes into a shadow."""
    way, free = plus(end, start, -1.0), 0.0
    for sample in range(1, PATH_SAMPLES + 1):
        shut = sample / PATH_SAMPLES
        depth, last = _depth(cells, plus(start, way, shut))
        if depth < 0.1:
            free = shut
            continue
        for _ in range(PATH_HALVINGS):
            depth, other = _depth(cells, plus(start, way, (free + shut) / 2))
            free, shut, last = ((free + shut) / 2, shut, last) if depth < 0.1 else (free, (free + shut) / 2, other)
        whole = length(way)
        if squared_gap(cells.table[last], plus(start, way, shut)) < (0.15 + (shut - free) * whole) ** 2:
            return (1 - shut) * whole if free > 0 else 0.0
        return 0.0
    return 0.0
