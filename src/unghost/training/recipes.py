"""Everything that decides a training run."""

import math
from pathlib import Path
from typing import Literal

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from unghost.errors import InputError
from unghost.formats.settings_file import read_settings
from unghost.models import EchoConfig, ModelConfig, VoxelConfig
from unghost.settings import Settings


class Recipe(Settings):
    """The defaults are the FWL-ToPM paper's."""

    format_version: Literal[1] = 1
    model: ModelConfig
    seed: NonNegativeInt = 0
    scenes: PositiveInt = 1000  # simulated when an echo network is given no dataset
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


RECIPES = {
    "topm": Recipe(model=VoxelConfig()),
    "topm-echo": Recipe(
        model=EchoConfig(),
        scenes=12000,
        epochs=12,
        batch_size=12,
        optimiser="muon",
        learning_rate=2e-3,
        warmup_epochs=0.2,
        weight_decay=0.05,
        gradient_clip=1,
        # Plain cross-entropy keeps probabilities honest, so that the ghost threshold means what it says.
        focal_gamma=0,
        class_weights=(1, 1, 1, 1),
    ),
}


def load_recipe(recipe: str | Path) -> Recipe:
    if recipe in RECIPES:
        return RECIPES[str(recipe)]
    if not Path(recipe).exists():
        raise InputError(f"{recipe} is neither a recipe file nor a built-in recipe ({', '.join(RECIPES)}).")
    loaded: Recipe = read_settings(Path(recipe), Recipe)
    return loaded
