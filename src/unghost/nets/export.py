"""A network as ONNX, for inputs of any length."""

import logging
import math
import warnings
from pathlib import Path

import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass
from torch import Tensor, nn
from torch.export import Dim

from unghost.formats.atomic import whole_files
from unghost.models import DenseConfig, EchoConfig, ModelConfig, PaneConfig, RayPathConfig
from unghost.scan.evidence import POINT_FEATURES
from unghost.scan.patches import PATCH_FEATURES
from unghost.scan.paths import LAYER_FEATURES
from unghost.waveform.features import ECHO_FEATURES
from unghost.waveform.tokens import TOKEN_FEATURES


def export_onnx(network: nn.Module, config: ModelConfig, path: Path) -> None:
    examples = example_inputs(config)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # It lists every torchvision operator that it lacks.
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network.eval(),
            tuple(example for example, _ in examples.values()),
            input_names=list(examples),
            output_names=["logits"],
            dynamic_shapes=tuple(None if axis is None else {axis: Dim.DYNAMIC} for _, axis in examples.values()),
            opset_version=20 if config.input == "voxels" else 18,  # GELU is one operator from 20 on.
            verbose=False,
        )
    assert program is not None
    ClearMetadataAndDocStringPass()(program.model)  # Each node holds a stack trace, with this machine's paths.
    with whole_files(path) as (draft,):
        program.save(draft, external_data=False)


def example_inputs(config: ModelConfig) -> dict[str, tuple[Tensor, int | None]]:
    """Each input by name, with the axis whose length is free."""
    if isinstance(config, EchoConfig):
        return {
            "tokens": (torch.zeros(1, 3, config.group, TOKEN_FEATURES), 1),
            "echoes": (torch.zeros(5, ECHO_FEATURES), 0),
            "owner": (torch.zeros(5, dtype=torch.int32), 0),
        }
    if isinstance(config, DenseConfig):
        return {"patches": (torch.zeros(1, math.prod(config.grid), math.prod(config.patch)), None)}
    if isinstance(config, PaneConfig):
        return {
            "patches": (torch.zeros(1, 7, PATCH_FEATURES), 1),
            "points": (torch.zeros(5, POINT_FEATURES), 0),
            "owner": (torch.zeros(5, dtype=torch.int32), 0),
        }
    if isinstance(config, RayPathConfig):
        paths = (2 * config.stride, config.columns // 2, config.path_samples)
        return {
            "features": (torch.zeros(4 * config.stride, config.columns, config.layers, LAYER_FEATURES), 0),
            "pixels": (torch.zeros(*paths, 2, dtype=torch.int64), 0),
            "misses": (torch.zeros(paths), 0),
        }
    return {
        "patches": (torch.zeros(1, 11, math.prod(config.patch)), 1),
        "positions": (torch.zeros(1, 11, dtype=torch.int64), 1),
        "destinations": (torch.arange(3), 0),
        "alone": (torch.zeros(5), 0),
    }
