"""The passes over every bin of a ray: its running sums, its noise floor, and what stands out from that.

They run in the type of their buffers: float32, or uint16, of which twice as many fit in a vector.
"""

from typing import Any, NamedTuple

import numpy as np

from unghost.compute import Array, inlined

# A level b is exceeded by a margin of `sigmas * sqrt(b) + photons`; the constant covers the skew of small counts.
DETECT_SIGMAS, DETECT_PHOTONS = 3.0, 1.25
CLIP_SIGMAS, CLIP_PHOTONS = 3.0, 1.0
BRIGHT_PHOTONS = 5
VECTOR_BINS = 64


class Buffers(NamedTuple):
    reach: int  # bins to either side of a running sum
    unit: np.float32  # the mean, in photons, of bins that sum to 1
    most: Any  # the largest sum that the buffers hold, in a type that holds any ray's
    edged: Array
    sums: Array
    above: Array
    words: Array  # `above`, eight at a time


def make_buffers(bins: int, reach: int, photon: float, short: bool) -> Buffers:
    # A whole number of vectors long: finishing each pass bin by bin would take as long as the pass.
    length, kind = -(-bins // VECTOR_BINS) * VECTOR_BINS, np.uint16 if short else np.float32
    most, above = np.uint32(65535) if short else np.finfo(np.float32).max, np.zeros(length, np.uint8)
    edged, sums = np.zeros(length + 2 * reach, kind), np.zeros(length, kind)
    return Buffers(reach, np.float32(1 / (photon * (2 * reach + 1))), most, edged, sums, above, above.view(np.uint64))


@inlined
def sum_up(ray: Array, buffers: Buffers) -> float:
    """Fill `sums`, with zeros past the ray's end. Return what they add up to, which must not pass `most`."""
    bins, reach, edged, sums = len(ray), buffers.reach, buffers.edged, buffers.sums
    middle, wide = edged[reach:], type(buffers.most)
    total = wide(0)
    for i in range(bins):
        middle[i], total = ray[i], wide(total + wide(ray[i]))
    for i in range(reach):
        edged[i], middle[bins + i] = middle[0], middle[bins - 1]
    earliest, latest, sides = edged, middle[reach:], sums.dtype.type(reach > 0)
    for i in range(len(sums)):
        sums[i] = middle[i] + sides * (earliest[i] + latest[i])
    for shift in range(1, reach):
        earlier, later = edged[shift:], middle[reach - shift :]
        for i in range(len(sums)):
            sums[i] += earlier[i] + later[i]
    sums[bins : bins + 2 * reach] = 0
    # Near an end, the outermost bin stands in for those beyond it.
    ends = 0.0
    for i in range(1, reach):
        ends += (reach - i) * (
            float(ray[0]) + float(ray[-1]) - float(ray[min(i, bins - 1)]) - float(ray[max(0, bins - 1 - i)])
        )
    return float(total) * (2 * reach + 1) + ends


@inlined
def noise_floor(buffers: Buffers, bins: int, total: float) -> float:
    """The mean of the ray in photons, twice taken again without the bins that stand out from it."""
    length, unit = len(buffers.sums), buffers.unit
    padding = length - bins
    # A bright background never falls to zero: zeros are then padding, and would drag the floor down to them.
    if total * unit > BRIGHT_PHOTONS * bins / 2 and length - _up_to(buffers, BRIGHT_PHOTONS)[1] > bins / 2:
        padding = _up_to(buffers, 0)[1]
    floor = np.float32(total) * unit / np.float32(length - padding)
    for _ in range(2):
        total, quiet = _up_to(buffers, floor + CLIP_SIGMAS * np.sqrt(floor) + CLIP_PHOTONS)
        floor = np.float32(total) * unit / np.float32(quiet - padding)
    return float(floor)


@inlined
def mark_above(buffers: Buffers, floor: float, stop: int) -> None:
    sums, above = buffers.sums, buffers.above
    threshold = as_sum(buffers, floor + DETECT_SIGMAS * np.sqrt(floor) + DETECT_PHOTONS)
    for i in range(-(-stop // VECTOR_BINS) * VECTOR_BINS):
        above[i] = sums[i] > threshold


@inlined
def as_sum(buffers: Buffers, photons: float) -> Any:
    """A hair more, so that rounding never puts a whole sum that lies on the very level above it."""
    return buffers.sums.dtype.type(min(photons / buffers.unit * 1.000002, buffers.most))


@inlined
def _up_to(buffers: Buffers, photons: float) -> tuple[float, int]:
    """The total and the number of the sums whose mean is at most this."""
    sums, kind, limit = buffers.sums, buffers.sums.dtype.type, as_sum(buffers, photons)
    total = number = kind(0)
    for i in range(len(sums)):
        total, number = kind(total + (sums[i] if sums[i] <= limit else kind(0))), kind(number + kind(sums[i] <= limit))
    return float(total), int(number)
