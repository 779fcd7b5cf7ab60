"""Gather echoes into patches: a tile of rays, cut along range wherever its echoes leave a gap.

A patch is thus one piece of one surface, and costs nothing where there is only background.
"""

from typing import NamedTuple

import numpy as np

from unghost.compute import Array, kernel
from unghost.waveform.features import LEVEL, OFF_LEVEL, OFF_RANGE, OWN_FEATURES
from unghost.waveform.sensor import Sensor

# Columns of a patch table, after the means of its echoes' own features.
(
    COVER,  # echoes per ray of the tile
    STRONG,
    LEVEL_SPREAD,
    RANGE_SPREAD,
    SLOPE_LEFT,
    SLOPE_UP,
    MIDDLE_LEFT,
    MIDDLE_UP,
    SPREAD_LEFT,
    SPREAD_UP,
    BIN,
    TILE_COLUMN,
    TILE_ROW,
) = range(OWN_FEATURES, OWN_FEATURES + 13)
PATCH_FEATURES = BIN
PATCH_COLUMNS = TILE_ROW + 1

TILE_DEG = (0.8, 0.4)
CELLS_PER_PULSE = 4
GAP_CELLS, DEEPEST_CELLS = 2, 7
PRUNED = -1


class Tiling(NamedTuple):
    rows: int
    bins: int
    tile_columns: int
    tile_rows: int
    leftwards: float  # 1 if columns run to the left, else -1
    upwards: float
    pulse_bins: float


def tiling(sensor: Sensor) -> Tiling:
    steps = sensor.column_step_deg, sensor.row_step_deg
    columns, rows = (int(np.clip(round(tile / abs(step)), 1, 16)) for tile, step in zip(TILE_DEG, steps, strict=True))
    leftwards, upwards = np.sign(steps)
    return Tiling(sensor.rows, sensor.bins, columns, rows, leftwards, upwards, sensor.pulse_bins)


@kernel
def gather_patches(table: Array, clear: Array, strong: Array, tiles: Tiling, features: Array, owner: Array) -> Array:
    """The patch table of whole tile columns. Fills `owner`, each echo's patch, and its last two features.

    This is also the pruning. A patch is dropped only if it is a single faint echo, which is what background
    gives by chance; how many other patches the frame has plays no part.
    """
    per_bin = CELLS_PER_PULSE / tiles.pulse_bins
    tile_rows = (tiles.rows - 1) // tiles.tile_rows + 1
    votes = np.zeros((tile_rows, int(tiles.bins * per_bin) + GAP_CELLS + 2), np.int32)
    patches, count, first = np.empty((len(table), PATCH_COLUMNS), np.float32), 0, 0
    places = np.empty((len(table), 2), np.float32)
    tile_of_row = np.arange(tiles.rows) // tiles.tile_rows
    while first < len(table):
        tile_column = table[first].ray // (tiles.rows * tiles.tile_columns)
        column, stop = tile_column * tiles.tile_columns, first
        votes.fill(0)
        while stop < len(table) and table[stop].ray < (tile_column + 1) * tiles.rows * tiles.tile_columns:
            while table[stop].ray >= (column + 1) * tiles.rows:
                column += 1
            row = table[stop].ray - column * tiles.rows
            tile, cell = tile_of_row[row], int(table[stop].bin * per_bin)
            places[stop, 0] = ((column + 0.5) / tiles.tile_columns - tile_column - 0.5) * tiles.leftwards
            places[stop, 1] = ((row + 0.5) / tiles.tile_rows - tile - 0.5) * tiles.upwards
            votes[tile, cell] += 1 + clear[stop]
            owner[stop] = tile * votes.shape[1] + cell
            stop += 1
        count = _cut(votes, tile_column, per_bin, patches, count)
        cells = votes.reshape(-1)
        for i in range(first, stop):
            owner[i] = cells[owner[i]]
        first = stop
    _pool(table, strong, places, tiles, features, owner, patches[:count])
    return patches[:count]


@kernel
def _cut(votes: Array, tile_column: int, per_bin: float, patches: Array, count: int) -> int:
    """Start a patch for each run of occupied cells, and replace the cells' votes by its index."""
    for tile in range(len(votes)):
        cell = 0
        while cell < votes.shape[1]:
            if votes[tile, cell] == 0:
                cell += 1
                continue
            start, last, total = cell, cell, 0
            while cell - last <= GAP_CELLS and cell - start < DEEPEST_CELLS:
                total += votes[tile, cell]
                last = cell if votes[tile, cell] else last
                cell += 1
            votes[tile, start:cell] = count if total > 1 else PRUNED
            if total > 1:
                patches[count] = 0
                patches[count, BIN] = start / per_bin
                patches[count, TILE_COLUMN], patches[count, TILE_ROW] = tile_column, tile
                count += 1
    return count


@kernel
def _pool(
    table: Array, strong: Array, places: Array, tiles: Tiling, features: Array, owner: Array, patches: Array
) -> None:
    depths = np.zeros(len(patches), np.float32)
    for i in range(len(table)):
        p = owner[i]
        if p == PRUNED:
            continue
        for k in range(OWN_FEATURES):
            patches[p, k] += features[i, k]
        left, up, depth = places[i, 0], places[i, 1], (table[i].bin - patches[p, BIN]) / np.float32(tiles.pulse_bins)
        depths[p] += depth
        patches[p, COVER] += 1
        patches[p, STRONG] += strong[i]
        patches[p, LEVEL_SPREAD] += features[i, LEVEL] ** 2
        patches[p, RANGE_SPREAD] += depth * depth
        patches[p, SLOPE_LEFT] += depth * left
        patches[p, SLOPE_UP] += depth * up
        patches[p, MIDDLE_LEFT] += left
        patches[p, MIDDLE_UP] += up
        patches[p, SPREAD_LEFT] += left * left
        patches[p, SPREAD_UP] += up * up
    for p in range(len(patches)):
        count = patches[p, COVER]
        for k in range(PATCH_FEATURES):
            patches[p, k] /= count
        depth, left, up = depths[p] / count, patches[p, MIDDLE_LEFT], patches[p, MIDDLE_UP]
        patches[p, BIN] += depth * tiles.pulse_bins
        patches[p, COVER] = count / (tiles.tile_columns * tiles.tile_rows)
        patches[p, LEVEL_SPREAD] = 2 * _spread(patches[p, LEVEL_SPREAD], patches[p, LEVEL])
        patches[p, RANGE_SPREAD] = 4 * _spread(patches[p, RANGE_SPREAD], depth)
        patches[p, SLOPE_LEFT] = 20 * (patches[p, SLOPE_LEFT] - depth * left)
        patches[p, SLOPE_UP] = 20 * (patches[p, SLOPE_UP] - depth * up)
        patches[p, SPREAD_LEFT] = 4 * _spread(patches[p, SPREAD_LEFT], left)
        patches[p, SPREAD_UP] = 4 * _spread(patches[p, SPREAD_UP], up)
        patches[p, MIDDLE_LEFT], patches[p, MIDDLE_UP] = 4 * left, 4 * up
    for i in range(len(table)):
        p = owner[i]
        features[i, OFF_RANGE] = 0 if p == PRUNED else 3 * (table[i].bin - patches[p, BIN]) / tiles.pulse_bins
        features[i, OFF_LEVEL] = 0 if p == PRUNED else features[i, LEVEL] - patches[p, LEVEL]


@kernel
def _spread(mean_square: float, mean: float) -> float:
    return float(np.sqrt(max(0.0, mean_square - mean * mean)))
