"""From a recipe and its frames, scans or simulated scenes, to what the loop draws batches from."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from unghost.compute import Workers
from unghost.errors import InputError, UsageError
from unghost.formats.dataset import find_unlabelled
from unghost.models import EchoConfig, WindowConfig
from unghost.training.cache import fill_cache
from unghost.training.echo_batches import echo_batch
from unghost.training.echo_cache import recorded_sources, simulated_sources
from unghost.training.faults import Faults
from unghost.training.loop import TrainingSet
from unghost.training.recipes import Recipe
from unghost.training.scan_cache import scan_batches, scan_sources
from unghost.training.splits import Dataset
from unghost.training.voxel_batches import pretraining_batch, voxel_batch

Report = Callable[[str, int, int, float | None], None]  # stage, done, total, loss


@dataclass(frozen=True)
class Material:
    """Labelled frames or scans. With none, scenes are simulated."""

    frames: Sequence[Any] = ()
    validation: Sequence[Any] = ()
    unlabelled: Sequence[Any] = ()  # for pre-training, in place of `frames`


def material_of(dataset: Dataset, split: str) -> Material:
    """The `train` split comes with validation; `all` has none."""
    unlabelled = [] if dataset.holds_scans else find_unlabelled(dataset.root, dataset.items[0].sensor)
    return Material(dataset.part(split), dataset.splits["val"] if split == "train" else (), unlabelled)


def name_of(frames: Sequence[Any]) -> str:
    return hashlib.sha256("".join(frame.fingerprint() for frame in frames).encode()).hexdigest()


def training_set(
    recipe: Recipe, material: Material, cache: Path, workers: Workers, report: Report, faults: Faults
) -> TrainingSet:
    config, frames, validation = recipe.model, material.frames, material.validation
    name = name_of(frames) + (name_of(validation) if validation else "")
    mixing: dict[str, Any] = {"augment": recipe.augment, "fading": recipe.attenuation}
    if isinstance(config, WindowConfig):
        if not frames:
            raise UsageError(
                f"{config.network} trains on cubes: pass --data with Ghost-FWL or a folder from `unghost simulate`."
            )
        windows = partial(voxel_batch, config=config, faults=faults)
        return TrainingSet(name, frames, partial(windows, **mixing, pool=frames), validation, windows)

    def cached(items: Sequence[Any]) -> list[Path]:
        if isinstance(config, EchoConfig):
            stage = "finding echoes"
            sources = recorded_sources(items) if items else simulated_sources(recipe.seed, recipe.scenes)
        else:
            stage, sources = "preparing scans", scan_sources(config, items, recipe.seed, recipe.scenes, faults)
        done = count(1)
        return fill_cache(cache, sources, workers, lambda: report(stage, next(done), len(sources), None), faults)

    files, checked = cached(frames), cached(validation) if validation else []
    if not files:
        raise InputError("there is nothing to learn from: no frame or scan could be read.")
    if isinstance(config, EchoConfig):
        echoes = partial(echo_batch, config=config)
        return TrainingSet(name, files, partial(echoes, **mixing), checked, echoes)
    return TrainingSet(name, files, scan_batches(config), checked)


def pretraining_set(recipe: Recipe, material: Material, faults: Faults) -> TrainingSet:
    assert isinstance(recipe.model, WindowConfig)
    frames = material.unlabelled or material.frames
    return TrainingSet(name_of(frames), frames, partial(pretraining_batch, config=recipe.model, faults=faults))
