"""FWLAug on cubes of counts and labels."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from unghost.compute import Array, kernel
from unghost.training.fwlaug import Outline, RayPlan
from unghost.waveform.classes import GLASS, NOISE
from unghost.waveform.sensor import Sensor
from unghost.waveform.windows import Corner, overlap

Cubes = tuple[Array, Array]  # counts and labels
TAIL_PULSES = 3  # Further than this from any label, a bin is background.
MOST_PHOTONS = 1 << 16


def outline_cubes(cubes: Cubes, sensor: Sensor) -> Outline:
    outline = Outline(sensor, np.full(sensor.grid[:2], -1, np.float32), np.zeros(sensor.grid[:2], np.bool_))
    rows, bins = sensor.benchmark_region.rows, sensor.benchmark_region.bins
    _outline(*cubes, (rows.start, rows.stop), (bins.start, bins.stop), outline.peak, outline.glass)
    return outline


def remix_cubes(
    plan: RayPlan, frames: Sequence[Cubes], sensor: Sensor, corner: Corner, window: tuple[int, ...], rng: Generator
) -> Cubes:
    """One window of the result, with zeros where it leaves the frame."""
    counts, labels = np.zeros(window, frames[0][0].dtype), np.zeros(window, np.int8)
    inside, target = overlap(sensor.grid, corner, window)
    part, guard = RayPlan(*(field[inside[:2]].copy() for field in plan)), round(TAIL_PULSES * sensor.pulse_bins)
    for number, cubes in enumerate(frames):
        _gather(*cubes, number, part, inside[2].start, sensor.blind_bins, guard, rng, counts[target], labels[target])
    return counts, labels


@kernel
def _outline(
    counts: Array, labels: Array, rows: tuple[int, int], bins: tuple[int, int], peak: Array, glass: Array
) -> None:
    for column in range(len(counts)):
        for row in range(*rows):
            highest, top, total, moment, classes = 0.0, 0.0, 0.0, 0.0, labels[column, row]
            for at in range(*bins):
                if classes[np.uint64(at)] > NOISE:
                    glass[column, row] |= classes[at] == GLASS
                    count = float(counts[column, row, at])
                    top, total, moment = max(top, count), total + count, moment + count * at
                    if at + 1 == bins[1] or classes[at + 1] != classes[at]:
                        if top > highest:
                            highest, peak[column, row] = top, moment / total
                        top = total = moment = 0.0


@kernel
def _gather(
    counts: Array,
    labels: Array,
    number: int,
    plan: RayPlan,
    first: int,
    blind: int,
    guard: int,
    rng: Generator,
    new_counts: Array,
    new_labels: Array,
) -> None:
    """The housing's reflection stays where it is, and bins that a shift leaves empty get the ray's own background."""
    bins, length = counts.shape[2], new_counts.shape[2]
    quiet, fates = np.zeros(length, new_counts.dtype), np.empty(MOST_PHOTONS, np.bool_)
    for i, j in np.ndindex(plan.ray.shape[0], plan.ray.shape[1]):
        if plan.frame[i, j] != number:
            continue
        (column, row), shift, gain = divmod(plan.ray[i, j], counts.shape[1]), plan.shift[i, j], float(plan.gain[i, j])
        ray, classes, new, new_classes = counts[column, row], labels[column, row], new_counts[i, j], new_labels[i, j]
        housing = min(max(blind - first, 0), length)
        start = min(max(blind + shift - first, housing), length)
        stop = min(max(bins + shift - first, start), length)
        _copy(ray[first:], new[:housing])
        _copy(classes[first:], new_classes[:housing])
        _copy(ray[first + start - shift :], new[start:stop])
        _copy(classes[first + start - shift :], new_classes[start:stop])
        vacant = length - housing - (stop - start)
        _background(ray, classes, blind, guard, quiet[: length if gain < 1 else vacant])
        _copy(quiet, new[housing:start])
        _copy(quiet[start - housing :], new[stop:])
        if gain < 1:
            for at in range(start, stop):
                new_classes[at] *= new_classes[at] < NOISE or gain * new[at] >= 1
            _thin(new[start:stop], gain, rng, fates)
            _thin(quiet[vacant:], 1 - gain, rng, fates)
            for at in range(stop - start):
                new[start + at] += quiet[vacant + at]


@kernel
def _copy(source: Array, target: Array) -> None:
    for at in range(len(target)):
        target[at] = source[at]


@kernel
def _background(ray: Array, classes: Array, blind: int, guard: int, quiet: Array) -> None:
    """Fill `quiet` with bins that are far from any label, from the ray's end backwards, and round again if too few."""
    found, ahead, labelled = 0, len(ray) - 1, 2 * (len(ray) + guard)
    while found < len(quiet) and ahead + guard >= blind:
        if ahead >= 0 and classes[ahead] > NOISE:
            labelled = ahead
        if ahead + guard < len(ray) and labelled > ahead + 2 * guard:
            quiet[found], found = ray[ahead + guard], found + 1
        ahead -= 1
    for at in range(found, len(quiet)):
        quiet[at] = quiet[at - found] if found else 0


@kernel
def _thin(counts: Array, share: float, rng: Generator, fates: Array) -> None:
    """Keep each photon with this chance. A photon lasts from a rise of the counts to a fall, first in and first out.

    Thinning each bin by itself would whiten noise that the sensor correlates along the ray.
    """
    arrived = left = kept = 0
    for at in range(len(counts)):
        level = min(int(counts[at] + 0.5), MOST_PHOTONS - 1)
        while arrived - left < level:
            fates[arrived % MOST_PHOTONS] = rng.random() < share
            kept, arrived = kept + fates[arrived % MOST_PHOTONS], arrived + 1
        while arrived - left > level:
            kept, left = kept - fates[left % MOST_PHOTONS], left + 1
        counts[at] = kept
