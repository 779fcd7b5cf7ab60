"""Score a scan model point by point, with the first-return rule beside it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from unghost.cleaner import Cleaner
from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.scan_dataset import LabelledScan
from unghost.formats.settings_file import read_settings
from unghost.models import SCAN_RULE
from unghost.pipeline.examples import labelled_examples
from unghost.scan.examples import GHOST, REAL, REAL_BEHIND_GLASS, UNKNOWN, Example
from unghost.simulate.scan_sites import ScanSetting
from unghost.training.thresholds import LEVELS, levels_of, share, threshold_curve

NAMES = {REAL: "real", REAL_BEHIND_GLASS: "real behind glass", GHOST: "ghost"}


def evaluate_scans(
    scans: Sequence[LabelledScan],
    cleaner: Cleaner,
    *,
    threads: int | None = None,
    advance: Callable[[], None] = lambda: None,
) -> dict[str, Any]:
    """Scores overall, by scan and by kind of simulated scan. A scan that cannot be read is listed as failed."""
    cleaners, failed = (cleaner, Cleaner(scan_model=SCAN_RULE, threads=threads)), []
    counts: dict[LabelledScan, Array] = {}
    for scan in scans:
        try:
            counts[scan] = np.sum(
                [[tally(example, each) for each in cleaners] for example in labelled_examples(scan)], axis=0
            )
        except InputError as error:
            failed.append(str(error))
        advance()
    if not counts:
        raise InputError(f"no scan could be scored. {failed[0]}")
    kinds = defaultdict(list)
    for scan in (scan for scan in counts if scan.setting_path.exists()):
        setting: ScanSetting = read_settings(scan.setting_path, ScanSetting)
        for kind in f"reflector: {setting.reflector}", f"scanner: {setting.scanner}":
            kinds[kind].append(counts[scan])
    total = np.sum(list(counts.values()), axis=0)[0]
    levels = total[:, 2:]
    return _both(list(counts.values())) | {
        "confusion": {name: {"kept": int(total[k, 0]), "removed": int(total[k, 1])} for k, name in NAMES.items()},
        "threshold_curve": threshold_curve(levels[GHOST], levels[REAL] + levels[REAL_BEHIND_GLASS], levels.sum(0)),
        "failed": failed,
        "by_kind": {kind: _both(kinds[kind]) for kind in sorted(kinds)},
        "by_scene": {str(scan.path): _both([tallies]) for scan, tallies in counts.items()},
    }


def tally(example: Example, cleaner: Cleaner) -> Array:
    """A row for each true label: how many were kept, how many removed, and how many are at each level."""
    found, known = (
        cleaner.label_points(example.xyz, intensity=example.intensity, origin=(0, 0, 0)),
        example.labels != UNKNOWN,
    )
    return np.hstack(
        [
            np.bincount(kinds * example.labels[known] + values[known], minlength=3 * kinds).reshape(3, kinds)
            for kinds, values in ((2, found.is_ghost), (LEVELS, levels_of(found.ghost_probability)))
        ]
    )


def score(tallies: Array) -> dict[str, float | None]:
    """Over all points of the scans that were summed. A score is None where the labels hold nothing to measure it on."""
    ghosts, real, behind = tallies[GHOST], tallies[REAL] + tallies[REAL_BEHIND_GLASS], tallies[REAL_BEHIND_GLASS]
    f1_ghost = share(2 * ghosts[1], ghosts.sum() + ghosts[1] + real[1]) if ghosts.any() else None
    f1_real = share(2 * real[0], real.sum() + real[0] + ghosts[0]) if real.any() else None
    measured = [f1 for f1 in (f1_ghost, f1_real) if f1 is not None]
    return {
        "f1_mean": share(sum(measured), len(measured)),
        "f1_ghost": f1_ghost,
        "precision": share(ghosts[1], ghosts[1] + real[1]),
        "recall": share(ghosts[1], ghosts.sum()),
        "ghosts_removed": share(ghosts[1], ghosts.sum()),
        "objects_kept": share(real[0], real.sum()),
        "behind_glass_kept": share(behind[0], behind.sum()),
    }


def _both(scans: Sequence[Array]) -> dict[str, Any]:
    model, rule = np.sum(scans, axis=0)[..., :2]
    return score(model) | {"scenes": len(scans), "first_return_rule": score(rule)}
