import numpy as np
import pytest

from unghost.simulate.scene import CYLINDER, ELLIPSOID, Frame, Material, Scene
from unghost.simulate.tracer import fresnel, trace
from unghost.waveform.classes import GHOST, GLASS, OBJECT

PANE = Material(albedo=0.01, reflectance=0.2, transmittance=1, label=GLASS)


def returns(walls, direction=(1, 0, 0)):
    """(range, flux, label) along one ray, among thin walls across x."""
    scene = Scene()
    for x, material in walls:
        scene.add(Frame(x, z=-50), (1e-4, 100, 100), material)
    hits = trace(scene.solids(), np.array([direction]) / np.linalg.norm(direction))[0]
    return np.array(sorted((h["range_m"], h["flux"], h["label"]) for h in hits if h["flux"] > 0))


def test_a_pane_gives_glass_the_object_behind_and_the_mirror_image():
    expected = [(4, 0.01 * 0.8**2 / 16, GLASS), (7, 0.5 * 0.8**2 / 49, OBJECT), (11, 0.9 * 0.2**2 / 121, GHOST)]
    np.testing.assert_allclose(returns([(4, PANE), (7, Material(0.5)), (-3, Material(0.9))]), expected, rtol=1e-3)


def test_a_slanted_ray_sees_the_ghost_where_the_mirrored_wall_would_be():
    found = returns([(4, Material(0, reflectance=0.9)), (-3, Material(1))], (1, 1, 0))
    np.testing.assert_allclose(found[:, [0, 2]], [(11 * np.sqrt(2), GHOST)], rtol=1e-4)


def test_glass_behind_glass_bounces_twice():
    pane = Material(albedo=0, reflectance=0.5, transmittance=1)
    expected = [(9, 0.5**4 / 9**2, OBJECT), (9 + 2 * 2, 0.5**8 / 13**2, GHOST)]
    np.testing.assert_allclose(returns([(4, pane), (6, pane), (9, Material(1))]), expected, rtol=1e-3)


def test_reflectance_rises_to_one_at_grazing_incidence():
    assert [fresnel(0.04, 1.0), fresnel(0.04, 0.0), fresnel(0.0, 0.1)] == pytest.approx([0.04, 1, 0])


@pytest.mark.parametrize("shape", [CYLINDER, ELLIPSOID])
def test_round_solids_are_round(shape):
    scene = Scene()
    scene.add(Frame(5, z=-1, yaw=0.7), (2, 2, 2), Material(1), shape)
    angles = np.linspace(-0.3, 0.3, 61)
    rays = np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=1)
    hits = trace(scene.solids(), rays)[:, 0]
    met = hits["flux"] > 0
    np.testing.assert_array_equal(met, np.abs(5 * np.sin(angles)) < 1)
    np.testing.assert_allclose(np.linalg.norm((rays * hits["range_m"][:, None] - (5, 0, 0))[met], axis=1), 1, atol=1e-4)
