"""What other thresholds would have removed, from a histogram of ghost probabilities."""

import numpy as np

from unghost.compute import Array

STEPS = 20
LEVELS = STEPS + 1  # Level 0 is for what gave no point at all.


def levels_of(probability: Array) -> Array:
    """From 1 to STEPS. A level above k means a probability above k / STEPS."""
    return np.asarray(
        1 + np.searchsorted((np.arange(1, STEPS) / STEPS).astype(probability.dtype), probability), np.int8
    )


def threshold_curve(ghosts: Array, objects: Array, everything: Array) -> list[dict[str, float | None]]:
    """From counts by level of true ghosts, of true objects, and of all that was scored."""
    curve = []
    for k in range(1, STEPS):
        hits, called = ghosts[k + 1 :].sum(), everything[k + 1 :].sum()
        curve.append(
            {
                "threshold": k / STEPS,
                "precision": share(hits, called),
                "recall": share(hits, ghosts.sum()),
                "f1_ghost": share(2 * hits, called + ghosts.sum()) if ghosts.any() else None,
                "ghosts_removed": share(hits + ghosts[0], ghosts.sum()),
                "objects_kept": share(objects[1 : k + 1].sum(), objects.sum()),
            }
        )
    return curve


def share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None
