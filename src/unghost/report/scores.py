"""An evaluation's confusion matrix and threshold curve, as a picture."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from unghost.formats.atomic import whole_files

CURVES = {
    "f1_ghost": "ghost F1",
    "precision": "precision",
    "ghosts_removed": "ghosts removed",
    "objects_kept": "objects kept",
}


def draw_scores(result: dict[str, Any], path: Path) -> None:
    figure = Figure(figsize=(11, 4.4), layout="constrained")
    matrix, curves = figure.subplots(1, 2)
    true, found = list(result["confusion"]), list(next(iter(result["confusion"].values())))
    counts = np.array([list(row.values()) for row in result["confusion"].values()])
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    matrix.imshow(shares, cmap="Blues", vmin=0, vmax=1.6, aspect="auto")
    for (row, column), share in np.ndenumerate(shares):
        matrix.text(column, row, f"{share:.1%}\n{counts[row, column]:,}", ha="center", va="center")
    matrix.set_xticks(range(len(found)), found)
    matrix.set_yticks(range(len(true)), true)
    matrix.set(xlabel="result", ylabel="label")
    thresholds = [point["threshold"] for point in result["threshold_curve"]]
    for key, name in CURVES.items():
        curves.plot(thresholds, np.array([point[key] for point in result["threshold_curve"]], float), label=name)
    curves.set(xlabel="ghost threshold", ylim=(0, 1.02))
    curves.legend()
    with whole_files(path) as (draft,):
        figure.savefig(draft, dpi=110)
