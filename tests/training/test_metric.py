import numpy as np
import pytest
from samples import COARSE, changed
from scipy.signal import find_peaks

from unghost import Cleaner
from unghost.formats.dataset import find_frames, write_frame
from unghost.simulate.frames import simulate_view
from unghost.training.evaluation import evaluate
from unghost.training.metric import confusion, score, scored_peaks
from unghost.waveform.sensor import Region


def test_peaks_equal_those_of_scipy_ray_by_ray(glazed):
    counts = glazed[0][::5]
    expected = [
        (column, row, peak + 25)
        for column in range(len(counts))
        for row in range(10, 160)
        for ray in [counts[column, row, 25:325]]
        for peak in find_peaks(ray, height=0.1 * ray.max(), width=3)[0]
    ]
    assert len(expected) > 5000
    assert list(zip(*scored_peaks(counts, Region(range(10, 160), range(25, 325))), strict=True)) == expected


def test_scores_worked_by_hand():
    first = confusion(np.array([0, 1, 1, 1, 1, 3, 3]), np.array([3, 1, 1, 2, -1, 3, 1]))
    second = confusion(np.array([1, 3, 3, 3, 3]), np.array([1, 3, 0, 0, 0]))
    scores = score([first, second])
    precision, recall = (1 / 2 + 1) / 2, (1 / 2 + 1 / 4) / 2
    assert scores.f1_ghost == pytest.approx(2 * precision * recall / (precision + recall))
    assert scores.f1_glass is None
    assert scores.f1_mean == pytest.approx((scores.f1_object + scores.f1_ghost) / 2)
    assert (scores.objects_kept, scores.ghosts_removed) == (4 / 5, 5 / 6)


def test_evaluate_equals_a_separate_computation(cleaner, tmp_path):
    sensor, peaks, voxels = changed(COARSE, columns=40, column_step_deg=-1), [], []
    for scene in range(2):
        counts, labels = simulate_view((0, 7, 13 + scene), sensor, reflector="glass", weather="dark").render()
        write_frame(tmp_path / f"site{scene}", 0, counts, labels)
        found = cleaner.label_waveforms(counts, sensor=sensor).voxel_labels()
        rays = zip(*(cube.reshape(-1, sensor.bins) for cube in (counts, labels, found)), strict=True)
        pairs = [(a[k], b[k]) for ray, a, b in rays for k in find_peaks(ray, height=0.1 * ray.max(), width=3)[0]]
        peaks.append(np.array(pairs).T)
        voxels.append((labels, found))

    def f1_mean(scenes):
        f1 = []
        for c in 1, 2, 3:
            held = [(true == c, found == c) for true, found in scenes if (true == c).any()]
            precision = np.mean([(true & found).sum() / max(found.sum(), 1) for true, found in held])
            recall = np.mean([(true & found).sum() / true.sum() for true, found in held])
            f1.append(2 * precision * recall / (precision + recall + 1e-12))
        return np.mean(f1)

    frames = find_frames(tmp_path, sensor)
    result, (true, found) = evaluate(frames, cleaner), np.hstack(peaks)
    assert result["f1_mean"] == pytest.approx(f1_mean(peaks), abs=0.001)
    assert result["per_voxel"]["f1_mean"] == pytest.approx(f1_mean(voxels), abs=0.001)
    assert result["confusion"]["ghost"]["object"] == ((true == 3) & (found == 1)).sum() > 0
    stricter = evaluate(frames, Cleaner(ghost_threshold=0.9))
    (point,) = [point for point in result["threshold_curve"] if point["threshold"] == 0.9]
    for key in "ghosts_removed", "objects_kept":
        assert point[key] == pytest.approx(stricter[key]) != result[key]
