import numpy as np
import pytest
from scan_samples import UTM, room

from unghost.scan.viewpoint import find_viewpoint
from unghost.simulate.scans import simulate_scan

METRES = np.ones(3)


@pytest.mark.parametrize("returns", [1, 3])
@pytest.mark.parametrize("shift", [UTM, (2, -1, 0.4)])
def test_the_position_is_inferred_from_the_order(returns, shift):
    found = find_viewpoint(np.round(room(returns=returns)[0] + shift, 3), METRES)
    assert found.source == "inferred"
    assert np.linalg.norm(found.origin - shift) < 0.05


@pytest.mark.parametrize("seed", range(8))
def test_simulated_stations_are_found_within_five_centimetres(seed):
    xyz = simulate_scan((0, 41, seed), scanner="terrestrial")[0].xyz
    assert np.linalg.norm(find_viewpoint(np.round(xyz + UTM, 3), METRES).origin - UTM) < 0.05


def test_time_restores_the_order_of_a_sorted_cloud():
    xyz = room()[0] + UTM
    order = np.random.default_rng(0).permutation(len(xyz))
    assert find_viewpoint(xyz[order], METRES).origin is None
    assert np.linalg.norm(find_viewpoint(xyz[order], METRES, time=order * 1e-6).origin - UTM) < 0.05


def test_echoes_that_share_a_time_are_enough():
    xyz, rng = room()[0], np.random.default_rng(0)
    pulse = np.cumsum(np.append(True, np.linalg.norm(np.cross(xyz[1:], xyz[:-1]), axis=1) > 1e-3))
    order, time = rng.permutation(len(xyz)), rng.random(pulse[-1] + 1)[pulse]
    assert np.linalg.norm(find_viewpoint(xyz[order] + UTM, METRES, time=time[order]).origin - UTM) < 0.05


def test_a_position_is_checked_against_the_rays():
    xyz = room()[0]
    assert find_viewpoint(xyz, METRES).source == "zero"
    assert find_viewpoint(np.random.default_rng(0).permutation(xyz), METRES).source == "assumed"
    assert find_viewpoint(xyz + UTM, METRES, UTM).source == "stored"
    assert np.linalg.norm(find_viewpoint(xyz + UTM, METRES, UTM + 3).origin - UTM) < 0.05


@pytest.mark.parametrize("shift", [0, UTM])
def test_two_stations_one_after_the_other_are_refused(shift):
    found = find_viewpoint(np.vstack([room()[0], room(at=(9.0, -2.0, 0.0))[0]]) + shift, METRES)
    assert found.origin is None
    assert "more than one place" in found.problem


@pytest.mark.parametrize("shift", [(12, 9, 1), (100, 0, 0), UTM])
def test_a_shuffled_cloud_away_from_its_origin_is_refused(shift):
    assert find_viewpoint(np.random.default_rng(0).permutation(room()[0]) + shift, METRES).origin is None
