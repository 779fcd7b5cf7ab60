"""Speed as each paper counts it."""

import statistics
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import torch

from unghost.cleaner import Cleaner
from unghost.formats.frames import LabelledFrame
from unghost.formats.scan_dataset import LabelledScan
from unghost.models import WindowConfig
from unghost.nets.store import load_network
from unghost.pipeline.examples import labelled_examples
from unghost.runtime.engines import torch_device
from unghost.runtime.loading import find_model
from unghost.runtime.voxel_model import window_inputs
from unghost.waveform.windows import window_corners

RUNS = 7


def frames_per_second(folder: Path, changes: Mapping[str, float], frame: LabelledFrame, device: str) -> float:
    """The network alone, on the windows of the benchmark's region, with its inputs already on the device."""
    config, sensor, counts = find_model(folder)[1].model_copy(update=changes), frame.sensor, frame.read_counts()
    assert isinstance(config, WindowConfig)
    network, windows = load_network(folder, config).to(place := torch_device(device)), []
    for corner in window_corners(sensor, sensor.benchmark_region, config.window):
        inputs = window_inputs(counts, corner, sensor, config)
        windows.append([torch.from_numpy(array).to(place) for array in inputs])
    with torch.inference_mode():
        return _rate(lambda: [network(*inputs).flatten()[0].item() for inputs in windows])  # `item` waits for a GPU.


def scans_per_second(cleaner: Cleaner, scan: LabelledScan) -> float:
    """From points to labels."""
    example = next(labelled_examples(scan))
    return _rate(lambda: cleaner.label_points(example.xyz, origin=(0, 0, 0)))


def _rate(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1 / statistics.median(times)
