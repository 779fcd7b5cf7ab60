"""The per-peak metric of the Ghost-FWL benchmark."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.signal import find_peaks

from unghost.compute import Array
from unghost.waveform.classes import CLASS_NAMES, GHOST, GLASS, NOISE, OBJECT
from unghost.waveform.sensor import Region

CLASSES = len(CLASS_NAMES)
BENCHMARK_PEAK_BINS = 3


@dataclass(frozen=True)
class Scores:
    """Shares from 0 to 1. A score is None where the labels hold nothing that it could be measured on."""

    f1_mean: float | None
    f1_object: float | None
    f1_glass: float | None
    f1_ghost: float | None
    ghosts_removed: float | None
    objects_kept: float | None


def scored_peaks(counts: Array, region: Region, least_width: float = BENCHMARK_PEAK_BINS) -> tuple[Array, ...]:
    """(column, row, bin) indices of every peak that the benchmark scores, found on the cropped rays."""
    found = []
    for column in counts[:, region.rows.start : region.rows.stop, region.bins.start : region.bins.stop]:
        # One call per column: a wall of infinity between rays stops every search as the end of a ray would.
        walled = np.pad(column.astype(np.float64), ((0, 0), (1, 1)), constant_values=np.inf)
        least = np.repeat(0.1 * column.max(axis=1), walled.shape[1])
        peaks, _ = find_peaks(walled.ravel(), height=(least, np.finfo(np.float64).max), width=least_width)
        found.append(peaks)
    rows, bins = np.divmod(np.concatenate(found), len(region.bins) + 2)
    columns = np.repeat(np.arange(len(found)), [len(peaks) for peaks in found])
    return columns, rows + region.rows.start, bins - 1 + region.bins.start


def confusion(truth: Array, predicted: Array) -> Array:
    """(true class, predicted class) counts. Undefined counts as noise."""
    cells = np.maximum(truth.astype(np.intp), NOISE) * CLASSES + np.maximum(predicted, NOISE)
    return np.bincount(cells, minlength=CLASSES**2).reshape(CLASSES, CLASSES)


def score(scenes: Sequence[Array]) -> Scores:
    """Scores from one confusion matrix per scene.

    Precision and recall are averaged over the scenes whose labels hold the class, and F1 is their harmonic mean.
    The shares of ghosts removed and objects kept are over all peaks.
    """
    matrices = np.stack(scenes)
    f1 = [_f1(matrices[:, c, c], matrices[:, :, c].sum(1), matrices[:, c].sum(1)) for c in (OBJECT, GLASS, GHOST)]
    measured = [value for value in f1 if value is not None]
    total = matrices.sum(0)
    return Scores(
        f1_mean=sum(measured) / len(measured) if measured else None,
        f1_object=f1[0],
        f1_glass=f1[1],
        f1_ghost=f1[2],
        ghosts_removed=_share(total[GHOST], [NOISE, GHOST]),
        objects_kept=_share(total[OBJECT], [OBJECT, GLASS]),
    )


def _f1(hits: Array, predicted: Array, true: Array) -> float | None:
    if not true.any():
        return None
    if not hits.any():
        return 0.0
    precision, recall = (np.mean((hits / np.maximum(total, 1))[true > 0]) for total in (predicted, true))
    return float(2 * precision * recall / (precision + recall))


def _share(row: Array, classes: list[int]) -> float | None:
    return float(row[classes].sum() / row.sum()) if row.any() else None
