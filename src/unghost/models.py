"""What a model is: a folder with a versioned config, safetensors weights and an ONNX export."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Discriminator, Field, NonNegativeFloat, PositiveInt, Tag, model_validator

from unghost.settings import Settings
from unghost.waveform.curves import Curve

CONFIG_FILE, WEIGHTS_FILE, ONNX_FILE = "model.toml", "weights.safetensors", "model.onnx"
INT8_FILE = "model-int8.onnx"  # beside a large voxel network, if it gives nearly the same answers
SHIPPED = Path(__file__).parent / "weights"
DEFAULT_MODEL, DEFAULT_SCAN_MODEL = "topm-echo", "panecheck"
SHIPPED_MODELS = (DEFAULT_MODEL, DEFAULT_SCAN_MODEL, "raypath")
RULE, SCAN_RULE, CLASSICAL = "strongest-echo", "first-return", "symmetry"
RULES = RULE, SCAN_RULE, CLASSICAL  # need no weights

Share = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(ge=0, lt=1)]
Ratio = Annotated[float, Field(gt=0, le=1)]
Triple = tuple[PositiveInt, PositiveInt, PositiveInt]


class _Model(Settings):
    format_version: Literal[1] = 1
    network: str

    @model_validator(mode="before")
    @classmethod
    def _with_defaults_of_network(cls, given: Any) -> Any:
        known = NETWORKS.get(given.get("network", "")) if isinstance(given, dict) else None
        return {**known.defaults, **given} if known else given


class _Transformer(_Model):
    width: PositiveInt
    heads: PositiveInt

    @model_validator(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self


class EchoConfig(_Transformer):
    """`topm-echo`. The format version also fixes the features that `waveform.tokens` makes for it."""

    network: str = "topm-echo"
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


class WindowConfig(_Transformer):
    """A network that labels the voxels of a window. The defaults are the paper's. Triples are (columns, rows, bins)."""

    input: Literal["voxels"] = "voxels"
    width: PositiveInt = 240
    heads: PositiveInt = 6
    mlp_ratio: PositiveInt = 4
    depth: PositiveInt = 6
    window: Triple = (200, 168, 300)
    patch: Triple = (4, 8, 20)
    dropout: Rate = 0.2
    drop_path: Rate = 0.2
    counts: Literal["raw", "sqrt"] = "raw"  # Square roots have even noise, and are quicker to learn from.
    top_peaks: PositiveInt | None = None  # It then sees only so many peaks of each ray.
    ghost_threshold: Share = 0.5

    @model_validator(mode="after")
    def _patches_tile_window(self) -> Self:
        if any(size % step for size, step in zip(self.window, self.patch, strict=True)):
            raise ValueError("window must be a whole number of patches along each axis")
        return self

    @property
    def grid(self) -> tuple[int, ...]:
        return tuple(size // step for size, step in zip(self.window, self.patch, strict=True))

    @property
    def kept_patches(self) -> int:
        return math.prod(self.grid)


class VoxelConfig(WindowConfig):
    """`topm`: the brightest patches, along a curve, with a merge plan."""

    network: str = "topm"
    prune_ratio: Rate = 0.7
    merge_ratio: Share = 0.9
    destination_ratio: Ratio = 0.1
    curve: Curve = "morton"

    @property
    def kept_patches(self) -> int:
        return max(1, super().kept_patches - round(super().kept_patches * self.prune_ratio))


class DenseConfig(WindowConfig):
    """A network that takes every patch, in the order of the grid."""

    keep_ratio: Ratio = 0.3  # for `dynamic-vit`


class PaneConfig(_Transformer):
    """`panecheck`. The format version also fixes the features that `scan.patches` makes for it."""

    network: str = "panecheck"
    input: Literal["scans"] = "scans"
    width: PositiveInt = 64
    heads: PositiveInt = 4
    mlp_ratio: PositiveInt = 2
    depth: PositiveInt = 3
    head_width: PositiveInt = 48
    ghost_threshold: Share = 0.55


class RayPathConfig(_Model):
    """`raypath`. The format version also fixes the features that `scan.layers` makes for it."""

    network: str = "raypath"
    input: Literal["scans"] = "scans"
    widths: Annotated[tuple[PositiveInt, ...], Field(min_length=1, max_length=5)] = (16, 32, 48)
    layers: Annotated[int, Field(ge=2)] = 4
    path_samples: PositiveInt = 4
    columns: PositiveInt = 320
    most_rows: PositiveInt = 64
    projection: Literal["nearest", "intervals"] = "nearest"
    attention: Literal["ray-path", "global", "window", "horizontal", "cross"] = "ray-path"
    normals: Literal["pca", "gradient"] = "pca"
    normal_noise_deg: NonNegativeFloat = 0  # Each normal is tilted by up to this,
    normal_outliers: Share = 0  # and this share of them by 30 to 50 degrees.
    ghost_threshold: Share = 0.5

    @model_validator(mode="after")
    def _levels_halve_columns(self) -> Self:
        if self.columns % self.stride:
            raise ValueError(f"columns must be a multiple of {self.stride}")
        return self

    @property
    def stride(self) -> int:
        return 1 << len(self.widths)


class Network(NamedTuple):
    config: type[_Model]  # which also decides what `forward` is given
    module: str  # file and class, under `unghost.nets`
    defaults: Mapping[str, Any] = {}


_MAE = {"width": 768, "window": (208, 176, 300), "patch": (16, 16, 300), "dropout": 0, "drop_path": 0}
_DSP = {"width": 32, "heads": 2, "mlp_ratio": 2, "depth": 2, "patch": (1, 1, 20), "dropout": 0, "drop_path": 0}
NETWORKS = {
    "topm-echo": Network(EchoConfig, "topm_echo:EchoToPM"),
    "topm": Network(VoxelConfig, "topm:ToPM"),
    "panecheck": Network(PaneConfig, "panecheck:PaneCheck"),
    "raypath": Network(RayPathConfig, "raypath:RayPath"),
    "fwl-mae": Network(DenseConfig, "baselines.fwl_mae:FwlMae", _MAE),
    "neural-dsp": Network(DenseConfig, "baselines.neural_dsp:NeuralDsp", _DSP),
    "dynamic-vit": Network(DenseConfig, "baselines.dynamic_vit:DynamicViT"),
    "tome": Network(DenseConfig, "baselines.tome:ToMe"),
}


def _kind(config: Any) -> str | None:
    name = config.get("network") if isinstance(config, dict) else getattr(config, "network", None)
    return NETWORKS[name].config.__name__ if isinstance(name, str) and name in NETWORKS else None


ScanConfig = PaneConfig | RayPathConfig
ModelConfig = Annotated[
    Annotated[EchoConfig, Tag("EchoConfig")]
    | Annotated[VoxelConfig, Tag("VoxelConfig")]
    | Annotated[DenseConfig, Tag("DenseConfig")]
    | Annotated[PaneConfig, Tag("PaneConfig")]
    | Annotated[RayPathConfig, Tag("RayPathConfig")],
    Discriminator(
        _kind, custom_error_type="network", custom_error_message=f"needs a network, one of {', '.join(NETWORKS)}"
    ),
]
