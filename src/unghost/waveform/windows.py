"""The input of the paper's network: windows of raw counts, cut into patches and pruned by intensity."""

from itertools import product
from typing import NamedTuple

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.waveform.curves import Curve, curve_codes
from unghost.waveform.sensor import Region, Sensor

Corner = tuple[int, ...]


class Window(NamedTuple):
    """Each is (columns, rows, bins). Where a window leaves its cube, it holds zeros."""

    corner: Corner
    grid: tuple[int, ...]  # patches along each axis
    patch: tuple[int, ...]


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
    in_cube, in_window = overlap(cube.shape, corner, window)
    values = np.zeros(window, cube.dtype)
    values[in_window] = cube[in_cube]
    return values


def keep_brightest(cube: Array, window: Window, count: int, curve: Curve) -> Array:
    """Indices, in curve order, of so many patches with the highest counts.

    Counts are small integers and tie often. The lower index is pruned first, here on the host for every device.
    """
    kept = np.argsort(_maxima(cube, window).ravel(), kind="stable")[-count:]
    return kept[np.argsort(curve_codes(window.grid, curve).ravel()[kept])].astype(np.int64)


@kernel
def _maxima(cube: Array, window: Window) -> Array:
    corner, grid, patch = window
    maxima, line = np.zeros((grid[0], grid[1], grid[2]), cube.dtype), np.empty(grid[2] * patch[2], cube.dtype)
    first, stop = max(0, corner[2]), min(cube.shape[2], corner[2] + len(line))
    inside = line[first - corner[2] : stop - corner[2]]
    for c, r in np.ndindex(grid[0], grid[1]):
        left, top, line[:] = corner[0] + c * patch[0], corner[1] + r * patch[1], 0
        for column in range(max(0, left), min(cube.shape[0], left + patch[0])):
            for row in range(max(0, top), min(cube.shape[1], top + patch[1])):
                _raise(inside, cube[column, row, first:stop])
        for b in range(grid[2]):
            for at in range(b * patch[2], (b + 1) * patch[2]):
                maxima[c, r, b] = max(maxima[c, r, b], line[at])
    return maxima


@inlined
def _raise(line: Array, ray: Array) -> None:
    for at in range(len(line)):
        line[at] = max(line[at], ray[at])


@inlined
def _box(shape: tuple[int, ...], window: Window, index: int) -> tuple[int, int, tuple[int, int, int]]:
    """The part of a patch that lies in the cube: its first voxel in the cube and in the patch, and its size."""
    corner, grid, patch = window
    left = corner[0] + index // (grid[1] * grid[2]) * patch[0]
    top, near = corner[1] + index // grid[2] % grid[1] * patch[1], corner[2] + index % grid[2] * patch[2]
    c, r, b = max(0, left), max(0, top), max(0, near)
    size = min(left + patch[0], shape[0]) - c, min(top + patch[1], shape[1]) - r, min(near + patch[2], shape[2]) - b
    return (c * shape[1] + r) * shape[2] + b, ((c - left) * patch[1] + r - top) * patch[2] + b - near, size


@inlined
def _copy(
    source: Array, start: int, outer: tuple[int, ...], target: Array, to: int, inner: tuple[int, ...], size: Corner
) -> None:
    """A box, between flattened arrays of the shapes `outer` and `inner`."""
    for c in range(size[0]):
        for r in range(size[1]):
            first, place = start + (c * outer[1] + r) * outer[2], to + (c * inner[1] + r) * inner[2]
            for b in range(size[2]):  # Unsigned indices need no test for counting from the end.
                target[np.uint64(place + b)] = source[np.uint64(first + b)]


@kernel
def cut_patches(cube: Array, window: Window, kept: Array, patches: Array) -> None:
    """Fill (len(kept), voxels) from a contiguous cube."""
    flat = cube.reshape(-1)
    for k, index in enumerate(kept):
        in_cube, in_patch, size = _box(cube.shape, window, index)
        if size != window.patch:
            patches[k] = 0
        _copy(flat, in_cube, cube.shape, patches[k], in_patch, window.patch, size)


@kernel
def paste_patches(cube: Array, window: Window, kept: Array, patches: Array) -> None:
    """Put back what `cut_patches` takes."""
    flat = cube.reshape(-1)
    for k, index in enumerate(kept):
        in_cube, in_patch, size = _box(cube.shape, window, index)
        _copy(patches[k], in_patch, window.patch, flat, in_cube, cube.shape, size)


@kernel
def echoes_in(table: Array, rows: int, window: Window, kept: Array) -> tuple[Array, Array]:
    """The echoes whose centres lie in the kept patches, and each one's voxel, counted through all of those."""
    corner, grid, patch = window
    slots = np.full(grid[0] * grid[1] * grid[2], -1)
    slots[kept] = np.arange(len(kept))
    along = np.arange(grid[2] * patch[2])
    stretches, steps = along // patch[2], along % patch[2]
    found, voxels, count, i = np.empty(len(table), np.int64), np.empty(len(table), np.int64), 0, 0
    for column in range(grid[0] * patch[0]):
        for row in range(max(0, -corner[1]), min(grid[1] * patch[1], rows - corner[1])):
            ray, tube = (corner[0] + column) * rows + corner[1] + row, column // patch[0] * grid[1] + row // patch[1]
            while i < len(table) and table[i].ray <= ray:
                at = int(np.rint(table[i].bin)) - corner[2]
                inside = table[i].ray == ray and 0 <= at < len(along)
                slot = slots[tube * grid[2] + stretches[at]] if inside else -1
                if slot >= 0:
                    line = (slot * patch[0] + column % patch[0]) * patch[1] + row % patch[1]
                    found[count], voxels[count], count = i, line * patch[2] + steps[at], count + 1
                i += 1
    return found[:count], voxels[:count]
