"""A network as a function from NumPy inputs to NumPy logits."""

import os
from collections.abc import Callable
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError, UsageError, about
from unghost.extras import require_extra
from unghost.models import ONNX_FILE, ModelConfig

Engine = Callable[..., Array]


def open_engine(folder: Path, config: ModelConfig, device: str, threads: int) -> Engine:
    if device == "cpu":
        return onnx_engine(folder / ONNX_FILE, threads)
    return torch_engine(folder, config, torch_device(device))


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


def onnx_engine(path: Path, threads: int) -> Engine:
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
            session = onnxruntime.InferenceSession(path.read_bytes(), options, providers=["CPUExecutionProvider"])
        except (Fail, InvalidArgument, InvalidGraph, InvalidProtobuf) as error:
            raise InputError("this is not an ONNX model. `unghost export` makes it again.") from error
    names = [entry.name for entry in session.get_inputs()]
    return lambda *inputs: np.asarray(session.run(None, dict(zip(names, inputs, strict=True)))[0])


def torch_engine(folder: Path, config: ModelConfig, device: str) -> Engine:
    import torch

    from unghost.nets.store import load_network

    network = load_network(folder, config).to(device)

    def run(*inputs: Array) -> Array:
        with torch.inference_mode():
            return np.asarray(network(*(torch.from_numpy(array).to(device) for array in inputs)).cpu())

    return run
