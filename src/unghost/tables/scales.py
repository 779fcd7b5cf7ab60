"""The papers' recipes, cut down to what a machine can train."""

from typing import Any, NamedTuple

from unghost.models import RayPathConfig, WindowConfig
from unghost.training.recipes import Recipe
from unghost.waveform.sensor import GHOST_FWL, Sensor


class Scale(NamedTuple):
    rays: int  # along each side of a window
    width: int
    depth: int
    epochs: int
    scan_columns: int
    scan_scenes: int
    scan_epochs: int


SCALES = {"smoke": Scale(16, 12, 1, 1, 32, 2, 1), "small": Scale(48, 48, 3, 8, 160, 1000, 3), "paper": None}
LEARNING_RATE = 3e-3
HEADS = 3


def scaled(recipe: Recipe, scale: Scale | None, sensor: Sensor) -> Recipe:
    """So short a run underfits, so it has no dropout and a higher learning rate."""
    if scale is None:
        return recipe
    changes: dict[str, Any] = {"learning_rate": LEARNING_RATE, "gradient_clip": 1, "warmup_epochs": 0.3}
    if isinstance(recipe.model, RayPathConfig):
        changes |= {"scenes": scale.scan_scenes, "epochs": scale.scan_epochs}
        model: dict[str, Any] = {"columns": scale.scan_columns, "most_rows": scale.scan_columns // 4}
        model["widths"] = recipe.model.widths[: scale.depth]
    else:
        assert isinstance(recipe.model, WindowConfig)
        changes |= {"epochs": scale.epochs, "pretrain_epochs": min(recipe.pretrain_epochs, scale.epochs)}
        model = _window(recipe.model, scale, sensor)
    return Recipe.model_validate(recipe.model_dump() | changes | {"model": recipe.model.model_dump() | model})


def _window(config: WindowConfig, scale: Scale, sensor: Sensor) -> dict[str, Any]:
    """A patch keeps its length in pulses. Tubes of whole waveforms shrink with the window, to stay many."""
    stretch = max(1, round(20 * sensor.pulse_bins / GHOST_FWL.pulse_bins))
    bins, tubes = -(-len(sensor.benchmark_region.bins) // stretch) * stretch, config.grid[2] == 1
    sizes = {"window": (scale.rays, scale.rays, bins), "dropout": 0, "drop_path": 0}
    sizes["patch"] = (4, 4, bins) if tubes else (*config.patch[:2], stretch)
    if config.network == "neural-dsp":  # A token for each ray is costly, so it keeps its share of the width.
        return sizes | {"width": 2 * max(1, scale.width // 8), "depth": 1, "patch": (2, 2, stretch)}
    return sizes | {"width": scale.width, "heads": HEADS, "depth": scale.depth}
