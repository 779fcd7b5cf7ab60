"""What `raypath` takes from a layer map: normals of the first layer, each pixel's reflected ray, and features."""

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.layers import Grid, LayerMap, pixel_of
from unghost.scan.segments import add_moments, fit_plane
from unghost.scan.vectors import Vector, clip, cross, dot, length, plus, reflect, row, scaled, unit

LAYER_FEATURES = 10
LONE_SPAN_M, LEAST_SPAN_M = 8.0, 0.3  # With one return there is no interval to sample, so a fixed span is.
OUTSIDE = 2.0


def raypath_inputs(layers: LayerMap, facing: Array, samples: int) -> tuple[Array, Array, Array]:
    """(rows, columns, layers, LAYER_FEATURES) features, and for every second pixel each way, its path and misses."""
    return _features(layers.ranges, layers.first, facing), *reflected_paths(
        layers.grid, layers.ranges, layers.first, facing, samples
    )


def tilted(normals: Array, noise_deg: float, outliers: float) -> Array:
    """Each normal turned by up to `noise_deg`, or for a share of them by 30 to 50 degrees. Zeros stay zero."""
    rng, shape = np.random.default_rng(0), (*normals.shape[:-1], 1)
    aside = np.cross(normals, rng.normal(size=normals.shape))
    aside /= np.linalg.norm(aside, axis=-1, keepdims=True) + 1e-12
    degrees = np.where(rng.random(shape) < outliers, rng.uniform(30, 50, shape), rng.uniform(0, noise_deg, shape))
    return np.asarray(normals * np.cos(np.radians(degrees)) + aside * np.sin(np.radians(degrees)))


@inlined
def _beside(first: Array, v: int, u: int, down: int, right: int) -> Vector:
    """A neighbouring pixel's point, or the pixel's own if there is none."""
    other = row(first[min(max(v + down, 0), len(first) - 1)], (u + right) % first.shape[1])
    return other if length(other) > 0 else row(first[v], u)


@kernel
def first_normals(first: Array, pca: bool) -> Array:
    """Facing the scanner: from the depth gradient, or by PCA of the points round each that are near it in space."""
    normals, moments = np.zeros_like(first), np.empty((4, 4))
    for v in range(first.shape[0]):
        for u in range(first.shape[1]):
            point = row(first[v], u)
            if length(point) == 0:
                continue
            along = plus(_beside(first, v, u, 0, 1), _beside(first, v, u, 0, -1), -1.0)
            normal = unit(
                plus(cross(plus(_beside(first, v, u, 1, 0), _beside(first, v, u, -1, 0), -1.0), along), point, -1e-9)
            )
            if pca:
                moments[:] = 0
                for k in range(15):
                    way = plus(_beside(first, v, u, k // 5 - 1, k % 5 - 2), point, -1.0)
                    add_moments(moments, way, 1.0 * (length(way) < 0.15 * length(point)))
                for _ in range(3):
                    normal = fit_plane(moments, normal, 0.003)[1]
            normals[v, u, 0], normals[v, u, 1], normals[v, u, 2] = scaled(
                normal, -1.0 if dot(normal, point) > 0 else 1.0
            )
    return normals


@kernel
def reflected_paths(grid: Grid, ranges: Array, first: Array, normals: Array, samples: int) -> tuple[Array, Array]:
    """Sample hit + t * reflected ray, for t up to the last return's range beyond the first.

    Return each sample's (row, column), and its miss: the log of its range over the nearest that the map shows there.
    """
    shape = (grid.rows // 2, grid.columns // 2, samples)
    pixels, misses = np.empty((*shape, 2), np.int64), np.full(shape, OUTSIDE, np.float32)
    for v in range(0, grid.rows, 2):
        for u in range(0, grid.columns, 2):
            hit = row(first[v], u)
            span = ranges[v, u].max() - length(hit)
            onwards = scaled(reflect(unit(hit), row(normals[v], u), 0.0), span if span > LEAST_SPAN_M else LONE_SPAN_M)
            for k in range(samples):
                sample = plus(hit, onwards, (k + 1) / samples)
                y, x = pixel_of(grid, sample) if length(hit) > 0 else (v, u)
                pixels[v // 2, u // 2, k, 0], pixels[v // 2, u // 2, k, 1] = min(max(y, 0), grid.rows - 1), x
                for layer in range(ranges.shape[2] if 0 <= y < grid.rows else 0):
                    if ranges[y, x, layer] == 0:
                        continue
                    miss = clip(4 * np.log(length(sample) / ranges[y, x, layer]), -1, 1)
                    if abs(miss) < abs(misses[v // 2, u // 2, k]):
                        misses[v // 2, u // 2, k] = miss
    return pixels, misses


@kernel
def _features(ranges: Array, first: Array, normals: Array) -> Array:
    rows, columns, layers = ranges.shape
    features = np.zeros((rows, columns, layers, LAYER_FEATURES), np.float32)
    for v in range(rows):
        for u in range(columns):
            ray, normal = unit(row(first[v], u)), row(normals[v], u)
            near, far = length(row(first[v], u)), ranges[v, u].max()
            for layer in range(layers):
                own = ranges[v, u, layer]
                if own == 0:
                    continue
                below, beside = ranges[max(v - 1, 0), u, layer], ranges[v, u - 1, layer]
                values = (
                    1.0, np.log(own / 8), np.log(own / near), np.log(far / own),
                    np.tanh(8 * (1 - below / own)), np.tanh(8 * (1 - beside / own)),
                    ray[2], own * ray[2] / (abs(own * ray[2]) + 2), dot(ray, normal), normal[2],
                )  # fmt: skip
                for k, value in enumerate(values):
                    features[v, u, layer, k] = value
    return features
