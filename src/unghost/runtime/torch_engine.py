"""Run a network's weights in PyTorch."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor

from unghost.compute import Array
from unghost.models import ModelConfig, PaneConfig, WindowConfig
from unghost.nets.store import load_network
from unghost.runtime.engines import Engine, Finish, as_they_are


def half_type(config: ModelConfig) -> torch.dtype | None:
    """Raw counts can overflow float16. `panecheck` takes distances as differences of squares, which need float32."""
    if isinstance(config, PaneConfig):
        return None
    return torch.bfloat16 if isinstance(config, WindowConfig) else torch.float16


class TorchEngine(Engine):
    def __init__(
        self, folder: Path, config: ModelConfig, finish: Finish = as_they_are, device: str = "cpu", half: bool = False
    ) -> None:
        self.config, self.device, self._finish = config, torch.device(device), finish
        self._network, self._half = load_network(folder, config).to(device), half_type(config) if half else None

    def forward(self, inputs: Sequence[Tensor]) -> Sequence[Tensor]:
        with torch.autocast(self.device.type, self._half, enabled=bool(self._half), cache_enabled=False):
            logits = self._network(*inputs)
        return self._finish(logits.float(), torch)

    @torch.inference_mode()
    def start(self, *inputs: Array) -> Callable[[], Sequence[Array]]:
        outputs = self.forward([torch.as_tensor(array, device=self.device) for array in inputs])
        return lambda: [output.cpu().numpy() for output in outputs]
