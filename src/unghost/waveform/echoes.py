"""Find the echoes in each ray's histogram."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from unghost.compute import SERIAL, Array, Workers, kernel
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

# A level b is exceeded by a margin of `sigmas * sqrt(b) + photons`; the constant covers the skew of small counts.
DETECT_SIGMAS, DETECT_PHOTONS = 3.0, 1.25
SPLIT_SIGMAS, SPLIT_PHOTONS = 1.2, 0.6
CLIP_SIGMAS, CLIP_PHOTONS = 3.0, 1.0
CLEAR_SIGMAS = 5.5
WIDEST_CLEAR_PULSES = 2.5  # Wider than this may be the glow of fog.
LEAST_FLOOR = 0.01
BRIGHT_PHOTONS = 5
VECTOR_BINS = 64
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
    return _find(
        counts,
        first_column,
        (region.rows.start, region.rows.stop),
        (nearest, region.bins.stop - 0.5),
        max(0, int(sensor.blind_bins - sensor.pulse_bins / 2)),
        int(sensor.pulse_bins / 5),
        np.float32(1 / photon),
    )


@kernel
def _find(
    counts: Array,
    first_column: int,
    rows: tuple[int, int],
    wanted: tuple[float, float],
    first_bin: int,
    reach: int,
    scale: np.float32,
) -> Array:
    bins = counts.shape[2] - first_bin
    # Buffers are a whole number of vectors long: finishing each pass bin by bin would take as long as the pass.
    length = -(-bins // VECTOR_BINS) * VECTOR_BINS
    edged, weights = np.zeros(length + 2 * reach, np.float32), np.zeros(length, np.float32)
    weights[:bins] = scale / np.float32(2 * reach + 1)
    buffer, above = np.empty(length, np.float32), np.zeros(length, np.uint8)
    smooth, words = buffer[:bins], above.view(np.uint64)
    table, count = np.empty(3 * len(counts) * (rows[1] - rows[0]) + bins, ECHO), 0
    for column in range(len(counts)):
        for row in range(*rows):
            if len(table) - count < bins:
                table = np.concatenate((table, table))
            _smooth(counts[column, row, first_bin:], reach, weights, edged, buffer)
            floor = _noise_floor(buffer, bins)
            threshold = np.float32(floor + DETECT_SIGMAS * np.sqrt(floor) + DETECT_PHOTONS)
            for i in range(length):
                above[i] = buffer[i] > threshold
            found = _pick_peaks(smooth, above, words, floor, table, count)
            for i in range(count, found):
                echo = table[i]
                echo.ray = (first_column + column) * counts.shape[1] + row
                echo.bin += first_bin
                echo.left += first_bin
                echo.right += first_bin
                if wanted[0] < echo.bin <= wanted[1]:
                    table[count] = echo
                    count += 1
    return table[:count]


@kernel
def _smooth(ray: Array, reach: int, weights: Array, edged: Array, buffer: Array) -> None:
    """Fill the buffer with the running mean of the ray, in photons, and with zeros past its end."""
    bins, middle = len(ray), edged[reach:]
    for i in range(bins):
        middle[i] = ray[i]
    for i in range(reach):
        edged[i], middle[bins + i] = middle[0], middle[bins - 1]
    for i in range(len(buffer)):
        buffer[i] = middle[i]
    for shift in range(reach):
        earlier, later = edged[shift:], middle[reach - shift :]
        for i in range(len(buffer)):
            buffer[i] += earlier[i] + later[i]
    for i in range(len(buffer)):
        buffer[i] *= weights[i]


@kernel
def _noise_floor(buffer: Array, bins: int) -> float:
    """The mean of the ray, twice taken again without the bins that stand out from it."""
    total, bright = np.float32(0), np.float32(0)
    for i in range(len(buffer)):
        total += buffer[i]
        bright += np.float32(buffer[i] > np.float32(BRIGHT_PHOTONS))
    # A bright background never falls to zero: zeros are then padding, and would drag the floor down to them.
    padding = (buffer == 0).sum() if bright > bins / 2 else len(buffer) - bins
    floor = total / np.float32(len(buffer) - padding)
    for _ in range(2):
        limit = np.float32(floor + CLIP_SIGMAS * np.sqrt(floor) + CLIP_PHOTONS)
        total, quiet = np.float32(0), np.float32(0)
        for i in range(len(buffer)):
            is_quiet = np.float32(buffer[i] <= limit)
            total += buffer[i] * is_quiet
            quiet += is_quiet
        floor = total / (quiet - np.float32(padding))
    return float(floor)


@kernel
def _pick_peaks(smooth: Array, above: Array, words: Array, floor: float, table: Array, count: int) -> int:
    """Append the ray's peaks to the table and return its new length.

    A stretch that passes the threshold reaches out to where it sinks into the floor. Within it, a peak
    counts if it stands a margin above the valleys on both sides; the ends of the stretch are always valleys.
    """
    bins, low = len(smooth), _floor_top(floor)
    i = 0
    while i < bins:
        if words[i >> 3] == 0:
            i = (i | 7) + 1
            continue
        if not above[i]:
            i += 1
            continue
        while i > 0 and smooth[i] > low:
            i -= 1
        before, peak, after = i, i, i
        while i + 1 < bins:
            i += 1
            if peak != after and smooth[i] > smooth[i - 1]:
                margin = SPLIT_SIGMAS * np.sqrt(smooth[after]) + SPLIT_PHOTONS
                if min(smooth[i], smooth[peak]) - smooth[after] > margin:
                    if above[peak] and peak != before:
                        count = _measure(smooth, before, peak, after, floor, table, count)
                    before, peak, after = after, i, i
            if smooth[i] > smooth[peak]:
                peak, after = i, i
            elif smooth[i] < smooth[after]:
                after = i
            if smooth[i] <= low:
                break
        if above[peak] and before < peak < after:
            count = _measure(smooth, before, peak, after, floor, table, count)
        i += 1
    return count


@kernel
def _measure(smooth: Array, before: int, peak: int, after: int, floor: float, table: Array, count: int) -> int:
    echo, top = table[count], smooth[peak]
    half = 0.5 * (top + floor)
    echo.left, echo.right = _crossing(smooth, peak, before, half), _crossing(smooth, peak, after, half)
    echo.bin = 0.5 * (echo.left + echo.right)
    valley = max(smooth[before], smooth[after])
    if valley > half:
        # A neighbour hides one crossing: cut both flanks higher up, or the range would lean away from it.
        echo.bin = 0.5 * (_crossing(smooth, peak, before, valley) + _crossing(smooth, peak, after, valley))
    echo.sigmas = poisson_sigmas(top, max(0.5 * (smooth[before] + smooth[after]), floor))
    echo.isolated = echo.sigmas < CLEAR_SIGMAS <= poisson_sigmas(top, floor) and valley <= _floor_top(floor)
    echo.height, echo.floor = top - floor, floor
    return count + 1


@kernel
def _floor_top(floor: float) -> float:
    """Below this, a flank has sunk into the floor."""
    return float(floor + 0.5 * (np.sqrt(floor) + 1))


@kernel
def poisson_sigmas(top: float, background: float) -> float:
    """The Poisson likelihood ratio of a count, as the equally unlikely number of Gaussian sigmas."""
    mean = max(background, LEAST_FLOOR)
    return float(np.sqrt(max(0.0, 2 * (top * np.log(np.float32(top / mean)) - (top - mean)))))


@kernel
def _crossing(smooth: Array, peak: int, valley: int, level: float) -> float:
    """Where the flank from the peak first falls to `level`, between bins; the valley if it never does."""
    step, i = (1 if valley > peak else -1), peak
    while i != valley:
        if smooth[i + step] <= level:
            return float(i + step * (smooth[i] - level) / (smooth[i] - smooth[i + step]))
        i += step
    return float(valley)
