"""Everything that decides a training run."""

import math
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from unghost.errors import InputError
from unghost.formats.settings_file import read_settings
from unghost.models import EchoConfig, ModelConfig, PaneConfig, RayPathConfig, VoxelConfig
from unghost.settings import Settings


class Recipe(Settings):
    """The defaults are the FWL-ToPM paper's."""

    format_version: Literal[1] = 1
    model: ModelConfig
    seed: NonNegativeInt = 0
    scenes: PositiveInt = 1000  # simulated when there is no dataset
    epochs: PositiveInt = 50
    batch_size: PositiveInt = 4
    optimiser: Literal["adamw", "muon"] = "adamw"
    learning_rate: PositiveFloat = 1e-4
    warmup_epochs: NonNegativeFloat = 3
    warmup_learning_rate: NonNegativeFloat = 1e-5
    weight_decay: NonNegativeFloat = 1e-2
    gradient_clip: PositiveFloat | None = None
    focal_gamma: NonNegativeFloat = 2
    class_weights: tuple[PositiveFloat, PositiveFloat, PositiveFloat, PositiveFloat] = (0.0625, 0.536, 1.56, 1.13)

    def learning_rate_at(self, epoch: float) -> float:
        """A linear warm-up, then a cosine that counts from epoch 0 and ends at 0."""
        if epoch < self.warmup_epochs:
            rise = self.learning_rate - self.warmup_learning_rate
            return self.warmup_learning_rate + rise * epoch / self.warmup_epochs
        return self.learning_rate * (1 + math.cos(math.pi * epoch / self.epochs)) / 2


# What the shipped models share. Plain cross-entropy keeps probabilities honest, so that a threshold means what it says.
_shipped = partial(
    Recipe,
    optimiser="muon",
    warmup_epochs=0.2,
    weight_decay=0.05,
    gradient_clip=1,
    focal_gamma=0,
    class_weights=(1, 1, 1, 1),
)
RECIPES = {
    "topm": Recipe(model=VoxelConfig()),
    "topm-echo": _shipped(model=EchoConfig(), scenes=12000, epochs=12, batch_size=12, learning_rate=2e-3),
    "panecheck": _shipped(model=PaneConfig(), scenes=24000, epochs=8, batch_size=6, learning_rate=3e-3),
    "raypath": _shipped(model=RayPathConfig(), scenes=3000, epochs=4, batch_size=2, learning_rate=3e-3),
}
FINE_TUNING = {"epochs": 20, "learning_rate": 2e-4, "warmup_epochs": 1}


def load_recipe(recipe: str | Path, start: ModelConfig | None = None) -> Recipe:
    """A built-in recipe that is to start from a trained model takes that model's sizes, and a gentler schedule."""
    if recipe in RECIPES:
        built_in = RECIPES[str(recipe)]
        tuned = start is not None and start.network == built_in.model.network
        return built_in.model_copy(update={"model": start, **FINE_TUNING}) if tuned else built_in
    if not Path(recipe).exists():
        raise InputError(f"{recipe} is neither a recipe file nor a built-in recipe ({', '.join(RECIPES)}).")
    loaded: Recipe = read_settings(Path(recipe), Recipe)
    return loaded
