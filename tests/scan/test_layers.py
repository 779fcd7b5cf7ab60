import numpy as np
import pytest
from scan_samples import rays, room
from scipy.spatial.transform import Rotation

from unghost.scan.layers import Grid, layer_map, project
from unghost.scan.paths import LONE_SPAN_M, first_normals, reflected_paths
from unghost.scan.sphere import TURN

WHOLE = Grid(rows=180, columns=360, lowest=0, span=TURN)


def direction(azimuth_deg, elevation_deg):
    azimuth, elevation = np.radians(azimuth_deg), np.radians(elevation_deg)
    return np.stack([np.cos(elevation) * np.cos(azimuth), np.cos(elevation) * np.sin(azimuth), np.sin(elevation)], -1)


@pytest.mark.parametrize("seed", range(4))
def test_the_layer_map_equals_a_brute_force_twin(seed):
    rng, grid, distances = np.random.default_rng(seed), Grid(6, 12, 0, TURN), np.array([0.5, 4, 11, 40])
    row, column, ranges = rng.integers(6, size=200), rng.integers(12, size=200), rng.uniform(1, 30, 200)
    inside = rng.uniform(0.02, 0.98, (2, 200))
    xyz = direction((column + inside[0]) * 30 - 180, (row + inside[1]) * 30 - 90) * ranges[:, None]
    found, holders, first, entry = project(xyz.astype(np.float32), np.eye(3), grid, distances)
    for v, u in np.ndindex(6, 12):
        members = np.flatnonzero((row == v) & (column == u))
        nearest = [members[np.abs(ranges[members] - d).argmin()] if len(members) else -1 for d in distances]
        assert list(holders[v, u]) == nearest
        if len(members):
            np.testing.assert_allclose(found[v, u], ranges[nearest], rtol=1e-5)
            np.testing.assert_allclose(first[v, u], xyz[nearest[0]], atol=1e-5)
    np.testing.assert_array_equal(entry // 4, row * 12 + column)
    shown = np.unique(holders[holders >= 0])
    np.testing.assert_array_equal(holders.ravel()[entry[shown]], shown)


@pytest.mark.parametrize("pca", [True, False])
def test_the_reflected_path_follows_the_law_of_reflection(pca):
    """A wall at x = 4 is met 30.5 degrees to the left, and a second echo lies 10 m further along that ray."""
    directions = direction(*np.meshgrid(np.arange(-60, 60) + 0.5, np.arange(-20, 20) + 0.5)).reshape(-1, 3)
    ray = direction(30.5, 0.5)
    hit = ray * 4 / ray[0]
    xyz = np.vstack([directions * 4 / directions[:, :1], hit + 10 * ray]).astype(np.float32)
    ranges, _, first, _ = project(xyz, np.eye(3), WHOLE, np.array([0.0, 50.0]))
    normals = first_normals(first, pca)
    np.testing.assert_allclose(normals[90, 210], [-1, 0, 0], atol=1e-3)
    pixels, _ = reflected_paths(WHOLE, ranges, first, normals, 2)
    # The hit is (4, 2.356, 0.041) and the ray leaves along (-0.862, 0.508, 0.009). After 5 m it is at (-0.308, 4.894),
    # a bearing of 93.6 degrees; after 10 m at (-4.616, 7.431), 121.8 degrees. Both are just under 1 degree up.
    assert pixels[45, 105].tolist() == [[90, 180 + 93], [90, 180 + 121]]
    # One return has no interval. From 0.5 degrees left, 8 m leads to (-4.0, 0.105, 0.105): 178.5 degrees, 1.5 up.
    assert LONE_SPAN_M == 8
    assert pixels[45, 90, 1].tolist() == [91, 180 + 178]


def test_resolution_and_distances_come_from_the_data():
    sparse = rays(0.2, -15, 15.1).reshape(1800, -1, 3)[:, ::10].reshape(-1, 3).astype(np.float32)
    assert layer_map(5 * sparse, 3, 320, 64, 8).grid.rows == 16
    xyz = room()[0].astype(np.float32)
    dense, far = (layer_map(scale * xyz, 3, 320, 64, 8) for scale in (1, 4))
    assert dense.grid.rows > 32
    np.testing.assert_allclose(far.distances, 4 * dense.distances, rtol=0.01)
    tipped = layer_map(Rotation.from_euler("x", 80, degrees=True).apply(xyz).astype(np.float32), 3, 320, 64, 8)
    assert tipped.grid.span == pytest.approx(dense.grid.span, rel=0.03)
