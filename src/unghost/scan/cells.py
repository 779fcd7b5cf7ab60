"""A scan boiled down to cells: the points of one direction bin and one shell of range.

Every sum is in integers, so that the order of the points cannot change a cell.
"""

from typing import NamedTuple

import numpy as np

from unghost.compute import SERIAL, Array, Workers, inlined, kernel
from unghost.scan.sphere import angles, bin_at, choose_rows, filled_neighbours, row_starts
from unghost.scan.vectors import length, place, row

CELL = np.dtype(
    [
        *((name, np.float32) for name in ("x", "y", "z", "range_m")),
        *((name, np.float32) for name in ("nx", "ny", "nz")),  # faces the scanner
        ("flat", np.float32),  # 1 if all its neighbours lie in its plane; 0 if it has no normal
        ("extent_m", np.float32),  # how far from its middle the cell speaks for its surface
        ("brightness", np.float32),
        ("spots", np.uint64),  # a bit for each part of the bin that holds a point
        ("points", np.int32),
        ("spokesman", np.int32),  # one of its points, chosen by position
        ("bin", np.int32),
        ("segment", np.int32),
    ],
    align=True,
)
NEAREST_M, FURTHEST_M = 0.0625, 4096.0  # 16 octaves of 16 shells
SHELL_WORDS = 4
STEPS_PER_M = 4096
POINTS_PER_BIN, FEWEST_BINS, MOST_BINS = 8, 22_000, 100_000
SPAN = 1 << 20


class Cells(NamedTuple):
    table: Array  # CELL records, by bin and then by range
    first: Array  # each bin's first cell, and then the number of cells
    around: Array  # see `filled_neighbours`
    starts: Array  # see `row_starts`
    pitch: float  # radians across a bin


def gather_cells(xyz: Array, intensity: Array | None, workers: Workers = SERIAL) -> tuple[Cells, Array, Array]:
    """Cells of (N, 3) float32 points in range of the scanner; each point's cell; and its spot in the cell's bin.

    A cell's brightness is its spokesman's intensity.
    """
    azimuth, elevation, shell = (
        np.empty(len(xyz), np.uint16),
        np.empty(len(xyz), np.uint16),
        np.empty(len(xyz), np.uint8),
    )
    spans = [slice(span.start, span.stop) for span in workers.spans(len(xyz), SPAN)]
    workers.map(lambda part: _polar(xyz[part].ravel(), azimuth[part], elevation[part], shell[part]), spans)
    starts = row_starts(choose_rows(azimuth, elevation, min(max(len(xyz) // POINTS_PER_BIN, FEWEST_BINS), MOST_BINS)))
    owner, spot = np.empty(len(xyz), np.int32), np.empty(len(xyz), np.uint8)
    first = _number_cells(starts, azimuth, elevation, shell, owner, spot)
    table = np.zeros(first[-1], CELL)
    _fill(table, first, xyz, np.zeros(0, np.float32) if intensity is None else intensity, owner, spot)
    return Cells(table, first, filled_neighbours(starts, first), starts, np.pi / (len(starts) - 1)), owner, spot


@inlined
def bits_set(word: np.uint64) -> int:
    word = word - (word >> np.uint64(1) & np.uint64(0x5555555555555555))
    word = (word & np.uint64(0x3333333333333333)) + (word >> np.uint64(2) & np.uint64(0x3333333333333333))
    word = (word + (word >> np.uint64(4))) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return np.int64(word * np.uint64(0x0101010101010101) >> np.uint64(56))  # type: ignore[return-value]


@kernel
def _polar(flat: Array, azimuth: Array, elevation: Array, shell: Array) -> None:
    for i in range(len(azimuth)):
        x, y, z = flat[3 * i], flat[3 * i + 1], flat[3 * i + 2]
        azimuth[i], elevation[i] = angles((x, y, z))
        # A float's exponent and its first four bits are a logarithm that is good enough to cut shells with.
        octaves = np.float32(np.sqrt(x * x + y * y + z * z) * np.float32(1 / NEAREST_M)).view(np.int32)
        shell[i] = min(max((octaves >> 19) - (127 << 4), 0), 255)


@kernel
def _number_cells(starts: Array, azimuth: Array, elevation: Array, shell: Array, owner: Array, spot: Array) -> Array:
    occupied, one = np.zeros(starts[-1] * SHELL_WORDS, np.uint64), np.uint64(1)
    for i in range(len(owner)):
        index, spot[i] = bin_at(starts, np.int64(azimuth[i]), np.int64(elevation[i]))
        owner[i] = index * SHELL_WORDS + (shell[i] >> 6)
        occupied[owner[i]] |= one << np.uint64(shell[i] & 63)
    before = np.zeros(len(occupied) + 1, np.int32)
    for word in range(len(occupied)):
        before[word + 1] = before[word] + bits_set(occupied[word])
    for i in range(len(owner)):
        owner[i] = before[owner[i]] + bits_set(occupied[owner[i]] & (one << np.uint64(shell[i] & 63)) - one)
    return before[::SHELL_WORDS].copy()


@kernel
def _fill(table: Array, first: Array, xyz: Array, intensity: Array, owner: Array, spot: Array) -> None:
    sums = np.zeros((len(table), 4), np.int64)  # of x, y and z; and the highest lot drawn
    for i in range(len(owner)):
        cell, lot = table[owner[i]], 0
        for k in range(3):
            steps = int(np.rint(xyz[i, k] * np.float32(STEPS_PER_M)))
            sums[owner[i], k] += steps
            lot = (lot + steps) * 2654435761 & 0xFFFFFFF
        brightness = intensity[i] if len(intensity) else np.float32(0)
        if cell.points == 0 or (lot, brightness) > (sums[owner[i], 3], cell.brightness):
            cell.spokesman, cell.brightness, sums[owner[i], 3] = i, brightness, lot
        cell.points += 1
        cell.spots |= np.uint64(1) << np.uint64(spot[i])
    for index in range(len(first) - 1):
        for i in range(first[index], first[index + 1]):
            cell, (x, y, z) = table[i], row(sums, i)
            scale = 1 / (cell.points * STEPS_PER_M)
            cell.x, cell.y, cell.z, cell.bin = x * scale, y * scale, z * scale, index
            cell.range_m = length(place(cell))
