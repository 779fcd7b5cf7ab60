"""The one training loop."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.optim import Optimizer

from unghost.compute import Array
from unghost.errors import UnghostError
from unghost.training.checkpoints import load_checkpoint, save_checkpoint
from unghost.training.losses import focal_loss
from unghost.training.recipes import Recipe

CHECKPOINT_SECONDS = 60


@dataclass(frozen=True)
class TrainingSet:
    name: str  # changes whenever the frames do
    frames: Sequence[Any]
    batch: Callable[[Sequence[Any], np.random.Generator], tuple[tuple[Array, ...], Array] | None]


def total_steps(recipe: Recipe, data: TrainingSet) -> int:
    return recipe.epochs * -(-len(data.frames) // recipe.batch_size)


def fit(network: nn.Module, recipe: Recipe, data: TrainingSet, checkpoint: Path) -> Iterator[tuple[int, float]]:
    """Train, yielding (steps done, loss). Each step's randomness comes from its number, so a run resumes exactly."""
    device, optimisers = next(network.parameters()).device, make_optimisers(network, recipe)
    run, steps = recipe.model_dump_json() + data.name, total_steps(recipe, data)
    done = load_checkpoint(checkpoint, run, network, optimisers) if checkpoint.exists() else 0
    per_epoch, saved = steps // recipe.epochs, time.monotonic()
    weights = torch.tensor(recipe.class_weights, dtype=torch.float32, device=device)
    network.train()
    for step in range(done, steps):
        epoch, place = divmod(step, per_epoch)
        order = np.random.default_rng((recipe.seed, epoch)).permutation(len(data.frames))
        rng = np.random.default_rng((recipe.seed, epoch, place + 1))
        torch.manual_seed(int(rng.integers(2**63)))
        batch = data.batch([data.frames[i] for i in order[place * recipe.batch_size :][: recipe.batch_size]], rng)
        if batch is None:
            continue
        logits = network(*(torch.from_numpy(array).to(device) for array in batch[0]))
        loss = focal_loss(logits, torch.from_numpy(batch[1]).to(device), weights, recipe.focal_gamma)
        if not loss.isfinite():
            raise UnghostError(f"the loss is not finite at step {step + 1}. Lower the recipe's learning_rate.")
        network.zero_grad()
        loss.backward()
        if recipe.gradient_clip:
            nn.utils.clip_grad_norm_(network.parameters(), recipe.gradient_clip)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = recipe.learning_rate_at(step / per_epoch)
            optimiser.step()
        if step + 1 == steps or time.monotonic() - saved > CHECKPOINT_SECONDS:
            save_checkpoint(checkpoint, run, step + 1, network, optimisers)
            saved = time.monotonic()
        yield step + 1, loss.item()


def make_optimisers(network: nn.Module, recipe: Recipe) -> list[Optimizer]:
    """AdamW, or Muon for the hidden matrices and AdamW for the rest."""
    hidden: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for name, parameter in network.named_parameters():
        is_hidden = parameter.ndim == 2 and name.startswith(("blocks.", "embed."))
        (hidden if is_hidden and recipe.optimiser == "muon" else others).append(parameter)
    rate, decay = recipe.learning_rate, recipe.weight_decay
    optimisers: list[Optimizer] = [torch.optim.AdamW(others, rate, weight_decay=decay, fused=True)]
    if hidden:
        optimisers.append(torch.optim.Muon(hidden, rate, decay, adjust_lr_fn="match_rms_adamw"))
    return optimisers
