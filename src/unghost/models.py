"""What a model is: a folder with a versioned config, safetensors weights and an ONNX export."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from unghost.settings import Settings
from unghost.waveform.curves import Curve

CONFIG_FILE, WEIGHTS_FILE, ONNX_FILE = "model.toml", "weights.safetensors", "model.onnx"
SHIPPED = Path(__file__).parent / "weights"
DEFAULT_MODEL, DEFAULT_SCAN_MODEL = "topm-echo", "panecheck"
SHIPPED_MODELS = (DEFAULT_MODEL, DEFAULT_SCAN_MODEL, "raypath")
RULE, SCAN_RULE = "strongest-echo", "first-return"

Share = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(ge=0, lt=1)]
Ratio = Annotated[float, Field(gt=0, le=1)]
Triple = tuple[PositiveInt, PositiveInt, PositiveInt]


class _Transformer(Settings):
    format_version: Literal[1] = 1
    width: PositiveInt
    heads: PositiveInt

    @model_validator(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self


class EchoConfig(_Transformer):
    """`topm-echo`. The format version also fixes the features that `waveform.tokens` makes for it."""

    network: Literal["topm-echo"] = "topm-echo"
    input: Literal["echoes"] = "echoes"
    width: PositiveInt = 64
    heads: PositiveInt = 4
    mlp_ratio: PositiveInt = 2
    layers: tuple[Literal["within", "shifted", "across"], ...] = ("within", "shifted", "across", "within")
    group: PositiveInt = 128
    destination_ratio: Ratio = 0.25
    across_ratio: Ratio = 1 / 32
    head_width: PositiveInt = 16
    curve: Curve = "hilbert"
    ghost_threshold: Share = 0.7


class VoxelConfig(_Transformer):
    """`topm`. The defaults are the paper's. Triples are (columns, rows, bins)."""

    network: Literal["topm"] = "topm"
    input: Literal["voxels"] = "voxels"
    width: PositiveInt = 240
    heads: PositiveInt = 6
    mlp_ratio: PositiveInt = 4
    depth: PositiveInt = 6
    window: Triple = (200, 168, 300)
    patch: Triple = (4, 8, 20)
    prune_ratio: Rate = 0.7
    merge_ratio: Share = 0.9
    destination_ratio: Ratio = 0.1
    curve: Curve = "morton"
    dropout: Rate = 0.2
    drop_path: Rate = 0.2
    ghost_threshold: Share = 0.5

    @model_validator(mode="after")
    def _patches_tile_window(self) -> Self:
        if any(size % step for size, step in zip(self.window, self.patch, strict=True)):
            raise ValueError("window must be a whole number of patches along each axis")
        return self

    @property
    def grid(self) -> tuple[int, ...]:
        return tuple(size // step for size, step in zip(self.window, self.patch, strict=True))


class PaneConfig(_Transformer):
    """`panecheck`. The format version also fixes the features that `scan.patches` makes for it."""

    network: Literal["panecheck"] = "panecheck"
    input: Literal["scans"] = "scans"
    width: PositiveInt = 64
    heads: PositiveInt = 4
    mlp_ratio: PositiveInt = 2
    depth: PositiveInt = 3
    head_width: PositiveInt = 48
    ghost_threshold: Share = 0.6


class RayPathConfig(Settings):
    """`raypath`. The format version also fixes the features that `scan.layers` makes for it."""

    format_version: Literal[1] = 1
    network: Literal["raypath"] = "raypath"
    input: Literal["scans"] = "scans"
    widths: Annotated[tuple[PositiveInt, ...], Field(min_length=1, max_length=5)] = (16, 32, 48)
    layers: Annotated[int, Field(ge=2)] = 4
    path_samples: PositiveInt = 4
    columns: PositiveInt = 320
    most_rows: PositiveInt = 64
    normals: Literal["pca", "gradient"] = "pca"
    ghost_threshold: Share = 0.5

    @model_validator(mode="after")
    def _levels_halve_columns(self) -> Self:
        if self.columns % self.stride:
            raise ValueError(f"columns must be a multiple of {self.stride}")
        return self

    @property
    def stride(self) -> int:
        return 1 << len(self.widths)


ScanConfig = PaneConfig | RayPathConfig
ModelConfig = Annotated[EchoConfig | VoxelConfig | PaneConfig | RayPathConfig, Field(discriminator="network")]
