"""Everything that decides a training run."""

import math
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from unghost.errors import InputError
from unghost.formats.settings_file import read_settings
from unghost.models import ModelConfig, RayPathConfig
from unghost.settings import Settings
from unghost.training.fwlaug import Augmentation

BUILT_IN = Path(__file__).parents[1] / "recipes"
NAMES = sorted(path.stem for path in BUILT_IN.glob("*.toml"))
FINE_TUNING = {"epochs": 20, "learning_rate": 2e-4, "warmup_epochs": 1, "pretrain_epochs": 0}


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
    augment: Augmentation = "none"
    attenuation: bool = False  # whether FWLShiftMix dims what it moves away
    pretrain_epochs: NonNegativeInt = 0
    precision: Literal["fp32", "bf16"] = "fp32"

    @model_validator(mode="before")
    @classmethod
    def _on_its_base(cls, given: Any) -> Any:
        """`base` names a built-in recipe. Its model's keys hold unless another network is named."""
        if not isinstance(given, dict) or "base" not in given:
            return given
        if given["base"] not in NAMES:
            raise ValueError(f"base must be one of {', '.join(NAMES)}")
        base, model = load_recipe(given["base"]).model_dump(), given.get("model", {})
        if isinstance(model, dict) and model.get("network", base["model"]["network"]) == base["model"]["network"]:
            model = base["model"] | model
        return base | {key: value for key, value in given.items() if key != "base"} | {"model": model}

    @model_validator(mode="after")
    def _suits_its_model(self) -> Self:
        if self.augment != "none" and self.model.input == "scans":
            raise ValueError("augment is for waveforms")
        if self.attenuation and self.augment not in ("shiftmix", "fwlaug"):
            raise ValueError("attenuation is part of FWLShiftMix: set augment to shiftmix or fwlaug")
        if isinstance(self.model, RayPathConfig) and self.model.attention != "ray-path" and self.batch_size > 1:
            raise ValueError("with this attention, batch_size must be 1, or it would reach from one scan into the next")
        return self

    def learning_rate_at(self, epoch: float) -> float:
        """A linear warm-up, then a cosine that counts from epoch 0 and ends at 0."""
        if epoch < self.warmup_epochs:
            rise = self.learning_rate - self.warmup_learning_rate
            return self.warmup_learning_rate + rise * epoch / self.warmup_epochs
        return self.learning_rate * (1 + math.cos(math.pi * epoch / self.epochs)) / 2


def load_recipe(recipe: str | Path, start: ModelConfig | None = None) -> Recipe:
    """A built-in recipe that is to start from a trained model takes that model's sizes, and a gentler schedule."""
    path = BUILT_IN / f"{recipe}.toml" if recipe in NAMES else Path(recipe)
    if not path.exists():
        raise InputError(f"{recipe} is neither a recipe file nor a built-in recipe ({', '.join(NAMES)}).")
    loaded: Recipe = read_settings(path, Recipe)
    tuned = recipe in NAMES and start is not None and start.network == loaded.model.network
    return loaded.model_copy(update={"model": start, **FINE_TUNING}) if tuned else loaded
