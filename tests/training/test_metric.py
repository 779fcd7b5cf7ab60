import numpy as np
import pytest
from scipy.signal import find_peaks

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
