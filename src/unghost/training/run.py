"""A training run, from a recipe to a model folder."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import torch

from unghost.compute import Workers
from unghost.errors import OutputError, UsageError
from unghost.formats.dataset import LabelledFrame
from unghost.formats.scan_dataset import LabelledScan
from unghost.formats.settings_file import write_settings
from unghost.models import ONNX_FILE, SHIPPED_MODELS, WEIGHTS_FILE, EchoConfig, VoxelConfig
from unghost.nets.export import export_onnx
from unghost.nets.store import build_network, load_network, save_network
from unghost.runtime.engines import check_device
from unghost.runtime.loading import find_model
from unghost.training.cache import fill_cache
from unghost.training.echo_batches import echo_batch
from unghost.training.echo_cache import recorded_sources, simulated_sources
from unghost.training.loop import TrainingSet, fit, total_steps
from unghost.training.recipes import Recipe
from unghost.training.scan_cache import scan_batches, scan_sources
from unghost.training.voxel_batches import voxel_batch

CHECKPOINT_FILE, RECIPE_FILE = "checkpoint.safetensors", "recipe.toml"
Report = Callable[[str, int, int, float | None], None]  # stage, done, total, loss


def train(
    recipe: Recipe,
    folder: Path,
    *,
    frames: Sequence[LabelledFrame] | Sequence[LabelledScan] = (),
    start: str | Path | None = None,
    device: str = "cpu",
    threads: int | None = None,
    report: Report = lambda *_: None,
) -> None:
    """Train on labelled frames or scans, or else on simulated ones, from nothing or from the model `start`.

    An interrupted run in `folder` resumes.
    """
    check_device(device)
    if (folder / WEIGHTS_FILE).exists() and not (folder / CHECKPOINT_FILE).exists():
        raise OutputError(f"{folder} already holds a model. Train into a new folder.")
    workers = Workers(threads)
    torch.set_num_threads(workers.threads)
    torch.manual_seed(recipe.seed)
    begun = None if start is None else find_model(start)[0]
    network = (build_network(recipe.model) if begun is None else load_network(begun, recipe.model)).to(device)
    data = training_set(recipe, frames, folder / recipe.model.input, workers, report)
    if begun:
        data = replace(data, name=data.name + hashlib.sha256((begun / WEIGHTS_FILE).read_bytes()).hexdigest())
    for step, loss in fit(network, recipe, data, folder / CHECKPOINT_FILE):
        report("training", step, total_steps(recipe, data), loss)
    write_settings(folder / RECIPE_FILE, recipe)
    save_network(folder, recipe.model, network.cpu())
    export_onnx(network, recipe.model, folder / ONNX_FILE)


def training_set(recipe: Recipe, frames: Sequence[Any], cache: Path, workers: Workers, report: Report) -> TrainingSet:
    name = hashlib.sha256("".join(frame.fingerprint() for frame in frames).encode()).hexdigest()
    if isinstance(recipe.model, VoxelConfig):
        if not frames:
            raise UsageError("topm trains on cubes: pass --data with Ghost-FWL or a folder from `unghost simulate`.")
        return TrainingSet(name, frames, partial(voxel_batch, config=recipe.model))
    if isinstance(recipe.model, EchoConfig):
        sources = recorded_sources(frames) if frames else simulated_sources(recipe.seed, recipe.scenes)
        stage, batch = "finding echoes", partial(echo_batch, config=recipe.model)
    else:
        sources = scan_sources(recipe.model, frames, recipe.seed, recipe.scenes)
        stage, batch = "preparing scans", partial(scan_batches(recipe.model))
    done = count(1)
    return TrainingSet(
        name, fill_cache(cache, sources, workers, lambda: report(stage, next(done), len(sources), None)), batch
    )


def export_model(model: str | Path, output: Path | None) -> Path:
    """Export a model's weights; by default into its own folder, or for a shipped one, the current folder."""
    folder, config = find_model(model)
    path = output or (Path(f"{model}.onnx") if model in SHIPPED_MODELS else folder / ONNX_FILE)
    if path.suffix.lower() != ".onnx":
        raise UsageError(f"cannot write {path}: an export's name must end in .onnx.")
    export_onnx(load_network(folder, config), config, path)
    return path
