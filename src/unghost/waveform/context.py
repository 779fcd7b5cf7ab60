"""What surrounds a patch: at its range, before it and behind it, in windows from one tile to most of the view.

A ghost looks like any other surface from close by. These sums give a small network the wide view for free.
"""

import numpy as np

from unghost.compute import Array, kernel
from unghost.waveform.features import AHEAD, BEHIND, LEVEL
from unghost.waveform.patches import COVER, TILE_COLUMN, TILE_ROW

WINDOWS = np.array([(0, 0), (1, 2), (4, 6), (14, 24)])  # tiles to either side, as (columns, rows)
SLABS = 40
NEAREST_M, FARTHEST_M = 1.0, 100.0
PER_ZONE = 5
CONTEXT_FEATURES = len(WINDOWS) * 3 * PER_ZONE


def range_slabs(range_m: Array) -> Array:
    """Slabs of equal ratio, each 12% deeper than the last."""
    share = np.log(np.maximum(range_m, NEAREST_M) / NEAREST_M) / np.log(FARTHEST_M / NEAREST_M)
    return np.asarray(np.minimum(share * SLABS, SLABS - 1), np.int32)


@kernel
def summed_volume(patches: Array, slabs: Array) -> Array:
    """Running sums over (tile column, tile row, slab) of cover, and of cover times LEVEL, AHEAD, BEHIND and slab."""
    columns, rows = int(patches[:, TILE_COLUMN].max()) + 1, int(patches[:, TILE_ROW].max()) + 1
    volume = np.zeros((columns + 1, rows + 1, (SLABS + 1) * PER_ZONE), np.float32)
    for p in range(len(patches)):
        c, r, at = int(patches[p, TILE_COLUMN]) + 1, int(patches[p, TILE_ROW]) + 1, (slabs[p] + 1) * PER_ZONE
        cover = patches[p, COVER]
        volume[c, r, at] += cover
        volume[c, r, at + 1] += cover * patches[p, LEVEL]
        volume[c, r, at + 2] += cover * patches[p, AHEAD]
        volume[c, r, at + 3] += cover * patches[p, BEHIND]
        volume[c, r, at + 4] += cover * slabs[p]
    down = np.empty(volume.shape[2], np.float32)
    for c in range(1, columns + 1):
        down.fill(0)
        for r in range(1, rows + 1):
            here, beside = volume[c, r], volume[c - 1, r]
            for k in range(len(here) - PER_ZONE):
                here[k + PER_ZONE] += here[k]
            for k in range(len(here)):
                down[k] += here[k]
                here[k] = down[k] + beside[k]
    return volume


@kernel
def describe_context(patches: Array, slabs: Array, volume: Array, corner: tuple[int, int], features: Array) -> None:
    """For each window and zone: how much is there, how it shares rays, and its level and range against ours."""
    edges, sums = np.empty(4, np.int64), np.empty((4, PER_ZONE), np.float32)
    for p in range(len(patches)):
        column, row = int(patches[p, TILE_COLUMN]), int(patches[p, TILE_ROW])
        for w in range(len(WINDOWS)):
            c0, c1 = max(corner[0], column - WINDOWS[w, 0]), min(volume.shape[0] - 1, column + WINDOWS[w, 0] + 1)
            r0, r1 = max(corner[1], row - WINDOWS[w, 1]), min(volume.shape[1] - 1, row + WINDOWS[w, 1] + 1)
            slack = min(w, 1)
            edges[0], edges[1], edges[2], edges[3] = 0, max(0, slabs[p] - slack), slabs[p] + slack + 1, SLABS
            for e in range(4):
                for k in range(PER_ZONE):
                    at = min(edges[e], SLABS) * PER_ZONE + k
                    sums[e, k] = volume[c1, r1, at] - volume[c0, r1, at] - volume[c1, r0, at] + volume[c0, r0, at]
            area = np.float32((c1 - c0) * (r1 - r0))
            for zone in range(3):
                at, cover = (3 * w + zone) * PER_ZONE, max(np.float32(0), sums[zone + 1, 0] - sums[zone, 0])
                # The constant fades the means of a nearly empty zone, and with them the rounding of the sums.
                weight = np.float32(1) / (cover + np.float32(0.1))
                features[p, at] = 2 * np.sqrt(cover / area)
                features[p, at + 1] = (sums[zone + 1, 1] - sums[zone, 1] - cover * patches[p, LEVEL]) * weight
                features[p, at + 2] = (sums[zone + 1, 2] - sums[zone, 2]) * weight
                features[p, at + 3] = (sums[zone + 1, 3] - sums[zone, 3]) * weight
                features[p, at + 4] = (sums[zone + 1, 4] - sums[zone, 4] - cover * slabs[p]) * weight / 4
