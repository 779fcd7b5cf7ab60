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
from unghost.formats.dataset import SETTING_FILE, LabelledFrame
from unghost.formats.settings_file import read_settings
from unghost.models import RULE
from unghost.simulate.frames import Setting
from unghost.training.metric import BENCHMARK_PEAK_BINS, confusion, score, scored_peaks
from unghost.waveform.sensor import GHOST_FWL, PAPER_REGION, RegionName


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
            matrices = _confusions(frame, (cleaner, rule), whole_frame, threads)
            scenes[frame.scene] = scenes.get(frame.scene, 0) + matrices
        except InputError as error:
            failed.append(str(error))
        advance()
    if not scenes:
        raise InputError(f"no frame could be scored. {failed[0]}")
    kinds = defaultdict(list)
    for scene, matrices in scenes.items():
        for kind in _kinds(scene):
            kinds[kind].append(matrices)
    return _scores(list(scenes.values())) | {
        "frames": len(frames) - len(failed),
        "failed": failed,
        "by_kind": {kind: _scores(kinds[kind]) for kind in sorted(kinds)},
        "by_scene": {scene.name: _scores([matrices]) for scene, matrices in scenes.items()},
    }


def _confusions(frame: LabelledFrame, cleaners: Sequence[Cleaner], whole_frame: bool, threads: int | None) -> Array:
    (counts, labels), sensor = frame.read(threads), frame.sensor
    region: RegionName | None = "paper" if sensor.benchmark_region == PAPER_REGION and not whole_frame else None
    with about(frame.counts_path):
        results = [
            cleaner.label_waveforms(sensor.to_stored(counts), sensor=sensor, region=region) for cleaner in cleaners
        ]
    peaks = scored_peaks(counts, sensor.region(region), BENCHMARK_PEAK_BINS * sensor.pulse_bins / GHOST_FWL.pulse_bins)
    return np.stack([confusion(labels[peaks], sensor.to_grid(result.voxel_labels())[peaks]) for result in results])


def _kinds(scene: Path) -> list[str]:
    if not (scene / SETTING_FILE).exists():
        return []
    setting: Setting = read_settings(scene / SETTING_FILE, Setting)
    return [f"reflector: {setting.reflector}", f"weather: {setting.weather}"]


def _scores(scenes: Sequence[Array]) -> dict[str, Any]:
    model, rule = (asdict(score([matrices[i] for matrices in scenes])) for i in range(2))
    return model | {"scenes": len(scenes), "strongest_echo_rule": rule}
