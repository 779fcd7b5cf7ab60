"""A run's state between steps, and its best weights, as safetensors: resuming never unpickles anything."""

import json
from collections.abc import Sequence
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn
from torch.optim import Optimizer

from unghost.errors import InputError, about
from unghost.formats.atomic import whole_files
from unghost.training.recipes import Recipe

FORMAT_VERSION = "1"


def save_checkpoint(path: Path, run: str, step: int, network: nn.Module, optimisers: Sequence[Optimizer]) -> None:
    """`run` is the recipe as JSON and then the data's name, so that no other run resumes from here."""
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    for number, optimiser in enumerate(optimisers):
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{number}/{index}/{name}": value for name, value in state.items()}
    _write(path, tensors, run=run, step=str(step))


def load_checkpoint(path: Path, run: str, network: nn.Module, optimisers: Sequence[Optimizer]) -> int:
    """Restore the network and the optimisers, and return the number of steps done."""
    notes, tensors = _read(path)
    if _meaning(notes["run"]) != _meaning(run):
        raise InputError(f"{path}: this checkpoint is of another recipe or other data. Train into a new folder.")
    weights, states = {}, [optimiser.state_dict() for optimiser in optimisers]
    for key, value in tensors.items():
        owner, *place = key.split("/")
        if owner == "network":
            weights[place[0]] = value
        else:
            states[int(owner)]["state"].setdefault(int(place[0]), {})[place[1]] = value
    network.load_state_dict(weights)
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(state)
    return int(notes["step"])


def keep_if_best(checkpoint: Path, run: str, score: float, network: nn.Module) -> None:
    path = _best(checkpoint)
    notes = _read(path)[0] if path.exists() else None
    if notes is None or _meaning(notes["run"]) != _meaning(run) or score > float(notes["score"]):
        _write(path, network.state_dict(), run=run, score=repr(score))


def load_best(checkpoint: Path, network: nn.Module) -> None:
    network.load_state_dict(_read(_best(checkpoint))[1])


def _best(checkpoint: Path) -> Path:
    return checkpoint.with_stem(f"{checkpoint.stem}-best")


def _meaning(run: str) -> tuple[Recipe, str]:
    """A recipe that was stored before some of today's keys existed has their defaults."""
    recipe, end = json.JSONDecoder().raw_decode(run)
    return Recipe.model_validate(recipe), run[end:]


def _write(path: Path, tensors: dict[str, Tensor], **notes: str) -> None:
    with whole_files(path) as (draft,):
        draft.write_bytes(save(tensors, {"format_version": FORMAT_VERSION, **notes}))


def _read(path: Path) -> tuple[dict[str, str], dict[str, Tensor]]:
    with about(path):
        try:
            with safe_open(path, "pt") as file:
                notes, tensors = file.metadata() or {}, {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        except SafetensorError as error:
            raise InputError(f"this is not a checkpoint: {error}.") from error
        if notes.get("format_version") != FORMAT_VERSION:
            raise InputError("this checkpoint's format is not known to this release; upgrade unghost.")
    return notes, tensors
