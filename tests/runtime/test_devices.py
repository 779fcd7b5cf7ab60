"""What a GPU does differently, on CPU tensors; and, where there is one, the GPU itself."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from samples import COARSE
from scan_samples import room
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from unghost import Cleaner
from unghost.models import NETWORKS, VoxelConfig
from unghost.nets.export import example_inputs
from unghost.nets.store import build_network, save_network
from unghost.runtime import loading
from unghost.runtime.static_shapes import static_inputs
from unghost.runtime.torch_engine import TorchEngine
from unghost.runtime.voxel_model import majority_class
from unghost.training.recipes import load_recipe


class AsOnAGpu(TorchEngine):
    windows = 4

    def __init__(self, folder, config, device, threads, finish=loading.as_they_are):
        super().__init__(folder, config, finish, half=True)

    def start(self, *inputs):
        arrays, lengths, wanted = static_inputs(self.config, inputs)
        padded = [
            np.concatenate([a, np.zeros((n - len(a), *a.shape[1:]), a.dtype)])
            for a, n in zip(arrays, lengths, strict=True)
        ]
        outputs = super().start(*padded)()
        return lambda: [output[wanted] for output in outputs]


@pytest.fixture(params=["torch", *["cuda"] * torch.cuda.is_available()])
def pair(request, monkeypatch):
    """Makes a cleaner in float32 on the CPU, and one as it runs on a GPU."""

    def make(**models):
        exact = Cleaner(device="torch", **models)
        if request.param == "torch":
            monkeypatch.setattr(loading, "open_engine", AsOnAGpu)
        return exact, Cleaner(device=request.param, **models)

    return make


def test_half_precision_and_padding_leave_the_echoes_labels_nearly_equal(pair, glazed):
    counts = glazed[0] * (np.arange(COARSE.columns) < 120)[:, None, None]
    exact, fast = (
        each.label_waveforms(counts, sensor=COARSE).voxel_labels() for each in pair(waveform_model="topm-echo")
    )
    assert (exact == 3).sum() > 1000
    assert (exact == fast)[exact + fast > 0].mean() > 0.99


def test_padding_leaves_a_scans_labels_as_they_are(pair):
    xyz, intensity, _ = room(step_deg=1.0)
    exact, fast = (each.label_points(xyz, intensity=intensity) for each in pair(scan_model="panecheck"))
    assert exact.is_ghost.sum() > 1000
    np.testing.assert_allclose(fast.ghost_probability, exact.ghost_probability, atol=0.01)


def test_batched_windows_get_the_labels_of_single_ones(pair, cube, sensor_file, tmp_path):
    torch.manual_seed(0)
    config = VoxelConfig(width=24, heads=3, depth=2, window=(8, 8, 160), merge_ratio=0)
    save_network(tmp_path, config, build_network(config))
    exact, fast = (
        each.label_waveforms(cube, sensor=sensor_file).voxel_labels() for each in pair(waveform_model=tmp_path)
    )
    assert len(np.unique(exact)) == 5
    assert (exact == fast)[exact != 0].mean() > 0.97


@pytest.mark.parametrize("device", ["cpu", *["cuda"] * torch.cuda.is_available()])
def test_threads_that_share_a_new_cleaner_each_get_their_own_answer(device, glazed):
    xyz, intensity, _ = room(step_deg=1.0)
    cubes = [glazed[0] * (np.arange(COARSE.columns) < stop).astype(np.uint16)[:, None, None] for stop in (40, 80, 120)]
    calls = [lambda cleaner, cube=cube: cleaner.label_waveforms(cube, sensor=COARSE) for cube in cubes]
    calls += [lambda cleaner, k=k: cleaner.label_points(xyz[k:], intensity=intensity[k:]) for k in (0, 500, 900)]
    alone, shared = Cleaner(device=device), Cleaner(device=device)
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda call: call(shared), calls * 3))
    for call, found in zip(calls * 3, together, strict=True):
        np.testing.assert_allclose(found.ghost_probability, call(alone).ghost_probability, atol=1e-5)


class HostTensors(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.users = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        tensors = [leaf for leaf in tree_leaves((args, kwargs, result)) if isinstance(leaf, torch.Tensor)]
        self.users += [function for tensor in tensors if tensor.device.type == "cpu" and tensor.numel() > 1]
        return result


@pytest.mark.parametrize("name", [*NETWORKS, "raypath-global", "raypath-window", "raypath-cross"])
def test_a_network_needs_nothing_from_the_host_so_a_graph_can_record_it(name):
    """Tensors on the meta device have no values, so a shape or a branch that depends on one fails."""
    config = load_recipe(name).model
    network = build_network(config).to("meta").eval()
    inputs = [example.to("meta") for example, _ in example_inputs(config).values()]
    with torch.no_grad(), HostTensors() as watched:
        logits = network(*inputs)
        if config.input == "voxels":
            majority_class(logits, torch, 0.5)
    assert watched.users == []
