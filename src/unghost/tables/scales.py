"""The papers' recipes, cut down to what a machine can train."""

from typing import Any, NamedTuple

from unghost.models import RayPathConfig, WindowConfig
from unghost.training.recipes import Recipe
from unghost.waveform.sensor import Sensor


class Scale(NamedTuple):
    rays: int  # along each side of a window, which as in the paper is a quarter of the frame
    width: int
    depth: int
    epochs: int
    scan_columns: int
    scan_scenes: int
    scan_epochs: int


SCALES = {"smoke": Scale(8, 12, 1, 1, 32, 2, 1), "small": Scale(24, 48, 3, 10, 160, 1000, 3), "paper": None}
HEADS = 3


def scaled(recipe: Recipe, scale: Scale | None, sensor: Sensor) -> Recipe:
    """With the papers' settings, so short a run stays below the simple rule. Every row gets the same quicker ones."""
    if scale is None:
        return recipe
    changes: dict[str, Any] = {"optimiser": "muon", "focal_gamma": 0, "gradient_clip": 1, "warmup_epochs": 0.3}
    if isinstance(recipe.model, RayPathConfig):
        changes |= {"scenes": scale.scan_scenes, "epochs": scale.scan_epochs, "learning_rate": 3e-3}
        model: dict[str, Any] = {"columns": scale.scan_columns, "most_rows": scale.scan_columns // 4}
        model["widths"] = recipe.model.widths[: scale.depth]
    else:
        assert isinstance(recipe.model, WindowConfig)
        changes |= {"epochs": scale.epochs, "pretrain_epochs": min(recipe.pretrain_epochs, scale.epochs)}
        changes["learning_rate"] = 1e-2
        model = _window(recipe.model, scale, sensor)
    return Recipe.model_validate(recipe.model_dump() | changes | {"model": recipe.model.model_dump() | model})


def _window(config: WindowConfig, scale: Scale, sensor: Sensor) -> dict[str, Any]:
    """A narrow token can describe only a small patch: 4 x 4 rays by little more than a pulse, or by all bins."""
    stretch = round(1.25 * sensor.pulse_bins)
    bins, tubes = -(-len(sensor.benchmark_region.bins) // (2 * stretch)) * 2 * stretch, config.grid[2] == 1
    sizes = {"window": (scale.rays, scale.rays, bins), "dropout": 0, "drop_path": 0, "counts": "sqrt"}
    sizes["patch"] = 4, 4, bins if tubes else stretch
    if config.network == "neural-dsp":  # Its tokens are many and narrow.
        return sizes | {"width": 2 * max(1, scale.width // 8), "depth": 1, "patch": (2, 2, 2 * stretch)}
    return sizes | {"width": scale.width, "heads": HEADS, "depth": scale.depth}
