"""Run a network on a GPU as CUDA graphs. One frame's upload, another's network and a third's download overlap."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, cuda
from torch.nn.attention import SDPBackend, sdpa_kernel

from unghost.compute import Array
from unghost.models import ModelConfig
from unghost.runtime.engines import Finish
from unghost.runtime.static_shapes import static_inputs
from unghost.runtime.torch_engine import TorchEngine

# Not cuDNN's, which compiles a kernel for each new length.
ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
_ISSUING = threading.Lock()  # for all engines: a process can record only one graph at a time


class Graph(NamedTuple):
    recording: cuda.CUDAGraph
    inputs: list[Tensor]
    outputs: list[Tensor]


class CudaEngine(TorchEngine):
    windows = 4

    def __init__(self, folder: Path, config: ModelConfig, finish: Finish, device: str) -> None:
        with _ISSUING:
            super().__init__(folder, config, finish, device, half=True)
            cuda.synchronize(device)
            self._upload, self._compute, self._download = (cuda.Stream(device) for _ in range(3))
        # Graphs run one after another, so they can share their working memory, their inputs and their outputs.
        self._pool, self._buffers = cuda.graph_pool_handle(), dict[int, Tensor]()
        self._graphs: dict[tuple[tuple[int, ...], ...], Graph] = {}

    def empty(self, shape: tuple[int, ...]) -> Array:
        return torch.empty(shape, dtype=torch.float32, pin_memory=True).numpy()

    @torch.inference_mode()
    def start(self, *inputs: Array) -> Callable[[], Sequence[Array]]:
        arrays, lengths, wanted = static_inputs(self.config, inputs)
        pinned = [_pinned(array) for array in arrays]
        with _ISSUING:
            with cuda.stream(self._upload):
                uploaded = [tensor.to(self.device, non_blocking=True) for tensor in pinned]
            with cuda.stream(self._compute):
                _hand_over(uploaded, self._upload, self._compute)
                results = [output[wanted].clone() for output in self._replay(uploaded, lengths)]
            with cuda.stream(self._download):
                _hand_over(results, self._compute, self._download)
                outputs = [result.to("cpu", non_blocking=True) for result in results]
                done = self._download.record_event(cuda.Event(blocking=True))

        def wait() -> Sequence[Array]:
            done.synchronize()
            pinned.clear()  # Only now may their memory be used again.
            return [output.numpy() for output in outputs]

        return wait

    def _replay(self, given: Sequence[Tensor], lengths: Sequence[int]) -> list[Tensor]:
        shapes = tuple((length, *tensor.shape[1:]) for tensor, length in zip(given, lengths, strict=True))
        graph = self._graphs.get(shapes)
        inputs = graph.inputs if graph else [self._buffer(k, shape, given[k].dtype) for k, shape in enumerate(shapes)]
        for static, tensor in zip(inputs, given, strict=True):
            static[: len(tensor)], static[len(tensor) :] = tensor, 0
        graph = self._graphs[shapes] = graph or self._record(inputs)
        graph.recording.replay()
        return graph.outputs

    def _record(self, inputs: list[Tensor]) -> Graph:
        with sdpa_kernel(ATTENTION):
            # A first run also lets the libraries set themselves up, which they cannot do while recorded.
            outputs = [self._buffer(~k, out.shape, out.dtype) for k, out in enumerate(self.forward(inputs))]
            recording = cuda.CUDAGraph()
            recording.capture_begin(self._pool, "thread_local")
            try:
                for static, output in zip(outputs, self.forward(inputs), strict=True):
                    static.copy_(output)
            finally:
                recording.capture_end()
        return Graph(recording, inputs, outputs)

    def _buffer(self, slot: int, shape: Sequence[int], dtype: torch.dtype) -> Tensor:
        size = int(np.prod(shape))
        if slot not in self._buffers or len(self._buffers[slot]) < size:
            self._buffers[slot] = torch.empty(1 << size.bit_length(), dtype=dtype, device=self.device)
        return self._buffers[slot][:size].view(*shape)


def _pinned(array: Array) -> Tensor:
    tensor = torch.from_numpy(array)
    if not tensor.is_pinned():
        tensor = torch.empty(tensor.shape, dtype=tensor.dtype, pin_memory=True)
        tensor.numpy()[...] = array  # PyTorch's own copy would wake a pool of threads that spin.
    return tensor


def _hand_over(tensors: Sequence[Tensor], maker: cuda.Stream, user: cuda.Stream) -> None:
    user.wait_stream(maker)
    for tensor in tensors:
        tensor.record_stream(user)
