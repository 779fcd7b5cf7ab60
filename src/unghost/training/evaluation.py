"""Score a model on a labelled dataset, with the strongest-echo rule beside it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from unghost.cleaner import Cleaner
from unghost.compute import Array
from unghost.errors import InputError, about
from unghost.formats.dataset import SETTING_FILE
from unghost.formats.frames import LabelledFrame
from unghost.formats.settings_file import read_settings
from unghost.models import RULE
from unghost.simulate.frames import Setting
from unghost.training.metric import BENCHMARK_PEAK_BINS, CLASSES, confusion, score, scored_peaks
from unghost.training.thresholds import LEVELS, levels_of, threshold_curve
from unghost.waveform.classes import CLASS_NAMES, GHOST, OBJECT
from unghost.waveform.sensor import GHOST_FWL, PAPER_REGION, RegionName

# A tally has a row for each true class, and these blocks of columns.
PEAKS, VOXELS, RULE_PEAKS, RULE_VOXELS = (slice(k * CLASSES, (k + 1) * CLASSES) for k in range(4))
BY_LEVEL = slice(4 * CLASSES, None)


def evaluate(
    frames: Sequence[LabelledFrame],
    cleaner: Cleaner,
    *,
    whole_frame: bool = False,
    threads: int | None = None,
    advance: Callable[[], None] = lambda: None,
) -> dict[str, Any]:
    """Scores overall, by scene and by kind of simulated scene. A frame that cannot be read is listed as failed."""
    rule = Cleaner(waveform_model=RULE, threads=threads)
    scenes: dict[Path, Array] = {}
    failed = []
    for frame in frames:
        try:
            scenes[frame.scene] = _tally(frame, (cleaner, rule), whole_frame, threads) + scenes.get(frame.scene, 0)
        except InputError as error:
            failed.append(str(error))
        advance()
    if not scenes:
        raise InputError(f"no frame could be scored. {failed[0]}")
    kinds = defaultdict(list)
    for scene, matrices in scenes.items():
        for kind in _kinds(scene):
            kinds[kind].append(matrices)
    total = np.sum(list(scenes.values()), axis=0)
    return _scores(list(scenes.values())) | {
        "confusion": {
            name: dict(zip(CLASS_NAMES, row, strict=True))
            for name, row in zip(CLASS_NAMES, total[:, PEAKS].tolist(), strict=True)
        },
        "threshold_curve": threshold_curve(total[GHOST, BY_LEVEL], total[OBJECT, BY_LEVEL], total[:, BY_LEVEL].sum(0)),
        "frames": len(frames) - len(failed),
        "failed": failed,
        "by_kind": {kind: _scores(kinds[kind]) for kind in sorted(kinds)},
        "by_scene": {scene.name: _scores([matrices]) for scene, matrices in scenes.items()},
    }


def _tally(frame: LabelledFrame, cleaners: Sequence[Cleaner], whole_frame: bool, threads: int | None) -> Array:
    (counts, labels), sensor = frame.read(threads), frame.sensor
    region: RegionName | None = "paper" if sensor.benchmark_region == PAPER_REGION and not whole_frame else None
    with about(frame.counts.name):
        results = [
            cleaner.label_waveforms(sensor.to_stored(counts), sensor=sensor, region=region) for cleaner in cleaners
        ]
    area, blocks = sensor.region(region), []
    peaks = scored_peaks(
        counts, area, BENCHMARK_PEAK_BINS * sensor.pulse_bins / GHOST_FWL.pulse_bins, cleaners[0].models.workers
    )
    crop = np.s_[:, area.rows.start : area.rows.stop, area.bins.start : area.bins.stop]
    for result in results:
        found = sensor.to_grid(result.voxel_labels())
        blocks += [confusion(labels[peaks], found[peaks]), confusion(labels[crop], found[crop])]
    levels = sensor.to_grid(results[0].painted(levels_of(results[0].ghost_probability)))
    return np.hstack([*blocks, confusion(labels[peaks], levels[peaks], LEVELS)])


def _kinds(scene: Path) -> list[str]:
    if not (scene / SETTING_FILE).exists():
        return []
    setting: Setting = read_settings(scene / SETTING_FILE, Setting)
    return [f"reflector: {setting.reflector}", f"weather: {setting.weather}"]


def _scores(scenes: Sequence[Array]) -> dict[str, Any]:
    def of(peaks: slice, voxels: slice) -> dict[str, Any]:
        per_peak, per_voxel = (asdict(score([tally[:, block] for tally in scenes])) for block in (peaks, voxels))
        return per_peak | {"per_voxel": per_voxel}

    return of(PEAKS, VOXELS) | {"scenes": len(scenes), "strongest_echo_rule": of(RULE_PEAKS, RULE_VOXELS)}
