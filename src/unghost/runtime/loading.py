"""From a model's name or folder to something that labels a frame or a scan."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from unghost.compute import Array, Workers
from unghost.errors import InputError, UsageError
from unghost.formats.settings_file import describe_faults, read_settings
from unghost.models import (
    CLASSICAL,
    CONFIG_FILE,
    INT8_FILE,
    NETWORKS,
    ONNX_FILE,
    RULE,
    RULES,
    SHIPPED,
    SHIPPED_MODELS,
    EchoConfig,
    ModelConfig,
    PaneConfig,
    RayPathConfig,
    WindowConfig,
)
from unghost.runtime.echo_model import EchoModel
from unghost.runtime.engines import Engine, Finish, OnnxEngine, as_they_are
from unghost.runtime.pane_model import PaneModel
from unghost.runtime.raypath_model import RayPathModel
from unghost.runtime.voxel_model import VoxelModel, majority_in_parts
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints
from unghost.scan.rays import earlier_echoes
from unghost.waveform.classes import GHOST
from unghost.waveform.echoes import find_echoes
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.rule import strongest_echo_rule
from unghost.waveform.sensor import Region, Sensor

Chosen = tuple[Path, ModelConfig] | str
# It does all that needs the counts, and returns the function that does the rest.
WaveformModel = Callable[[Array, Sensor, Region], Callable[[], LabelledEchoes]]
ScanModel = Callable[[Array, Array | None, Sequence[Pane]], LabelledPoints]


def find_model(model: str | Path) -> tuple[Path, ModelConfig]:
    folder = SHIPPED / model if model in SHIPPED_MODELS else Path(model)
    if not (folder / CONFIG_FILE).is_file():
        if model in NETWORKS:
            raise InputError(f"{model} ships no weights. Run `unghost train {model}`, and pass the run's folder.")
        names = ", ".join((*SHIPPED_MODELS, *RULES))
        raise InputError(f"{model} is not a model. Give {names}, or a folder with a {CONFIG_FILE}.")
    return folder, read_settings(folder / CONFIG_FILE, ModelConfig)


def is_for_scans(model: str | Path) -> bool:
    return model != RULE if model in RULES else find_model(model)[1].input == "scans"


def configure(model: str | Path, changes: Mapping[str, float], scans: bool) -> Chosen:
    """A model's folder and config, or a rule's name. `changes` replace settings that need no retraining."""
    if is_for_scans(model) != scans:
        raise UsageError(f"{model} is a model for {'waveforms, not scans' if scans else 'scans, not waveforms'}.")
    if model in RULES:
        if changes:
            raise UsageError(f"the {model} rule has no {' or '.join(changes)}.")
        return str(model)
    folder, config = find_model(model)
    try:
        return folder, config.model_validate(config.model_dump() | dict(changes))
    except ValidationError as error:
        raise UsageError(f"for {config.network}, {describe_faults(error)}") from error


def open_engine(folder: Path, config: ModelConfig, device: str, threads: int, finish: Finish = as_they_are) -> Engine:
    """Imports are late, since PyTorch is an extra."""
    if device == "cpu":
        return OnnxEngine(folder / (INT8_FILE if (folder / INT8_FILE).exists() else ONNX_FILE), threads, finish)
    if device == "torch":
        from unghost.runtime.torch_engine import TorchEngine

        return TorchEngine(folder, config, finish)
    from unghost.runtime.cuda_engine import CudaEngine

    return CudaEngine(folder, config, finish, device)


def load_waveform_model(model: Chosen, device: str, workers: Workers) -> WaveformModel:
    if isinstance(model, str):
        return partial(_rule, workers=workers)
    if isinstance(config := model[1], EchoConfig):
        return EchoModel(config, open_engine(*model, device, workers.threads), workers).start
    assert isinstance(config, WindowConfig)
    finish = partial(majority_in_parts, ghost_threshold=config.ghost_threshold, workers=workers)
    return VoxelModel(config, open_engine(*model, device, workers.threads, finish), workers).start


def load_scan_model(model: Chosen, device: str, workers: Workers) -> ScanModel:
    if isinstance(model, str):
        return _classical if model == CLASSICAL else _scan_rule
    if isinstance(config := model[1], PaneConfig):
        return PaneModel(config, open_engine(*model, device, threads=1), workers)  # The planes run side by side.
    assert isinstance(config, RayPathConfig)
    return RayPathModel(config, open_engine(*model, device, workers.threads), workers)


def _scan_rule(xyz: Array, intensity: Array | None, known: Sequence[Pane]) -> LabelledPoints:
    later = earlier_echoes(xyz)[0] > 0
    return LabelledPoints(later, later.astype(np.float32), ())


def _classical(xyz: Array, intensity: Array | None, known: Sequence[Pane]) -> LabelledPoints:
    from unghost.scan.symmetry_rule import mirrored_through_glass  # Late, for SciPy.

    is_ghost = mirrored_through_glass(xyz)
    return LabelledPoints(is_ghost, is_ghost.astype(np.float32), ())


def _rule(counts: Array, sensor: Sensor, region: Region, workers: Workers) -> Callable[[], LabelledEchoes]:
    echoes = find_echoes(counts, sensor, region, workers)
    classes = strongest_echo_rule(echoes.table)
    return partial(LabelledEchoes, echoes, classes, (classes == GHOST).astype(np.float32))
