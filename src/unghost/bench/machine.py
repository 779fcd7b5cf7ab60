"""What a benchmark ran on."""

import platform
from dataclasses import dataclass
from importlib.metadata import version

import psutil
from llvmlite.binding import get_host_cpu_name

from unghost.compute import available_cores


@dataclass(frozen=True)
class Machine:
    system: str
    processor: str  # as the compiler of the kernels knows it
    cores: int
    memory_gb: float
    gpu: str | None
    versions: dict[str, str]


def describe_machine(device: str) -> Machine:
    versions = {"python": platform.python_version()} | {name: version(name) for name in ("numba", "onnxruntime")}
    gpu = None
    if device.startswith("cuda"):
        import torch

        gpu, versions["torch"] = torch.cuda.get_device_name(device), torch.__version__
    memory_gb = round(psutil.virtual_memory().total / 1e9, 1)
    processor = f"{platform.machine()} {get_host_cpu_name()}"
    return Machine(platform.system(), processor, available_cores(), memory_gb, gpu, versions)


def resident_gb() -> float:
    return float(psutil.Process().memory_info().rss / 1e9)
