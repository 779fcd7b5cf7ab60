"""A run's state between steps, as safetensors: resuming never unpickles anything."""

from collections.abc import Sequence
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import nn
from torch.optim import Optimizer

from unghost.errors import InputError, about
from unghost.formats.atomic import whole_files

FORMAT_VERSION = "1"


def save_checkpoint(path: Path, run: str, step: int, network: nn.Module, optimisers: Sequence[Optimizer]) -> None:
    """`run` identifies the recipe and the data, so that no other run resumes from here."""
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    for number, optimiser in enumerate(optimisers):
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{number}/{index}/{name}": value for name, value in state.items()}
    with whole_files(path) as (draft,):
        draft.write_bytes(save(tensors, {"format_version": FORMAT_VERSION, "run": run, "step": str(step)}))


def load_checkpoint(path: Path, run: str, network: nn.Module, optimisers: Sequence[Optimizer]) -> int:
    """Restore the network and the optimisers, and return the number of steps done."""
    with about(path):
        try:
            with safe_open(path, "pt") as file:
                notes, tensors = file.metadata() or {}, {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        except SafetensorError as error:
            raise InputError(f"this is not a checkpoint: {error}.") from error
        if notes.get("format_version") != FORMAT_VERSION:
            raise InputError("this checkpoint's format is not known to this release; upgrade unghost.")
        if notes["run"] != run:
            raise InputError("this checkpoint is of another recipe or other data. Train into a new folder.")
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
