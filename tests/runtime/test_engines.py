import shutil

import numpy as np
import pytest
import torch
from samples import COARSE, SMALL, changed

from unghost import Cleaner, InputError, UsageError
from unghost.compute import Workers
from unghost.models import INT8_FILE, ONNX_FILE, VoxelConfig
from unghost.nets.store import build_network, save_network
from unghost.runtime import echo_model
from unghost.runtime.engines import OnnxEngine
from unghost.runtime.loading import find_model
from unghost.runtime.torch_engine import TorchEngine
from unghost.runtime.voxel_model import window_inputs
from unghost.training import quantising
from unghost.training.run import export_model
from unghost.waveform.echoes import find_echoes
from unghost.waveform.tokens import grouped, tokenise


@pytest.fixture(scope="module")
def tiny_topm(tmp_path_factory):
    torch.manual_seed(0)
    folder, config = tmp_path_factory.mktemp("topm"), VoxelConfig(width=24, heads=3, depth=2, window=(24, 16, 160))
    save_network(folder, config, build_network(config))
    export_model(folder, None)
    return folder


@pytest.fixture(scope="module")
def fresh_export(tmp_path_factory):
    return export_model("topm-echo", tmp_path_factory.mktemp("export") / "fresh.onnx")


@pytest.mark.parametrize("threads", [1, 2, 4])
@pytest.mark.parametrize("columns", [2, 200])
def test_onnx_equals_pytorch_for_the_shipped_model(glazed, fresh_export, threads, columns):
    folder, config = find_model("topm-echo")
    tokens = tokenise(find_echoes(glazed[0][:columns], changed(COARSE, columns=columns)), config.curve)
    inputs = grouped(tokens.features, config.group)[None], tokens.echo_features, np.maximum(tokens.owner, 0)
    expected = TorchEngine(folder, config)(*inputs)
    for path in folder / ONNX_FILE, fresh_export:
        # Rounding may send a token that is torn between two destinations to the other one.
        assert np.quantile(np.abs(OnnxEngine(path, threads)(*inputs) - expected), 0.9) < 1e-3


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize(("prune", "merge"), [(0.7, 0.9), (0, 0), (0.3, 1), (0.99, 0.5)])
def test_onnx_equals_pytorch_for_topm_at_any_ratios(tiny_topm, cube, threads, prune, merge):
    config = changed(find_model(tiny_topm)[1], prune_ratio=prune, merge_ratio=merge)
    inputs = window_inputs(cube, (0, 0, 0), SMALL, config)
    found = OnnxEngine(tiny_topm / ONNX_FILE, threads)(*inputs)
    np.testing.assert_allclose(found, TorchEngine(tiny_topm, config)(*inputs), atol=1e-4)


def test_ratios_change_without_retraining(tiny_topm, cube, sensor_file):
    def labels(**ratios):
        return Cleaner(waveform_model=tiny_topm, **ratios).label_waveforms(cube, sensor=sensor_file).voxel_labels()

    assert (labels(prune_ratio=0.75) != 0).mean() <= 0.25 < (labels(prune_ratio=0) != 0).mean()
    assert (labels(merge_ratio=0) != labels(merge_ratio=1)).any()
    assert (labels() == -1).any()


def test_a_frame_too_large_for_one_run_gets_nearly_the_same_labels(cleaner, glazed, monkeypatch):
    whole = cleaner.label_waveforms(glazed[0], sensor=COARSE).voxel_labels()
    monkeypatch.setattr(echo_model, "MOST_TOKENS", 2048)
    parts = cleaner.label_waveforms(glazed[0], sensor=COARSE).voxel_labels()
    assert 0.9 < (whole == parts)[whole > 0].mean() < 1


def test_an_export_holds_no_path_of_this_machine(fresh_export):
    for path in fresh_export, find_model("topm-echo")[0] / ONNX_FILE:
        assert b"topm_echo.py" not in path.read_bytes()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"waveform_model": "topm"}, InputError, "ships no weights"),
        ({"waveform_model": "nowhere"}, InputError, "nowhere is not a model"),
        ({"ghost_threshold": 1.5}, UsageError, "ghost_threshold"),
        ({"ghost_threshold": float("nan")}, UsageError, "ghost_threshold"),
        ({"prune_ratio": 0.5}, UsageError, "prune_ratio"),
        ({"device": "tpu"}, UsageError, "device must be"),
        ({"device": "cuda:99"}, UsageError, "PyTorch sees"),
        ({"threads": 0}, UsageError, "threads"),
    ],
)
def test_a_wrong_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        Cleaner(**options)


@pytest.mark.parametrize(("most_moved", "is_kept"), [(0.02, True), (1e-6, False)])
def test_an_int8_copy_runs_only_if_it_agrees(tiny_topm, tmp_path, monkeypatch, cube, most_moved, is_kept):
    folder, config = shutil.copytree(tiny_topm, tmp_path / "model"), find_model(tiny_topm)[1]
    monkeypatch.setattr(quantising, "LEAST_WIDTH", config.width)
    monkeypatch.setattr(quantising, "CHECKED_PATCHES", 500)
    monkeypatch.setattr(quantising, "MOST_MOVED", most_moved)
    quantising.quantise(folder, config, Workers())
    exact, found = (
        Cleaner(waveform_model=model).label_waveforms(cube, sensor=SMALL).voxel_labels()
        for model in (tiny_topm, folder)
    )
    assert (folder / INT8_FILE).exists() == is_kept
    assert (exact != found).any() == is_kept
    assert (exact == found)[exact != 0].mean() > 0.9
