import numpy as np
import pytest
from samples import COARSE, SMALL, changed, noisy, pulses, wall
from scipy import ndimage

from unghost import InputError
from unghost.compute import Workers
from unghost.waveform.counts import as_counts
from unghost.waveform.echoes import find_echoes
from unghost.waveform.sensor import Region


def plain_peaks(ray, first, last):
    """(valley, peak, valley) triples of one stretch."""
    before = peak = after = first
    for i in range(first + 1, last + 1):
        if min(ray[i], ray[peak]) - ray[after] > 1.2 * np.sqrt(ray[after]) + 0.6:
            yield before, peak, after
            before, peak, after = after, i, i
        peak = i if ray[i] > ray[peak] else peak
        after = peak + int(np.argmin(ray[peak : i + 1]))
    yield before, peak, after


def plain_crossing(ray, peak, valley, level):
    path = np.arange(peak, valley - 1, -1) if valley < peak else np.arange(peak, valley + 1)
    below = np.flatnonzero(ray[path[1:]] <= level)
    if not len(below):
        return valley
    pair = path[[below[0] + 1, below[0]]]
    return np.interp(level, ray[pair], pair)


def plain_echoes(counts, sensor):
    """The finder's twin: (ray, bin, height, left, right, floor), one ray at a time."""
    skipped, reach = max(0, int(sensor.blind_bins - sensor.pulse_bins / 2)), int(sensor.pulse_bins / 5)
    for index, raw in enumerate(counts.reshape(-1, sensor.bins)[:, skipped:].astype(float)):
        ray = np.convolve(np.pad(raw, reach, "edge"), np.ones(2 * reach + 1), "valid") / (2 * reach + 1)
        live = ray[ray > 0] if (ray > 5).mean() > 0.5 else ray
        floor = live.mean()
        for _ in range(2):
            floor = live[live <= floor + 3 * np.sqrt(floor) + 1].mean()
        for (stretch,) in ndimage.find_objects(ndimage.label(ray > floor + (np.sqrt(floor) + 1) / 2)[0]):
            for before, peak, after in plain_peaks(ray, max(0, stretch.start - 1), min(len(ray) - 1, stretch.stop)):
                if not before < peak < after or ray[peak] <= floor + 3 * np.sqrt(floor) + 1.25:
                    continue
                half = (ray[peak] + floor) / 2
                left, right = (plain_crossing(ray, peak, end, half) + skipped for end in (before, after))
                level = max(half, ray[before], ray[after])
                centre = np.mean([plain_crossing(ray, peak, end, level) for end in (before, after)]) + skipped
                if centre > sensor.blind_bins - 0.5:
                    yield index, centre, ray[peak] - floor, left, right, floor


@pytest.mark.parametrize("seed", range(12))
def test_equals_plain_twin(seed):
    rng = np.random.default_rng(seed)
    sensor = changed(SMALL, bins=int(rng.integers(60, 300)), pulse_bins=float(rng.choice([2, 4, 8, 12])))
    rays = sensor.grid[:2]
    light = sum(pulses(sensor, rng.uniform(0, sensor.bins, rays), rng.lognormal(3, 1, rays)) for _ in range(3))
    counts = noisy(light + rng.lognormal(-1.5, 2), seed)
    table = find_echoes(counts, sensor, workers=Workers(3)).table
    found = np.stack([table[name] for name in ("ray", "bin", "height", "left", "right", "floor")], axis=1)
    assert len(found) > 300
    np.testing.assert_allclose(found, list(plain_echoes(counts, sensor)), rtol=1e-4, atol=2e-3)


def test_range_height_width_and_floor_are_those_put_in():
    sensor = changed(SMALL, bins=700)
    centres = np.linspace(50, 51, 24 * 16).reshape(24, 16)
    table = find_echoes(np.rint(pulses(sensor, centres, 4000) + 7), sensor).table
    np.testing.assert_allclose(table["bin"], centres.ravel(), atol=0.02)
    np.testing.assert_allclose(table["height"], 4000, rtol=0.05)
    np.testing.assert_allclose(table["right"] - table["left"], 8, atol=0.35)
    np.testing.assert_allclose(table["floor"], 7, atol=0.1)


@pytest.mark.parametrize("dtype", ["u1", "i2", ">u2", "u4", "i8", "f2", "f4", "f8"])
def test_the_type_of_the_counts_changes_nothing(cube, dtype):
    expected, found = find_echoes(cube, SMALL).table, find_echoes(as_counts(cube.astype(dtype), SMALL), SMALL).table
    np.testing.assert_array_equal(found["ray"], expected["ray"])
    np.testing.assert_allclose(found["bin"], expected["bin"], atol=1e-4)


@pytest.mark.parametrize("scale", [1 / 255, 0.37, 16])
@pytest.mark.parametrize("background", [0.05, 200])
def test_scaled_counts_give_the_same_clear_echoes(scale, background):
    echoes = find_echoes(noisy(wall(SMALL, 6, 300) + background) * float(scale), SMALL)
    assert echoes.photon_size == pytest.approx(scale, rel=0.5)
    assert np.array_equal(np.unique(echoes.table["ray"][echoes.clear()]), np.arange(24 * 16))
    assert echoes.clear().sum() < 1.02 * 24 * 16


def test_a_noiseless_square_pulse_is_not_taken_for_one_photon():
    counts = np.zeros(SMALL.grid, np.uint16)
    counts[..., 60:68] = 50
    echoes = find_echoes(counts, SMALL)
    assert echoes.clear().sum() == 24 * 16
    np.testing.assert_allclose(echoes.table["bin"], 63.5)


@pytest.mark.parametrize("background", [0.01, 0.5, 10, 500])
def test_background_alone_gives_no_clear_echo(background):
    assert not find_echoes(noisy(np.full(SMALL.grid, background)), SMALL).clear().any()


@pytest.mark.parametrize("background", [10, 400])
def test_zeros_that_pad_a_bright_histogram_are_not_its_floor(background):
    counts = noisy(pulses(SMALL, 50, 300) + background)
    counts[..., 120:] = 0
    echoes = find_echoes(counts, SMALL)
    np.testing.assert_allclose(echoes.table["floor"], background, rtol=0.2)
    np.testing.assert_allclose(echoes.table["bin"][echoes.clear()], np.full(24 * 16, 50), atol=1)


def test_the_internal_reflection_is_no_echo_but_a_near_object_is():
    table = find_echoes(np.rint(pulses(SMALL, 7, 30) + pulses(SMALL, 19, 90)), SMALL).table
    assert len(table) == 24 * 16
    np.testing.assert_allclose(table["bin"], 19, atol=0.2)


def test_a_ray_may_hold_any_number_of_echoes():
    sensor = changed(SMALL, bins=2000)
    light = sum(pulses(sensor, centre, 100) for centre in range(50, 2000, 65))
    assert len(find_echoes(np.rint(light), sensor)) == 30 * 24 * 16


def test_a_region_holds_exactly_the_frames_echoes_in_it(glazed):
    whole = find_echoes(glazed[0], COARSE).table
    row = whole["ray"] % COARSE.rows
    inside = (row >= 20) & (row < 90) & (whole["bin"] > 39.5) & (whole["bin"] <= 99.5)
    assert 0 < inside.sum() < len(whole)
    np.testing.assert_array_equal(
        find_echoes(glazed[0], COARSE, Region(range(20, 90), range(40, 100))).table, whole[inside]
    )


@pytest.mark.parametrize("bad", [np.nan, np.inf, -1])
@pytest.mark.parametrize("place", [(0, 0, 0), (101, 33, 2), (57, 150, 350), (199, 167, 699)])
@pytest.mark.parametrize("region", [None, Region(range(20, 90), range(40, 100))])
def test_one_bad_count_anywhere_is_refused(bad, place, region):
    counts = np.zeros(COARSE.grid, np.float32)
    counts[place] = bad
    with pytest.raises(InputError, match="NaN, infinite or negative"):
        find_echoes(counts, COARSE, region)


@pytest.mark.parametrize("pulse_bins", [3, 8, 14, 26])
@pytest.mark.parametrize("height", [30, 9000])
def test_sums_in_16_bits_give_the_echoes_of_floats_even_where_they_overflow(pulse_bins, height):
    sensor, rng = changed(SMALL, pulse_bins=pulse_bins), np.random.default_rng(0)
    heights = np.where(rng.random(sensor.grid[:2]) < 0.05, height, 20)
    counts = noisy(
        pulses(sensor, rng.uniform(40, 120, sensor.grid[:2]), heights) + rng.uniform(0, 9, (*sensor.grid[:2], 1))
    )
    short, wide = (find_echoes(counts.astype(kind), sensor).table for kind in (np.uint16, np.float32))
    assert len(short) > 0.9 * heights.size
    for name in short.dtype.names:
        np.testing.assert_allclose(short[name], wide[name], rtol=1e-4, atol=1e-4)
