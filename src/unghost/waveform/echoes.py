"""Find the echoes in each ray's histogram."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from unghost.compute import SERIAL, Array, Workers, inlined, kernel
from unghost.stages import stage
from unghost.waveform.background import Buffers, as_sum, make_buffers, mark_above, noise_floor, sum_up
from unghost.waveform.counts import check_counts, photon_size
from unghost.waveform.sensor import Region, Sensor

ECHO = np.dtype(
    [
        ("ray", np.int32),  # column * rows + row
        ("bin", np.float32),  # midway between the half-maximum crossings
        ("height", np.float32),  # photons above the floor
        ("left", np.float32),  # the half-maximum crossings, or the valley before a neighbour
        ("right", np.float32),
        ("floor", np.float32),  # the ray's background, in photons per bin
        ("sigmas", np.float32),  # how unlikely the echo is as shot noise on what surrounds it
        ("isolated", np.int32),  # 1 if it is weak, but bare floor lies on both sides and cannot explain it
    ]
)

SPLIT_SIGMAS, SPLIT_PHOTONS = 1.2, 0.6  # a margin, as in `background`
CLEAR_SIGMAS = 5.5
WIDEST_CLEAR_PULSES = 2.5  # Wider than this may be the glow of fog.
LEAST_FLOOR = 0.01
SHORT_BINS = 65_000  # Buffers of uint16 also count the bins.
VOXELS_PER_TASK = 4_000_000


@dataclass(frozen=True)
class Echoes:
    """A frame's echoes, ordered by ray and then by bin."""

    table: Array
    sensor: Sensor
    photon_size: float = 1.0

    def __len__(self) -> int:
        return len(self.table)

    def select(self, keep: Array) -> Self:
        return replace(self, table=self.table.compress(keep))

    @cached_property
    def strong(self) -> Array:
        """(N,) true where an echo is far above the valleys beside it, and shaped like the pulse."""
        widths, strong = self.table["right"] - self.table["left"], self.table["sigmas"] >= CLEAR_SIGMAS
        # A sensor file that understates the pulse must not turn every surface into fog.
        some = slice(None, None, max(1, len(self) // 4096))
        seen = np.quantile(widths[some][strong[some]], 0.25) if strong[some].any() else 0
        return np.asarray(strong & (widths <= WIDEST_CLEAR_PULSES * max(self.sensor.pulse_bins, seen)))

    def clear(self) -> Array:
        """(N,) true where an echo cannot be noise. In the dark, a few photons that stand alone are enough."""
        return np.asarray(self.strong | (self.table["isolated"] > 0))


@stage("echoes")
def find_echoes(counts: Array, sensor: Sensor, region: Region | None = None, workers: Workers = SERIAL) -> Echoes:
    """Echoes of contiguous (column, row, bin) counts. A region gives exactly the frame's echoes that lie in it."""
    photon = photon_size(counts, sensor.pulse_bins)
    spans = workers.spans(sensor.columns, VOXELS_PER_TASK // (sensor.rows * sensor.bins))
    tables = workers.map(lambda s: find_in_columns(counts[s.start : s.stop], s.start, sensor, region, photon), spans)
    return Echoes(join_tables(tables), sensor, photon)


def join_tables(tables: list[Array]) -> Array:
    # As bytes: NumPy copies structured arrays field by field, several times slower.
    return np.concatenate([table.view(np.uint8) for table in tables]).view(ECHO)


def find_in_columns(
    counts: Array, first_column: int, sensor: Sensor, region: Region | None = None, photon: float = 1.0
) -> Array:
    """The echo table of a block of whole columns, so that a frame never has to be in memory at once."""
    region = region or sensor.whole_frame
    nearest = max(region.bins.start - 0.5, sensor.blind_bins - 0.5, -sensor.range_offset_m / sensor.bin_width_m)
    check_counts(counts)
    first_bin, reach = max(0, int(sensor.blind_bins - sensor.pulse_bins / 2)), int(sensor.pulse_bins / 5)
    rows, wanted, bins = (
        (region.rows.start, region.rows.stop),
        (nearest, region.bins.stop - 0.5),
        sensor.bins - first_bin,
    )
    short = counts.dtype.kind in "ui" and counts.itemsize <= 2 and bins < SHORT_BINS
    table, count, done = np.empty(3 * len(counts) * len(region.rows) + bins, ECHO), 0, 0
    while done < len(counts) * len(region.rows):
        buffers = make_buffers(bins, reach, photon, short)
        count, done = _find(counts, first_column, rows, wanted, first_bin, buffers, table, count, done)
        if len(table) - count < bins:
            table = join_tables([table, table])
        else:
            short = False
    return table[:count]


@inlined
def _find(
    counts: Array,
    first_column: int,
    rows: tuple[int, int],
    wanted: tuple[float, float],
    first_bin: int,
    buffers: Buffers,
    table: Array,
    count: int,
    done: int,
) -> tuple[int, int]:
    """Go on from ray `done` while the table and the buffers suffice. Return the numbers of echoes and of rays done."""
    bins, (column, row) = counts.shape[2] - first_bin, divmod(done, rows[1] - rows[0])
    while column < len(counts) and len(table) - count >= bins:
        total = sum_up(counts[column, rows[0] + row, first_bin:], buffers)
        if total > buffers.most:
            break
        floor = noise_floor(buffers, bins, total)
        found = _pick_peaks(buffers, bins, int(wanted[1]) + 2 - first_bin, floor, table, count)
        for i in range(count, found):
            echo = table[i]
            echo.ray = (first_column + column) * counts.shape[1] + rows[0] + row
            echo.bin += first_bin
            echo.left += first_bin
            echo.right += first_bin
            if wanted[0] < echo.bin <= wanted[1]:
                table[count] = echo
                count += 1
        column, row = (column + 1, 0) if rows[0] + row + 1 == rows[1] else (column, row + 1)
    return count, column * (rows[1] - rows[0]) + row


@inlined
def _pick_peaks(buffers: Buffers, bins: int, wanted: int, floor: float, table: Array, count: int) -> int:
    """Append the peaks of at least the first `wanted` bins to the table, and return its new length.

    A stretch that passes the threshold reaches out to where it sinks into the floor. Within it, a peak
    counts if it stands a margin above the valleys on both sides; the ends of the stretch are always valleys.
    """
    sums, above, words, unit = buffers.sums, buffers.above, buffers.words, buffers.unit
    low, stop, i = as_sum(buffers, _floor_top(floor)), min(max(1, wanted), bins), 0
    while stop < bins and sums[stop - 1] > low:
        stop += 1
    mark_above(buffers, floor, stop)
    while i < stop:
        if words[i >> 3] == 0:
            i = (i | 7) + 1
            continue
        if not above[i]:
            i += 1
            continue
        while i > 0 and sums[i] > low:
            i -= 1
        before, peak, after = i, i, i
        while i + 1 < stop:
            i += 1
            if peak != after and sums[i] > sums[i - 1]:
                margin = SPLIT_SIGMAS * np.sqrt(sums[after] * unit) + SPLIT_PHOTONS
                if (min(sums[i], sums[peak]) - sums[after]) * unit > margin:
                    if above[peak] and peak != before:
                        count = _measure(buffers, before, peak, after, floor, table, count)
                    before, peak, after = after, i, i
            if sums[i] > sums[peak]:
                peak, after = i, i
            elif sums[i] < sums[after]:
                after = i
            if sums[i] <= low:
                break
        if above[peak] and before < peak < after:
            count = _measure(buffers, before, peak, after, floor, table, count)
        i += 1
    return count


@inlined
def _measure(buffers: Buffers, before: int, peak: int, after: int, floor: float, table: Array, count: int) -> int:
    echo, sums, unit = table[count], buffers.sums, buffers.unit
    top, half, valley = sums[peak] * unit, 0.5 * (sums[peak] + floor / unit), max(sums[before], sums[after])
    echo.left, echo.right = _crossing(sums, peak, before, half), _crossing(sums, peak, after, half)
    echo.bin = 0.5 * (echo.left + echo.right)
    if valley > half:
        # A neighbour hides one crossing: cut both flanks higher up, or the range would lean away from it.
        echo.bin = 0.5 * (_crossing(sums, peak, before, float(valley)) + _crossing(sums, peak, after, float(valley)))
    echo.sigmas = poisson_sigmas(top, max(0.5 * unit * (sums[before] + sums[after]), floor))
    echo.isolated = echo.sigmas < CLEAR_SIGMAS <= poisson_sigmas(top, floor) and valley * unit <= _floor_top(floor)
    echo.height, echo.floor = top - floor, floor
    return count + 1


@inlined
def _floor_top(floor: float) -> float:
    """Below this, a flank has sunk into the floor."""
    return float(floor + 0.5 * (np.sqrt(floor) + 1))


@kernel
def poisson_sigmas(top: float, background: float) -> float:
    """The Poisson likelihood ratio of a count, as the equally unlikely number of Gaussian sigmas."""
    mean = max(background, LEAST_FLOOR)
    return float(np.sqrt(max(0.0, 2 * (top * np.log(np.float32(top / mean)) - (top - mean)))))


@inlined
def _crossing(sums: Array, peak: int, valley: int, level: float) -> float:
    """Where the flank from the peak first falls to `level`, between bins; the valley if it never does."""
    step, i = (1 if valley > peak else -1), peak
    while i != valley:
        if sums[i + step] <= level:
            return float(i + step * (sums[i] - level) / (sums[i] - sums[i + step]))
        i += step
    return float(valley)
