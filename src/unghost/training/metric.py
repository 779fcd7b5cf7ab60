"""The metric of the Ghost-FWL benchmark, per peak or per voxel."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.signal import find_peaks

from unghost.compute import SERIAL, Array, Workers, kernel
from unghost.training.thresholds import share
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
    by_class: dict[str, dict[str, float | None]]  # precision, recall and f1


def scored_peaks(
    counts: Array, region: Region, least_width: float = BENCHMARK_PEAK_BINS, workers: Workers = SERIAL
) -> tuple[Array, ...]:
    """(column, row, bin) indices of every peak that the benchmark scores, found on the cropped rays."""

    def in_column(column: Array) -> Array:
        # One call per column: a wall of infinity between rays stops every search as the end of a ray would.
        walled = np.pad(column.astype(np.float64), ((0, 0), (1, 1)), constant_values=np.inf)
        least = np.repeat(0.1 * column.max(axis=1), walled.shape[1])
        peaks, _ = find_peaks(walled.ravel(), height=(least, np.finfo(np.float64).max), width=least_width)
        return np.asarray(peaks)

    found = workers.map(
        in_column, counts[:, region.rows.start : region.rows.stop, region.bins.start : region.bins.stop]
    )
    rows, bins = np.divmod(np.concatenate(found), len(region.bins) + 2)
    columns = np.repeat(np.arange(len(found)), [len(peaks) for peaks in found])
    return columns, rows + region.rows.start, bins - 1 + region.bins.start


def confusion(truth: Array, predicted: Array, kinds: int = CLASSES) -> Array:
    """(true class, predicted class) counts, for two arrays of up to three axes. Undefined counts as noise."""
    counts = np.zeros((CLASSES, kinds), np.int64)
    cubic = (None,) * (3 - truth.ndim)
    _count(truth[cubic], predicted[cubic], counts)
    counts[NOISE, NOISE] = truth.size - counts.sum()
    return counts


@kernel
def _count(truth: Array, predicted: Array, counts: Array) -> None:
    """All but noise taken for noise, which is nearly everything."""
    for i, j in np.ndindex(truth.shape[:2]):
        for k in range(truth.shape[2]):
            if truth[i, j, k] > NOISE or predicted[i, j, k] > NOISE:
                counts[max(int(truth[i, j, k]), NOISE), max(int(predicted[i, j, k]), NOISE)] += 1


def score(scenes: Sequence[Array]) -> Scores:
    """Scores from one confusion matrix per scene.

    Precision and recall are averaged over the scenes whose labels hold the class, and F1 is their harmonic mean.
    The shares of ghosts removed and objects kept are over all scenes.
    """
    matrices = np.stack(scenes)
    by_class = {
        CLASS_NAMES[c]: _of_class(matrices[:, c, c], matrices[:, :, c].sum(1), matrices[:, c].sum(1))
        for c in (OBJECT, GLASS, GHOST)
    }
    measured, total = [scores["f1"] for scores in by_class.values() if scores["f1"] is not None], matrices.sum(0)
    return Scores(
        f1_mean=share(sum(measured), len(measured)),
        f1_object=by_class["object"]["f1"],
        f1_glass=by_class["glass"]["f1"],
        f1_ghost=by_class["ghost"]["f1"],
        ghosts_removed=share(total[GHOST, [NOISE, GHOST]].sum(), total[GHOST].sum()),
        objects_kept=share(total[OBJECT, [OBJECT, GLASS]].sum(), total[OBJECT].sum()),
        by_class=by_class,
    )


def _of_class(hits: Array, predicted: Array, true: Array) -> dict[str, float | None]:
    if not true.any():
        return dict.fromkeys(("precision", "recall", "f1"))
    precision, recall = (float(np.mean((hits / np.maximum(total, 1))[true > 0])) for total in (predicted, true))
    return {"precision": precision, "recall": recall, "f1": share(2 * precision * recall, precision + recall) or 0.0}
