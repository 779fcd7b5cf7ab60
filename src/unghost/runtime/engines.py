"""A network as a function from NumPy inputs to NumPy outputs, and the one that runs an ONNX export on the CPU."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError, UsageError, about
from unghost.extras import require_extra

# From logits to what the host needs of them. It runs where the network did, and is given NumPy or PyTorch.
Finish = Callable[[Any, ModuleType], Sequence[Any]]


def as_they_are(logits: Any, library: ModuleType) -> Sequence[Any]:
    return (logits,)


class Engine(ABC):
    """Safe to call from several threads."""

    windows = 1  # that one run of a voxel network takes

    def __call__(self, *inputs: Array) -> Array:
        return self.start(*inputs)()[0]

    @abstractmethod
    def start(self, *inputs: Array) -> Callable[[], Sequence[Array]]:
        """Begin a run, and return the function that waits for its outputs."""

    def empty(self, shape: tuple[int, ...]) -> Array:
        """Float32 memory for an input, of the kind that reaches the network soonest."""
        return np.empty(shape, np.float32)


class OnnxEngine(Engine):
    def __init__(self, path: Path, threads: int, finish: Finish = as_they_are) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, InvalidGraph, InvalidProtobuf

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Threads that spin after a run would take the cores from the next frame's kernels.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.enable_mem_pattern = False  # No two frames have the same number of echoes.
        with about(path):
            try:
                self._session = onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
            except (Fail, InvalidArgument, InvalidGraph, InvalidProtobuf) as error:
                raise InputError("this is not an ONNX model. `unghost export` makes it again.") from error
        self._names, self._finish = [entry.name for entry in self._session.get_inputs()], finish

    def start(self, *inputs: Array) -> Callable[[], Sequence[Array]]:
        outputs = self._finish(self._session.run(None, dict(zip(self._names, inputs, strict=True)))[0], np)
        return lambda: outputs


def torch_device(device: str) -> str:
    return "cpu" if device == "torch" else device


def check_device(device: str) -> None:
    if device == "cpu":
        return
    if device == "torch":
        require_extra("cuda")
        return
    kind, _, index = device.partition(":")
    if kind != "cuda" or not (index or "0").isdecimal():
        raise UsageError(f"device must be 'cpu', 'cuda', 'cuda:N' or 'torch', not {device!r}.")
    require_extra("cuda")
    import torch

    if int(index or 0) >= torch.cuda.device_count():
        raise UsageError(f"device {device!r} was asked for, but PyTorch sees {torch.cuda.device_count()} GPUs.")
