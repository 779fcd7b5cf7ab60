"""The Layer-Wise Nearest Point Map: an equirectangular image whose layers show the points nearest their distances."""

import math
from typing import NamedTuple

import numpy as np

from unghost.compute import SERIAL, Array, Workers, inlined, kernel
from unghost.scan.cells import gather_cells
from unghost.scan.sphere import FILLED, TURN, angles
from unghost.scan.survey import scanner_axes
from unghost.scan.vectors import Vector, dot, length, row

FIRST_QUANTILE = 0.75  # Ghosts are far, so the layers between the first and the last are too.


class Grid(NamedTuple):
    rows: int
    columns: int
    lowest: int  # elevations, as `angles` gives them
    span: int


class LayerMap(NamedTuple):
    grid: Grid
    distances: Array  # (layers,)
    ranges: Array  # (rows, columns, layers); 0 where a pixel is empty
    holders: Array  # the point that each entry shows, or -1
    first: Array  # (rows, columns, 3): the first layer's points, with the scanner's axis as z
    entry: Array  # for each point, the flat index of the entry that labels it


def layer_map(
    xyz: Array, layers: int, columns: int, most_rows: int, multiple: int, workers: Workers = SERIAL
) -> LayerMap:
    """The rows, a multiple of `multiple`, cover the scan's band of elevation and are no finer than its rings."""
    cells, _, _ = gather_cells(xyz, None, workers)
    axes, band = scanner_axes(cells)
    lowest, highest = (np.arcsin(np.clip(band, -1, 1)) / np.pi + 0.5) * TURN
    rows = min(most_rows, np.pi * (highest - lowest) / TURN / max(cells.pitch / FILLED, 2 * np.pi / columns))
    grid = Grid(max(1, round(rows / multiple)) * multiple, columns, int(lowest), int(highest - lowest) + 1)
    distances = np.quantile(cells.table["range_m"], [0, *np.linspace(FIRST_QUANTILE, 1, layers - 1)[:-1], 1])
    distances[[0, -1]] *= 0.9, 1.1  # beyond every point, of which a cell is a mean
    return LayerMap(grid, distances, *project(xyz, axes[::-1].copy(), grid, distances))


def in_intervals(nearest: LayerMap, xyz: Array) -> LayerMap:
    """The naive map that the paper sets against its own: equal intervals of range, each showing its nearest point."""
    layers, ranges = len(nearest.distances), np.linalg.norm(xyz.astype(np.float64), axis=1)
    step = np.quantile(ranges, 0.99) / layers
    entry = (nearest.entry // layers * layers + np.minimum(ranges // step, layers - 1)).astype(np.int32)
    order = np.argsort(ranges)
    filled, first = np.unique(entry[order], return_index=True)
    holders = np.full(nearest.holders.shape, -1)
    holders.flat[filled] = order[first]
    shown = np.where(holders < 0, 0, ranges[holders])
    return nearest._replace(distances=(np.arange(layers) + 0.5) * step, ranges=shown, holders=holders, entry=entry)


@inlined
def pixel_of(grid: Grid, point: Vector) -> tuple[int, int]:
    """The row, which may lie outside the image, and the column."""
    azimuth, elevation = angles(point)
    return math.floor((elevation - grid.lowest) * grid.rows / grid.span), azimuth * grid.columns // TURN


@kernel
def project(xyz: Array, axes: Array, grid: Grid, distances: Array) -> tuple[Array, Array, Array, Array]:
    """The last four fields of a LayerMap. A point is labelled by the layer that shows the range nearest to its own."""
    shape = (grid.rows, grid.columns, len(distances))
    ranges, holders, entry = np.zeros(shape), np.full(shape, -1, np.int64), np.empty(len(xyz), np.int32)
    first = np.zeros((grid.rows, grid.columns, 3))
    for i in range(len(xyz)):
        range_m = length(row(xyz, i))
        point = dot(row(xyz, i), row(axes, 0)), dot(row(xyz, i), row(axes, 1)), dot(row(xyz, i), row(axes, 2))
        v, u = pixel_of(grid, point)
        v = min(max(v, 0), grid.rows - 1)
        entry[i] = v * grid.columns + u
        for layer, distance in enumerate(distances):
            held = ranges[v, u, layer]
            if holders[v, u, layer] < 0 or (abs(range_m - distance), range_m) < (abs(held - distance), held):
                ranges[v, u, layer], holders[v, u, layer] = range_m, i
                if layer == 0:
                    first[v, u, 0], first[v, u, 1], first[v, u, 2] = point
    for i in range(len(xyz)):
        range_m, (v, u), best, least = length(row(xyz, i)), divmod(entry[i], grid.columns), 0, (np.inf, np.inf)
        for layer, distance in enumerate(distances):
            miss = abs(ranges[v, u, layer] - range_m), abs(distance - range_m)
            if miss < least:
                best, least = layer, miss
        entry[i] = entry[i] * len(distances) + best
    return ranges, holders, first, entry
