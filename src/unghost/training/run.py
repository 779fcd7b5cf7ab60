"""A training run, from a recipe to a model folder."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import gather_object

from unghost.compute import Workers, available_cores
from unghost.errors import OutputError, UsageError
from unghost.formats.settings_file import write_settings
from unghost.models import INT8_FILE, ONNX_FILE, SHIPPED_MODELS, WEIGHTS_FILE, ModelConfig
from unghost.nets.export import export_onnx
from unghost.nets.store import build_network, load_network, save_network
from unghost.runtime.loading import find_model
from unghost.training.devices import open_devices
from unghost.training.faults import Faults
from unghost.training.loop import TrainingSet, fit, total_steps
from unghost.training.quantising import quantise
from unghost.training.recipes import Recipe
from unghost.training.sets import Material, Report, pretraining_set, training_set

CHECKPOINT_FILE, PRETRAINING_FILE, RECIPE_FILE = "checkpoint.safetensors", "pretraining.safetensors", "recipe.toml"


def train(
    recipe: Recipe,
    folder: Path,
    material: Material | None = None,
    *,
    start: str | Path | None = None,
    device: str = "cpu",
    threads: int | None = None,
    cache: Path | None = None,
    export: bool = True,
    report: Report = lambda *_: None,
    tell: Callable[[str], None] = lambda _: None,
) -> list[str]:
    """Train from nothing or from the model `start`. An interrupted run in `folder` resumes.

    What cannot be read is left out: `tell` hears of each at once, and all are returned. Runs may share a `cache`.
    """
    accelerator, place = open_devices(device, recipe.precision)
    if (folder / WEIGHTS_FILE).exists() and not (folder / CHECKPOINT_FILE).exists():
        raise OutputError(f"{folder} already holds a model. Train into a new folder.")
    if recipe.batch_size < accelerator.num_processes:
        raise UsageError(f"{accelerator.num_processes} processes cannot share a batch_size of {recipe.batch_size}.")
    workers, faults = Workers(threads or max(1, available_cores() // accelerator.num_processes)), Faults(tell)
    material, report = material or Material(), report if accelerator.is_main_process else lambda *_: None
    torch.set_num_threads(workers.threads)
    torch.manual_seed(recipe.seed)
    begun = None if start is None else find_model(start)[0]
    network: Any = (build_network(recipe.model) if begun is None else load_network(begun, recipe.model)).to(place)
    if recipe.pretrain_epochs and not hasattr(network, "pretrainer"):
        raise UsageError(f"{recipe.model.network} has no pre-training: take pretrain_epochs out of the recipe.")
    with accelerator.main_process_first():
        data = training_set(recipe, material, (cache or folder) / recipe.model.input, workers, report, faults)
    if begun:
        data = replace(data, name=data.name + hashlib.sha256((begun / WEIGHTS_FILE).read_bytes()).hexdigest())

    def stage(name: str, trained: torch.nn.Module, plan: Recipe, lessons: TrainingSet, checkpoint: str) -> None:
        for step, loss in fit(trained, plan, lessons, folder / checkpoint, accelerator):
            report(name, step, total_steps(plan, lessons), loss)

    if recipe.pretrain_epochs:
        plan, lessons = (
            recipe.model_copy(update={"epochs": recipe.pretrain_epochs}),
            pretraining_set(recipe, material, faults),
        )
        stage("pre-training", network.pretrainer().to(place), plan, lessons, PRETRAINING_FILE)
        network.encoder.requires_grad_(False)
    stage("training", network, recipe, data, CHECKPOINT_FILE)
    unread = sorted(set(gather_object(faults.messages)))
    if accelerator.is_main_process:
        write_settings(folder / RECIPE_FILE, recipe)
        save_network(folder, recipe.model, network.cpu())
        if export:
            _export_into(folder, network, recipe.model, workers)
    accelerator.end_training()
    return unread


def export_model(model: str | Path, output: Path | None) -> Path:
    """Export a model's weights; by default into its own folder, or for a shipped one, the current folder."""
    folder, config = find_model(model)
    path = output or (Path(f"{model}.onnx") if model in SHIPPED_MODELS else folder / ONNX_FILE)
    if path.suffix.lower() != ".onnx":
        raise UsageError(f"cannot write {path}: an export's name must end in .onnx.")
    if path.resolve() == (folder / ONNX_FILE).resolve():
        _export_into(folder, load_network(folder, config), config, Workers())
    else:
        export_onnx(load_network(folder, config), config, path)
    return path


def _export_into(folder: Path, network: torch.nn.Module, config: ModelConfig, workers: Workers) -> None:
    (folder / INT8_FILE).unlink(missing_ok=True)  # It may be of other weights.
    export_onnx(network, config, folder / ONNX_FILE)
    quantise(folder, config, workers)
