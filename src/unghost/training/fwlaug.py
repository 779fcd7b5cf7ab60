"""FWLAug's two mixes, as plans that say where each ray's waveform comes from. `remix` carries a plan out."""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator

from unghost.compute import Array, kernel
from unghost.waveform.sensor import Sensor

Augmentation = Literal["none", "cutmix", "shiftmix", "fwlaug"]
Area = tuple[range, range]  # columns and rows
OWN, DONOR = 0, 1
SHIFTS_M = (-3.0, 15.0)
NEAREST_M, WIDEST_SPLAT = 0.3, 8.0


class Outline(NamedTuple):
    """What a plan needs to know of a frame, by column and row."""

    sensor: Sensor
    peak: Array  # the middle of the strongest labelled echo, in bins, or -1
    glass: Array  # whether any echo is glass


class RayPlan(NamedTuple):
    """By column and row of the result."""

    frame: Array  # OWN or DONOR
    ray: Array  # in that frame: column * rows + row
    shift: Array  # bins by which the waveform moves away
    gain: Array  # the share of its light that is left at the new range


def draw_plan(rng: Generator, kind: Augmentation, own: Outline, donor: Outline, area: Area, fading: bool) -> RayPlan:
    """`fwlaug` is one of the two mixes, with equal chance. Without `fading`, echoes keep their heights."""
    if kind == "cutmix" or (kind == "fwlaug" and rng.random() < 0.5):
        return cut_mix(rng, own, donor, area)
    return shift_mix(rng, own, donor, rng.uniform(*SHIFTS_M), fading)


def unchanged(sensor: Sensor) -> RayPlan:
    shape = sensor.grid[:2]
    rays = np.arange(math.prod(shape), dtype=np.int32).reshape(shape)
    return RayPlan(np.full(shape, OWN, np.int8), rays, np.zeros(shape, np.int32), np.ones(shape, np.float32))


def usable_area(sensor: Sensor) -> Area:
    return range(sensor.columns), sensor.benchmark_region.rows


def cut_mix(rng: Generator, own: Outline, donor: Outline, area: Area) -> RayPlan:
    """Paste one to three regions round the donor's glass into `area`. Their areas sum to a uniform share of it."""
    plan, donated, regions = unchanged(own.sensor), unchanged(donor.sensor).ray, rng.integers(1, 4)
    side = math.sqrt(rng.random() / regions)
    for _ in range(regions):
        source, target = [], []
        for middle, held, room in zip(_glass_ray(rng, donor), usable_area(donor.sensor), area, strict=True):
            size = min(max(1, int(len(room) * side)), len(held))
            start, place = (
                min(max(middle - size // 2, held.start), held.stop - size),
                rng.integers(len(room) - size + 1),
            )
            source.append(slice(start, start + size))
            target.append(slice(room.start + place, room.start + place + size))
        plan.frame[tuple(target)], plan.ray[tuple(target)] = DONOR, donated[tuple(source)]
    return plan


def shift_mix(rng: Generator, own: Outline, donor: Outline, shift_m: float, fading: bool = False) -> RayPlan:
    """Move the scene along the forward axis and project it again. The donor, laid with glass on a gap, fills the gaps.

    A ray with no labelled echo is taken to be infinitely far: it stays, unless something moves in front of it.
    """
    sensor, plan = own.sensor, unchanged(own.sensor)
    plan.ray[own.peak >= 0] = -1
    ranges = np.where(own.peak < 0, np.nan, sensor.range_m(own.peak))
    near, far = sensor.range_m(np.array([sensor.blind_bins, sensor.bins - 1]))
    steps = math.radians(sensor.column_step_deg), math.radians(sensor.row_step_deg), sensor.bin_width_m
    _reproject(ranges, sensor.azimuths(), sensor.elevations(), steps, shift_m, (max(near, NEAREST_M), far), plan)
    _close_cracks(plan)
    gaps = np.nonzero(plan.ray < 0)
    if len(gaps[0]):
        anchor = rng.integers(len(gaps[0]))
        column, row = (
            _folded(gap - gap[anchor] + middle, held)
            for gap, middle, held in zip(gaps, _glass_ray(rng, donor), usable_area(donor.sensor), strict=True)
        )
        plan.frame[gaps], plan.ray[gaps] = DONOR, column * donor.sensor.rows + row
    return plan if fading else plan._replace(gain=np.ones_like(plan.gain))


def _glass_ray(rng: Generator, frame: Outline) -> tuple[int, int]:
    """Any ray, if the frame has no glass."""
    rays = np.flatnonzero(frame.glass)
    return divmod(int(rng.choice(rays) if len(rays) else rng.integers(frame.glass.size)), frame.sensor.rows)


def _folded(places: Array, span: range) -> Array:
    """Past its edge a frame goes on as its own mirror image, so that no seam appears."""
    phase = (places - span.start) % (2 * len(span))
    return np.asarray(span.start + np.minimum(phase, 2 * len(span) - 1 - phase))


def _close_cracks(plan: RayPlan) -> None:
    """Range noise can leave a gap one ray wide in a surface. It takes its neighbour, and not the donor."""
    for fields in (plan.ray, plan.shift, plan.gain), (plan.ray.T, plan.shift.T, plan.gain.T):
        filled = fields[0] >= 0
        cracks = filled[:-2] & ~filled[1:-1] & filled[2:]
        for field in fields:
            field[1:-1][cracks] = field[:-2][cracks]


@kernel
def _reproject(
    ranges: Array,
    azimuths: Array,
    elevations: Array,
    steps: tuple[float, float, float],
    shift_m: float,
    limits: tuple[float, float],
    plan: RayPlan,
) -> None:
    """The nearest wins. What comes closer covers several rays, or its surface would crack."""
    nearest, (columns, rows) = np.full(ranges.shape, np.inf), ranges.shape
    level, up = np.cos(elevations), np.sin(elevations)
    for column in range(columns):
        forward, left = math.cos(azimuths[column]), math.sin(azimuths[column])
        for row in range(rows):
            old = ranges[column, row]
            x, y, z = old * level[row] * forward + shift_m, old * level[row] * left, old * up[row]
            new = math.sqrt(x * x + y * y + z * z)
            if not limits[0] < new < limits[1]:
                continue
            u, v = (math.atan2(y, x) - azimuths[0]) / steps[0], (math.asin(z / new) - elevations[0]) / steps[1]
            half = min(0.5 + 0.8 * max(old / new - 1, 0.0), WIDEST_SPLAT)
            for i in range(max(0, math.ceil(u - half)), min(columns, math.floor(u + half) + 1)):
                for j in range(max(0, math.ceil(v - half)), min(rows, math.floor(v + half) + 1)):
                    if new < nearest[i, j]:
                        nearest[i, j], plan.ray[i, j] = new, column * rows + row
                        plan.shift[i, j], plan.gain[i, j] = round((new - old) / steps[2]), min((old / new) ** 2, 1.0)
