"""The one training loop."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.optim import Optimizer
from torch.utils.tensorboard import SummaryWriter

from unghost.compute import Array, Workers
from unghost.errors import InputError, UnghostError
from unghost.training.checkpoints import keep_if_best, load_best, load_checkpoint, save_checkpoint
from unghost.training.losses import focal_loss, tally_classes
from unghost.training.muon import Muon
from unghost.training.recipes import Recipe

CHECKPOINT_SECONDS = 60
LOADERS = 4  # batches made ahead of a GPU
Batch = tuple[tuple[Array, ...], Array]  # the network's inputs, and the classes
Batcher = Callable[[Sequence[Any], np.random.Generator], Batch | None]


@dataclass(frozen=True)
class TrainingSet:
    name: str  # changes whenever the frames do
    frames: Sequence[Any]
    batch: Batcher
    validation: Sequence[Any] = ()
    plain_batch: Batcher | None = None  # for validation, if `batch` mixes frames


def total_steps(recipe: Recipe, data: TrainingSet) -> int:
    return recipe.epochs * -(-len(data.frames) // recipe.batch_size)


def fit(
    network: nn.Module, recipe: Recipe, data: TrainingSet, checkpoint: Path, accelerator: Accelerator
) -> Iterator[tuple[int, float]]:
    """Train, yielding (steps done, loss), and end on the weights that validated best.

    Each step's randomness comes from its number, so a run resumes exactly. In training, a network may return a loss of
    its own beside its logits.
    """
    device, optimisers = next(network.parameters()).device, make_optimisers(network, recipe)
    run, steps, main = recipe.model_dump_json() + data.name, total_steps(recipe, data), accelerator.is_main_process
    done = load_checkpoint(checkpoint, run, network, optimisers) if checkpoint.exists() else 0
    per_epoch, saved, learnt = steps // recipe.epochs, time.monotonic(), done > 0
    weights = torch.tensor(recipe.class_weights, dtype=torch.float32, device=device)
    shared = accelerator.prepare_model(network)

    def load(step: int) -> tuple[int, Batch | None]:
        epoch, place = divmod(step, per_epoch)
        order = np.random.default_rng((recipe.seed, epoch)).permutation(len(data.frames))
        chosen = order[place * recipe.batch_size :][: recipe.batch_size]
        own = chosen[accelerator.process_index % len(chosen) :: accelerator.num_processes]
        rng = np.random.default_rng((recipe.seed, epoch, place + 1, accelerator.process_index))
        return int(rng.integers(2**63)), data.batch([data.frames[i] for i in own], rng)

    batches = _loaders(device).stream(partial(load, step) for step in range(done, steps))
    logs = checkpoint.parent / "logs" / checkpoint.stem
    with SummaryWriter(logs, purge_step=done + 1) if main else nullcontext() as log:
        for step, (seed, batch) in enumerate(batches, done + 1):
            scalars = {"learning_rate": recipe.learning_rate_at((step - 1) / per_epoch)}
            if not accelerator.reduce(torch.tensor(int(batch is None), device=device), "sum") and batch:
                torch.manual_seed(seed)
                logits, penalty = _forward(shared.train(), batch, device)
                loss = (
                    focal_loss(logits, torch.as_tensor(batch[1], device=device), weights, recipe.focal_gamma) + penalty
                )
                scalars["loss"], learnt = accelerator.reduce(loss.detach(), "mean").item(), True
                if not np.isfinite(scalars["loss"]):
                    raise UnghostError(f"the loss is not finite at step {step}. Lower the recipe's learning_rate.")
                network.zero_grad()
                accelerator.backward(loss)
                _descend(network, optimisers, scalars["learning_rate"], recipe.gradient_clip)
            if step % per_epoch == 0 and not learnt:
                raise InputError(
                    "there is nothing to learn from: no frame could be read, or none holds a labelled point."
                )
            if step % per_epoch == 0 and data.validation:
                scalars["validation_f1"] = _validate(network, data, accelerator)
            if log:
                for name, value in scalars.items():
                    log.add_scalar(name, value, step)
                if "validation_f1" in scalars:
                    keep_if_best(checkpoint, run, scalars["validation_f1"], network)
                if step == steps or time.monotonic() - saved > CHECKPOINT_SECONDS:
                    save_checkpoint(checkpoint, run, step, network, optimisers)
                    saved = time.monotonic()
            if "loss" in scalars:
                yield step, scalars["loss"]
    accelerator.unwrap_model(shared, keep_fp32_wrapper=False)
    if main and data.validation:
        load_best(checkpoint, network)


def _loaders(device: torch.device) -> Workers:
    """On the CPU, loading ahead would only take cores from the network."""
    return Workers(1 if device.type == "cpu" else LOADERS)


def _forward(network: nn.Module, batch: Batch, device: torch.device) -> tuple[Tensor, Tensor | float]:
    output = network(*(torch.as_tensor(array, device=device) for array in batch[0]))
    return output if isinstance(output, tuple) else (output, 0.0)


def _descend(network: nn.Module, optimisers: Sequence[Optimizer], rate: float, clip: float | None) -> None:
    if clip:
        nn.utils.clip_grad_norm_(network.parameters(), clip)
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = rate
        optimiser.step()


@torch.no_grad()
def _validate(network: nn.Module, data: TrainingSet, accelerator: Accelerator) -> float:
    """The mean F1, over the labelled classes but the first, of what the network is shown. The draws never change."""
    device, make = next(network.parameters()).device, data.plain_batch or data.batch
    tally, own = torch.zeros(4, 4, device=device, dtype=torch.int64), range(len(data.validation))
    own = own[accelerator.process_index :: accelerator.num_processes]
    for batch in _loaders(device).stream(partial(make, [data.validation[k]], np.random.default_rng(k)) for k in own):
        if batch:
            tally += tally_classes(_forward(network.eval(), batch, device)[0], torch.as_tensor(batch[1], device=device))
    tally = accelerator.reduce(tally, "sum")
    true = tally.sum(1)
    return float((2 * tally.diag() / (true + tally.sum(0)))[1:][true[1:] > 0].mean().nan_to_num())


def make_optimisers(network: nn.Module, recipe: Recipe) -> list[Optimizer]:
    """AdamW, or Muon for the hidden matrices and AdamW for the rest."""
    hidden: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for name, parameter in network.named_parameters():
        is_hidden = parameter.ndim == 2 and bool({"blocks", "embed", "stages"} & set(name.split(".")))
        (hidden if is_hidden and recipe.optimiser == "muon" else others).append(parameter)
    rate, decay = recipe.learning_rate, recipe.weight_decay
    optimisers: list[Optimizer] = [torch.optim.AdamW(others, rate, weight_decay=decay, fused=True)]
    if hidden:
        optimisers.append(Muon(hidden, rate, decay))
    return optimisers
