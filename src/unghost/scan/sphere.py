"""Directions, in bins of nearly equal size: rows of elevation, each cut into as many columns as fit round it."""

import math
from typing import Any

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.vectors import Vector

TURN = 1 << 16  # An angle is stored as a share of its whole span, in this many steps.
FINEST_DEG, COARSEST_DEG = 0.5, 3.0
SURVEY_ROWS = 512
FILLED = 0.55
REACH = 4  # bins: how far a neighbour is looked for, across the gap between two rings
# (rows, columns), in order round the compass
STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
NEAREST = len(STEPS)


@inlined
def _turns(y: np.float32, x: np.float32) -> np.float32:
    """atan2 in turns, to a thousandth of a degree. Unlike the library's, it runs on many points at once."""
    ratio = min(abs(x), abs(y)) / (max(abs(x), abs(y)) + np.float32(1e-30))
    series = np.float32(0)
    for term in np.float32(0.0208351), np.float32(-0.085133), np.float32(0.180141), np.float32(-0.3302995):
        series = series * ratio * ratio + term
    angle = ratio * (np.float32(0.999866) + series * ratio * ratio) * np.float32(0.5 / np.pi)
    angle = np.float32(0.25) - angle if abs(y) > abs(x) else angle
    angle = np.float32(0.5) - angle if x < 0 else angle
    return -angle if y < 0 else angle


@inlined
def angles(point: Vector) -> tuple[int, int]:
    """Azimuth from -x, and elevation from -z, each from 0 to TURN - 1."""
    x, y, z, most = np.float32(point[0]), np.float32(point[1]), np.float32(point[2]), np.float32(TURN - 0.01)
    azimuth, elevation = _turns(y, x), np.float32(2) * _turns(z, np.sqrt(x * x + y * y))
    return int((azimuth + np.float32(0.5)) * most), int((elevation + np.float32(0.5)) * most)


@inlined
def bin_at(starts: Array, azimuth: Any, elevation: Any) -> tuple[int, int]:
    """The bin, and which of its 8 x 8 spots."""
    fine_row = elevation * (len(starts) - 1) >> 13
    start = starts[fine_row >> 3]
    fine_column = azimuth * (starts[(fine_row >> 3) + 1] - start) >> 13
    return start + (fine_column >> 3), (fine_row & 7) * 8 + (fine_column & 7)


@inlined
def bin_of(starts: Array, point: Vector) -> int:
    azimuth, elevation = angles(point)
    return bin_at(starts, azimuth, elevation)[0]


@kernel
def row_starts(rows: int) -> Array:
    """The first bin of each row, and then the number of bins."""
    starts = np.zeros(rows + 1, np.int64)
    for row in range(rows):
        starts[row + 1] = starts[row] + max(3, round(2 * rows * math.sin(math.pi * (row + 0.5) / rows)))
    return starts


def choose_rows(azimuth: Array, elevation: Array, most_bins: int) -> int:
    """As many rows as keep the bins in view mostly filled, and no more than `most_bins` of them."""
    seen, counts = _survey(azimuth, elevation), list[int]()
    for _ in range(5):
        counts.append(max(1, int(np.count_nonzero(seen))))
        seen = seen[::2] | seen[1::2]
        seen = seen[:, ::2] | seen[:, 1::2]
    levels, filled = np.arange(5), np.log(counts)
    share = np.maximum.accumulate(filled + levels * np.log(4))
    level = max(np.interp(share[-1] + np.log(FILLED), share, levels), np.interp(-np.log(most_bins), -filled, levels))
    return round(180 / float(np.clip(180 / SURVEY_ROWS * 2**level, FINEST_DEG, COARSEST_DEG)))


@kernel
def _survey(azimuth: Array, elevation: Array) -> Array:
    """Which directions hold a point, on an equal-area map."""
    seen = np.zeros((SURVEY_ROWS, 2 * SURVEY_ROWS), np.bool_)
    widths = np.sin(np.pi * (np.arange(SURVEY_ROWS) + 0.5) / SURVEY_ROWS) * 2 * SURVEY_ROWS / TURN
    for i in range(len(azimuth)):
        row = elevation[i] // (TURN // SURVEY_ROWS)
        seen[row, int(SURVEY_ROWS + (np.int64(azimuth[i]) - TURN // 2) * widths[row])] = True
    return seen


@kernel
def filled_neighbours(starts: Array, first: Array) -> Array:
    """(bins, 9): the first filled bin within reach along each of STEPS, then the nearest one of all; -1 for none.

    A bin is filled if first[bin] < first[bin + 1].
    """
    rows, around = len(starts) - 1, np.full((starts[-1], NEAREST + 1), -1, np.int32)
    found, line = np.empty((NEAREST + 1, 2 * rows), np.int32), np.empty(2 * (rows + REACH), np.int32)
    for row in range(rows):
        columns, found[:] = starts[row + 1] - starts[row], -1
        for reach in range(REACH, -1, -1):  # The nearer overwrites the further.
            for up in 1, -1, 0:
                other = row + reach * up
                if 0 <= other < rows and first[starts[other]] < first[starts[other + 1]] and (reach or not up):
                    _line_up(starts, first, other, line[: columns + 2 * REACH])
                    for side in 1, 3, 5, 7, 0, 4, 2, 6:
                        if STEPS[side][0] == up:
                            shifted = line[REACH + reach * STEPS[side][1] :][:columns]
                            _overlay(found[side if reach else NEAREST], shifted)
                            _overlay(found[NEAREST], shifted)
        for column in range(columns):
            for side in range(NEAREST + 1):
                around[starts[row] + column, side] = found[side, column]
    return around


@inlined
def _line_up(starts: Array, first: Array, row: int, line: Array) -> None:
    """A row's bins, -1 where empty, stretched to the columns of another and wrapped by REACH at both ends."""
    columns = len(line) - 2 * REACH
    step = ((starts[row + 1] - starts[row]) << 20) // columns
    for column in range(columns):
        index = np.uint64(starts[row] + (column * step + step // 2 >> 20))
        line[REACH + column] = index if first[index] < first[index + np.uint64(1)] else np.uint64(0xFFFFFFFF)
    for k in range(REACH):
        line[REACH - 1 - k], line[REACH + columns + k] = line[REACH + columns - 1 - k], line[REACH + k]


@inlined
def _overlay(found: Array, line: Array) -> None:
    for column in range(len(line)):
        old, new = found[column], line[column]
        found[column] = new if new >= 0 else old
