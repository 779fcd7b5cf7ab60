import numpy as np
import pytest
from samples import COARSE, SMALL, changed

from unghost.compute import Workers
from unghost.simulate.detector import Detector, Light, record
from unghost.simulate.frames import simulate_view
from unghost.training.sensors import window_of
from unghost.waveform.classes import GHOST, GLASS, OBJECT
from unghost.waveform.echoes import find_echoes
from unghost.waveform.painting import at_echoes
from unghost.waveform.sensor import GHOST_FWL

GLANCE = window_of(GHOST_FWL, 400, range(88, 424, 6))


def flat_wall(photons, ambient=0.0, cells=144):
    rays = (24, 16, 1)
    light = Light(
        np.full(rays, 70.3, np.float32),
        np.full(rays, photons, np.float32),
        np.ones(rays, np.uint8),
        np.full(rays[:2], ambient, np.float32),
        np.zeros(160, np.float32),
        np.full(16, cells, np.int32),
    )
    counts, labels = np.empty(SMALL.grid, np.uint16), np.empty(SMALL.grid, np.uint8)
    record(light, Detector(1.0, 7.0, 0.0, 1, 1, 0.0, 0.0, 0.0, 3.0), 0, 0, counts, labels)
    return counts


@pytest.mark.parametrize(("photons", "widths"), [(0.08, (6, 8)), (1.5, (8, 10)), (100, (11, 12.3))])
def test_echoes_have_the_sensors_widths_and_the_true_range(photons, widths):
    echoes = find_echoes(flat_wall(photons), SMALL)
    table = echoes.table[echoes.clear()]
    assert widths[0] < np.median(table["right"] - table["left"]) < widths[1]
    assert np.median(table["bin"]) == pytest.approx(70.3, abs=0.25)


def test_counts_saturate_and_the_housing_reflects():
    counts = flat_wall(100, cells=36)
    assert counts.max() == 36
    assert counts[..., 7].mean() == pytest.approx(3.6, rel=0.15)


def test_one_photon_raises_four_to_seven_bins():
    counts = flat_wall(0, ambient=2e-4)[..., 20:]
    assert counts.mean() == pytest.approx(144 * 2e-4, rel=0.2)
    assert counts.sum() / np.maximum(np.diff(counts.astype(int)), 0).sum() == pytest.approx(5.3, abs=0.6)


def test_a_seed_fixes_the_frame_on_any_number_of_threads():
    view = simulate_view(3, changed(COARSE, columns=40))
    np.testing.assert_array_equal(view.render()[0], simulate_view(3, view.sensor).render(0, Workers(3))[0])
    assert (view.render()[0] != view.render(1)[0]).any()


@pytest.mark.parametrize("reflector", ["none", "empty-frames"])
@pytest.mark.parametrize("seed", range(4))
def test_without_glass_everything_is_an_object(reflector, seed):
    assert simulate_view(seed, GLANCE, reflector=reflector).render()[1].max() == OBJECT


def test_statistics_lie_near_those_of_ghost_fwl():
    heights, classes, glassless = [], [], 0
    for seed in range(120):
        view = simulate_view(seed, GLANCE)
        if view.setting.reflector in ("none", "empty-frames"):
            glassless += 1
            continue
        counts, labels = view.render()
        table = find_echoes(counts, GLANCE).table
        heights.append(table["height"])
        classes.append(at_echoes(table, labels))
    heights, classes = np.concatenate(heights), np.concatenate(classes)
    assert glassless / 120 == pytest.approx(1 / 3, abs=0.1)
    assert np.bincount(classes)[1:] / (classes > 0).sum() == pytest.approx([0.70, 0.13, 0.17], abs=0.08)
    assert [np.median(heights[classes == c]) for c in (OBJECT, GLASS, GHOST)] == pytest.approx([29, 22, 10], rel=0.4)
