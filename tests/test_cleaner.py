import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from samples import COARSE, SMALL, changed, noisy, pulses, wall

from unghost import InputError, UsageError
from unghost.simulate.frames import simulate_view
from unghost.training.metric import confusion, score, scored_peaks
from unghost.waveform.sensor import GHOST_FWL


@pytest.mark.parametrize("region", [None, "paper"])
def test_a_wall_at_a_known_range_comes_out_at_that_range(cleaner, region):
    echoes = cleaner.label_waveforms(np.rint(wall(GHOST_FWL, 12.0, 17)).astype(np.uint16), region=region)
    assert len(echoes) == 400 * (336 if region else 512)
    assert not echoes.is_ghost.any()
    np.testing.assert_allclose(echoes.xyz[:, 0], 12, atol=0.04)
    top_left = echoes.xyz[0]
    assert top_left[1] > 4
    assert top_left[2] > 1.5


@pytest.mark.parametrize("seed", range(10))
def test_any_grid_and_bin_count_keeps_a_wall(cleaner, seed):
    rng = np.random.default_rng(seed)
    columns, rows, bins = (int(n) for n in rng.integers((1, 1, 60), (70, 50, 900)))
    steps = {"column_step_deg": rng.uniform(10, 50) / -columns, "row_step_deg": rng.uniform(5, 30) / -rows}
    sensor = changed(SMALL, columns=columns, rows=rows, bins=bins, pulse_bins=rng.uniform(2, 9), **steps)
    distance = 0.15 * bins / 2 - 1.2
    echoes = cleaner.label_waveforms(noisy(wall(sensor, distance, 400) + rng.uniform(0, 20), seed), sensor=sensor)
    on_wall = np.abs(echoes.xyz[~echoes.is_ghost, 0] - distance) < 0.15
    assert on_wall.sum() >= 0.99 * columns * rows
    assert on_wall.mean() > 0.9


@pytest.mark.parametrize("stated", [1, 2, 20])
def test_a_wrongly_stated_pulse_loses_no_wall(cleaner, stated):
    echoes = cleaner.label_waveforms(noisy(wall(SMALL, 6.0, 300) + 1), sensor=changed(SMALL, pulse_bins=stated))
    on_wall = ~echoes.is_ghost & (np.abs(echoes.xyz[:, 0] - 6) < 0.3)
    assert len(np.unique(echoes.column[on_wall] * 16 + echoes.row[on_wall])) == 24 * 16


def test_one_echo_in_an_empty_normalised_frame_is_found(cleaner):
    counts = np.zeros(COARSE.grid, np.float32)
    counts[77, 55, 100:108] = 0.3
    echoes = cleaner.label_waveforms(counts, sensor=COARSE)
    assert (list(echoes.column), list(echoes.row)) == ([77], [55])


def test_faint_single_echoes_survive_beside_a_bright_wall(cleaner):
    light, faint = wall(COARSE, 6.0, 80), (slice(110, None, 9), slice(None, None, 9))
    light[100:] = 0
    light[faint] = pulses(COARSE, 400, 6)[faint]
    echoes = cleaner.label_waveforms(np.rint(light) + noisy(np.full(COARSE.grid, 0.03)), sensor=COARSE)
    assert (np.abs(echoes.range_m - 58.76) < 0.3).sum() == light[faint][..., 0].size


def test_the_order_of_axes_changes_nothing(cleaner, cube):
    plain = cleaner.label_waveforms(cube, sensor=SMALL)
    turned = cleaner.label_waveforms(cube.transpose(2, 0, 1), sensor=changed(SMALL, axes=("bin", "column", "row")))
    np.testing.assert_array_equal(turned.xyz, plain.xyz)
    np.testing.assert_array_equal(turned.voxel_labels(), plain.voxel_labels().transpose(2, 0, 1))


def test_voxel_labels_span_the_half_maximum_width(cleaner):
    labels = cleaner.label_waveforms(np.rint(pulses(SMALL, 60.5, 100)), sensor=SMALL).voxel_labels()
    assert (labels.dtype, labels.shape) == (np.int8, SMALL.grid)
    assert np.array_equal(labels > 0, np.broadcast_to(abs(np.arange(160) - 60.5) < 4, SMALL.grid))


def test_an_all_zero_frame_is_an_empty_cloud(cleaner):
    echoes = cleaner.label_waveforms(np.zeros(SMALL.grid), sensor=SMALL)
    assert (echoes.xyz.shape, len(echoes.is_ghost), len(echoes.ghost_probability)) == ((0, 3), 0, 0)
    assert not echoes.voxel_labels().any()


def test_wrong_input_is_refused(cleaner, cube):
    with pytest.raises(InputError, match=r"\(24, 16, 160\).*--sensor"):
        cleaner.label_waveforms(cube)
    with pytest.raises(InputError, match="integers or floats"):
        cleaner.label_waveforms(cube > 0, sensor=SMALL)
    with pytest.raises(UsageError, match="Ghost-FWL grid"):
        cleaner.label_waveforms(cube, sensor=SMALL, region="paper")


def test_threads_may_share_a_cleaner_and_the_cube_is_not_touched(cleaner, glazed):
    counts = glazed[0].copy()
    results = list(ThreadPoolExecutor(4).map(lambda _: cleaner.label_waveforms(counts, sensor=COARSE), range(4)))
    for result in results[1:]:
        np.testing.assert_array_equal(result.ghost_probability, results[0].ghost_probability)
    np.testing.assert_array_equal(counts, glazed[0])


def scores_on(cleaner, reflectors):
    total = 0
    for seed, reflector in enumerate(reflectors):
        counts, labels = simulate_view((0, 100, seed), COARSE, reflector=reflector).render()
        peaks = scored_peaks(counts, COARSE.whole_frame)
        total += confusion(labels[peaks], cleaner.label_waveforms(counts, sensor=COARSE).voxel_labels()[peaks])
    return score([total])


def test_the_shipped_model_beats_the_rule_on_unseen_glass(cleaner):
    model, rule = (scores_on(c, ["glass"] * 30) for c in (cleaner, type(cleaner)(waveform_model="strongest-echo")))
    assert model.f1_ghost > rule.f1_ghost + 0.15
    assert model.objects_kept >= 0.97


def test_the_shipped_model_keeps_scenes_without_glass(cleaner):
    assert scores_on(cleaner, ["none", "empty-frames"] * 10).objects_kept >= 0.98


def test_an_input_is_never_overwritten(cleaner, cube, tmp_path):
    source = tmp_path / "frame.npy"
    np.save(source, cube)
    (tmp_path / "soft.ply").symlink_to(source)
    os.link(source, tmp_path / "hard.ply")
    for name in "frame.npy", "soft.ply", "hard.ply":
        with pytest.raises(UsageError, match="never overwritten"):
            cleaner.clean_file(source, tmp_path / name, sensor=SMALL)
        with pytest.raises(UsageError, match="never overwritten"):
            cleaner.clean_file(source, tmp_path / "out.ply", save_ghosts=tmp_path / name, sensor=SMALL)
    np.testing.assert_array_equal(np.load(source), cube)


def test_cleaning_needs_no_pytorch(cube, sensor_file, tmp_path):
    np.save(tmp_path / "frame.npy", cube)
    program = (
        "import sys; sys.modules['torch'] = None; import unghost;"
        "print(unghost.Cleaner().clean_file('frame.npy', 'out.laz', sensor='small.toml').written)"
    )
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)) >= 24 * 16
