"""From a model's name or folder to something that labels a frame."""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from unghost.compute import Array, Workers
from unghost.errors import InputError, UsageError
from unghost.formats.settings_file import describe_faults, read_settings
from unghost.models import CONFIG_FILE, DEFAULT_MODEL, RULE, SHIPPED, EchoConfig, ModelConfig
from unghost.runtime.echo_model import EchoModel
from unghost.runtime.engines import check_device, open_engine
from unghost.waveform.classes import GHOST
from unghost.waveform.echoes import Echoes
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.rule import strongest_echo_rule
from unghost.waveform.sensor import Region

WaveformModel = Callable[[Array, Echoes, Region], LabelledEchoes]


def find_model(model: str | Path) -> tuple[Path, ModelConfig]:
    folder = SHIPPED / DEFAULT_MODEL if model == DEFAULT_MODEL else Path(model)
    if not (folder / CONFIG_FILE).is_file():
        if model == "topm":
            raise InputError("topm ships no weights. Train it with `unghost train topm`, and pass the run's folder.")
        raise InputError(f"{model} is not a model. Give {DEFAULT_MODEL}, {RULE}, or a folder with a {CONFIG_FILE}.")
    return folder, read_settings(folder / CONFIG_FILE, ModelConfig)


def load_model(model: str | Path, changes: Mapping[str, float], device: str, workers: Workers) -> WaveformModel:
    """`changes` replace settings of the model's config that need no retraining."""
    check_device(device)
    if model == RULE:
        if changes:
            raise UsageError(f"the {RULE} rule has no {' or '.join(changes)}.")
        return _rule
    folder, config = find_model(model)
    try:
        config = config.model_validate(config.model_dump() | dict(changes))
    except ValidationError as error:
        raise UsageError(f"for {config.network}, {describe_faults(error)}") from error
    engine = open_engine(folder, config, device, workers.threads)
    if isinstance(config, EchoConfig):
        return EchoModel(config, engine, workers)
    from unghost.runtime.voxel_model import VoxelModel  # Late: it loads SciPy, which the default does without.

    return VoxelModel(config, engine)


def _rule(counts: Array, echoes: Echoes, region: Region) -> LabelledEchoes:
    classes = strongest_echo_rule(echoes.table)
    return LabelledEchoes(echoes, classes, (classes == GHOST).astype(np.float32))
