"""The input of the paper's network: windows of raw counts, cut into patches and pruned by intensity."""

from itertools import product

import numpy as np

from unghost.compute import Array
from unghost.waveform.curves import Curve, curve_codes
from unghost.waveform.sensor import Region, Sensor

Corner = tuple[int, ...]


def window_corners(sensor: Sensor, region: Region, window: tuple[int, ...]) -> list[Corner]:
    """Windows that cover the region without overlap. They line up with those that a model is trained on."""
    anchor = sensor.benchmark_region
    spans = zip(_extent(sensor, region), _extent(sensor, anchor), window, strict=True)
    return list(product(*(range(s.start - (s.start - a.start) % size, s.stop, size) for s, a, size in spans)))


def random_corner(sensor: Sensor, window: tuple[int, ...], rng: np.random.Generator) -> Corner:
    spans = zip(_extent(sensor, sensor.benchmark_region), window, strict=True)
    return tuple(int(rng.integers(span.start, max(span.start, span.stop - size) + 1)) for span, size in spans)


def _extent(sensor: Sensor, region: Region) -> tuple[range, range, range]:
    return range(sensor.columns), region.rows, region.bins


def overlap(shape: tuple[int, ...], corner: Corner, window: tuple[int, ...]) -> tuple[tuple[slice, ...], ...]:
    """The part of a window that lies in a cube: as slices of the cube, and as slices of the window."""
    inside = [slice(max(0, c), min(n, c + size)) for n, c, size in zip(shape, corner, window, strict=True)]
    return tuple(inside), tuple(slice(s.start - c, s.stop - c) for s, c in zip(inside, corner, strict=True))


def cut_window(cube: Array, corner: Corner, window: tuple[int, ...]) -> Array:
    """With zeros where it leaves the cube."""
    in_cube, in_window = overlap(cube.shape, corner, window)
    values = np.zeros(window, cube.dtype)
    values[in_window] = cube[in_cube]
    return values


def cut_patches(window: Array, patch: tuple[int, ...]) -> Array:
    """(patches, voxels), in the order of the grid."""
    split = [n for size, step in zip(window.shape, patch, strict=True) for n in (size // step, step)]
    return window.reshape(split).transpose(0, 2, 4, 1, 3, 5).reshape(-1, int(np.prod(patch)))


def join_patches(patches: Array, grid: tuple[int, ...], patch: tuple[int, ...]) -> Array:
    """The window that `cut_patches` took apart."""
    return patches.reshape(*grid, *patch).transpose(0, 3, 1, 4, 2, 5).reshape(np.multiply(grid, patch))


def keep_brightest(patches: Array, grid: tuple[int, ...], prune_ratio: float, curve: Curve) -> Array:
    """Indices, in curve order, of the patches that survive pruning by their highest count.

    Counts are small integers and tie often. The lower index is pruned first, here on the host for every device.
    """
    pruned = min(round(len(patches) * prune_ratio), len(patches) - 1)
    kept = np.argsort(patches.max(axis=1), kind="stable")[pruned:]
    return kept[np.argsort(curve_codes(grid, curve).ravel()[kept])]
