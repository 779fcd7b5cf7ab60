import numpy as np
import pytest
from samples import SMALL, changed, noisy, pulses, wall

from unghost.simulate.frames import simulate_view
from unghost.training.fwlaug import DONOR, OWN, cut_mix, draw_plan, shift_mix, unchanged, usable_area
from unghost.training.remix_cubes import outline_cubes, remix_cubes
from unghost.training.remix_echoes import outline_echoes, remix_echoes
from unghost.waveform.classes import GLASS, OBJECT
from unghost.waveform.echoes import find_echoes
from unghost.waveform.painting import at_echoes

SENSOR = changed(SMALL, columns=60, rows=40, bins=260, column_step_deg=-0.4, row_step_deg=-0.4, ceilings=[(0, 90)])


def labelled(light, label=OBJECT, seed=0):
    return noisy(light + 0.02, seed), ((light > light.max() / 2) * label).astype(np.uint8)


def simulated(seed):
    return simulate_view((0, 9, seed), SENSOR, reflector="glass", weather="dark").render()


def outlines(*frames):
    return [outline_cubes(frame, SENSOR) for frame in frames]


def remixed(plan, *frames, corner=(0, 0, 0), window=SENSOR.grid):
    return remix_cubes(plan, frames, SENSOR, corner, window, np.random.default_rng(0))


@pytest.mark.parametrize("seed", range(6))
def test_cutmix_leaves_every_ray_a_whole_source_ray_with_its_labels(seed):
    frames = simulated(seed), simulated(seed + 10)
    plan = cut_mix(np.random.default_rng(seed), *outlines(*frames), usable_area(SENSOR))

    def rays(counts, labels):
        return [ray.tobytes() for ray in np.concatenate([counts, labels], 2, dtype=np.int32).reshape(60 * 40, -1)]

    result, own, donated = rays(*remixed(plan, *frames)), rays(*frames[0]), set(rays(*frames[1]))
    moved = [new for new, old in zip(result, own, strict=True) if new != old]
    assert moved
    assert set(moved) <= donated


@pytest.mark.parametrize("seed", range(10))
def test_cutmix_brings_the_donors_glass_into_the_window(seed):
    donor = labelled(wall(SENSOR, 8))
    donor[1][50, 3] *= GLASS
    own = labelled(wall(SENSOR, 5))
    plan = cut_mix(np.random.default_rng(seed), *outlines(own, donor), (range(5, 25), range(20, 40)))
    assert (remixed(plan, own, donor, corner=(5, 20, 0), window=(20, 20, 260))[1] == GLASS).any()


@pytest.mark.parametrize(("start_m", "shift_m", "scale"), [(5, 5, 0.5), (6, -3, 2)])
def test_under_shiftmix_a_wall_scales_with_its_distance_and_no_ray_is_blank(start_m, shift_m, scale):
    light = wall(SENSOR, 18)
    light[20:40] = wall(SENSOR, start_m)[20:40]
    own, donor = labelled(light), labelled(wall(SENSOR, 30), GLASS)
    plan = shift_mix(np.random.default_rng(0), *outlines(own, donor), shift_m)
    counts, labels = remixed(plan, own, donor)
    peaks = counts.argmax(axis=2)
    forward = SENSOR.range_m(peaks) * SENSOR.directions()[..., 0]
    assert (np.abs(forward[:, 20] - start_m - shift_m) < 0.7).sum() == pytest.approx(20 * scale, abs=3)
    assert counts.max(axis=2).min() > 30
    at_peaks = np.take_along_axis(labels, peaks[..., None], 2)[..., 0]
    np.testing.assert_array_equal(at_peaks, np.where(plan.frame == DONOR, GLASS, OBJECT))
    assert (plan.frame == DONOR).any() == (shift_m > 0)


@pytest.mark.parametrize("shift", [-20, 40])
def test_a_shift_leaves_the_housing_and_fills_its_gap_with_background(shift):
    own = noisy(pulses(SENSOR, 7, 20) + pulses(SENSOR, 100, 60) + 2), labelled(pulses(SENSOR, 100, 60))[1]
    plan = unchanged(SENSOR)
    plan.shift[:] = shift
    counts, labels = remixed(plan, own)
    np.testing.assert_array_equal(counts[..., :15], own[0][..., :15])
    np.testing.assert_array_equal(labels, np.roll(own[1], shift, 2))
    gap = counts[..., 15:55] if shift > 0 else counts[..., -20:]
    assert (gap.mean(), gap.var()) == pytest.approx((2, 2), abs=0.06)
    window = remixed(plan, own, corner=(-2, 5, 30), window=(8, 8, 100))
    np.testing.assert_array_equal(window[1][2:], labels[:6, 5:13, 30:130])


def test_attenuation_dims_the_echo_and_leaves_the_noise_as_it_was():
    """Each photon holds five bins, as the sensor's do."""
    arrivals = noisy(pulses(SENSOR, 60, 12) + 0.1)
    own = sum(np.roll(arrivals, k, 2) for k in range(5)), labelled(pulses(SENSOR, 62, 60))[1]
    plan = unchanged(SENSOR)
    plan.gain[:] = 0.25
    before, after = own[0].astype(float), remixed(plan, own)[0].astype(float)
    assert after[..., 62].mean() - 0.5 == pytest.approx(0.25 * (before[..., 62].mean() - 0.5), rel=0.03)
    assert after[..., 62].var() == pytest.approx(after[..., 62].mean(), rel=0.1)
    quiet = after[..., 110:250]
    assert (quiet.mean(), quiet.var()) == pytest.approx((0.5, 0.5), rel=0.04)
    assert np.corrcoef(quiet[..., 1:].ravel(), quiet[..., :-1].ravel())[0, 1] == pytest.approx(0.8, abs=0.03)


def test_each_sample_gets_one_mix_with_equal_chance():
    rng, frames = np.random.default_rng(0), outlines(labelled(wall(SENSOR, 6)), labelled(wall(SENSOR, 9), GLASS))
    plans = [draw_plan(rng, "fwlaug", *frames, usable_area(SENSOR), False) for _ in range(400)]
    shifts_m = np.array([plan.shift[30, 20] * SENSOR.bin_width_m for plan in plans if plan.shift.any()])
    assert 170 < len(shifts_m) < 230
    assert -3.1 < shifts_m.min() < -2.5 < 14.5 < shifts_m.max() < 15.1
    for plan in plans:
        assert (plan.gain == 1).all()
        assert not plan.shift.any() or plan.frame[30, 20] == OWN


@pytest.mark.parametrize("kind", ["cutmix", "shiftmix"])
@pytest.mark.parametrize("fading", [False, True])
def test_one_plan_gives_the_same_echoes_from_cubes_and_from_tables(kind, fading):
    frames, rng = (labelled(wall(SENSOR, 9, 200)), labelled(wall(SENSOR, 14), GLASS)), np.random.default_rng(1)
    tables = [(echoes := find_echoes(counts, SENSOR), at_echoes(echoes.table, labels)) for counts, labels in frames]
    for cubes, table in zip(outlines(*frames), tables, strict=True):
        assert np.abs(outline_echoes(*table).peak - cubes.peak).max() < 1.5
        np.testing.assert_array_equal(outline_echoes(*table).glass, cubes.glass)
    plan = draw_plan(rng, kind, *outlines(*frames), usable_area(SENSOR), fading)
    (counts, labels), (echoes, classes) = remixed(plan, *frames), remix_echoes(plan, tables, rng)
    found = find_echoes(counts, SENSOR).table
    found, moved = found[at_echoes(found, labels) > 0], echoes.table[classes > 0]
    np.testing.assert_array_equal(moved["ray"], found["ray"])
    np.testing.assert_allclose(moved["bin"], found["bin"], atol=1.5 if fading else 0.05)
    np.testing.assert_array_equal(classes[classes > 0], at_echoes(found, labels))
    own = plan.frame.ravel() == OWN
    assert moved["height"][own].mean() == pytest.approx(found["height"][own].mean(), rel=0.03)
    assert (moved["height"][own].mean() < 120) == (fading and kind == "shiftmix")
