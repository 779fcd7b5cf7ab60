import math
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save
from samples import COARSE, SMALL, changed, noisy, pulses
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from unghost import Cleaner, InputError, OutputError, UsageError, models, nets
from unghost.formats.dataset import find_frames, write_frame
from unghost.formats.settings_file import write_settings
from unghost.models import EchoConfig, VoxelConfig
from unghost.nets.store import build_network
from unghost.simulate.frames import simulate_view
from unghost.training import loop
from unghost.training.echo_cache import TRAINING_STREAM, simulated_echoes
from unghost.training.evaluation import evaluate
from unghost.training.losses import focal_loss
from unghost.training.recipes import NAMES, Recipe, load_recipe
from unghost.training.run import train
from unghost.training.sets import Material, material_of, name_of
from unghost.training.splits import open_dataset
from unghost.waveform.echoes import find_echoes
from unghost.waveform.sensor import GHOST_FWL

# Three surfaces fill four tenths of these frames' patches, so the paper's ratio would prune the faint one.
TINY_TOPM = VoxelConfig(width=48, heads=3, depth=2, window=(24, 16, 140), patch=(4, 4, 10), prune_ratio=0.5)
TINY_ECHO = EchoConfig(width=16, heads=2, group=32)
SIZES = {"window": (24, 16, 140), "dropout": 0, "drop_path": 0, "width": 48, "heads": 3, "depth": 1}
SHORT = Recipe(model=TINY_TOPM, epochs=50, batch_size=2, learning_rate=6e-3, gradient_clip=1)
RECIPE = {
    "topm": Recipe(model=TINY_TOPM, epochs=100, batch_size=2, learning_rate=4e-3),
    "topm-echo": changed(load_recipe("topm-echo"), model=TINY_ECHO, epochs=30, batch_size=2, learning_rate=1e-2),
    "top-k": changed(SHORT, model=SIZES | {"network": "topm", "patch": (4, 4, 10), "top_peaks": 3, "prune_ratio": 0.5}),
    "tome": changed(SHORT, model=SIZES | {"network": "tome", "patch": (4, 4, 10)}),
    "dynamic-vit": changed(SHORT, model=SIZES | {"network": "dynamic-vit", "patch": (4, 4, 10), "keep_ratio": 0.5}),
    "neural-dsp": changed(SHORT, model=SIZES | {"network": "neural-dsp", "patch": (4, 2, 10), "width": 12}),
    "fwl-mae": changed(
        SHORT, model=SIZES | {"network": "fwl-mae", "patch": (2, 2, 140)}, pretrain_epochs=40, epochs=100
    ),
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """A dim pane, then a ghost and an object in either order, so that the strongest-echo rule is half wrong."""
    root, rng = tmp_path_factory.mktemp("set"), np.random.default_rng(0)
    write_settings(root / "sensor.toml", SMALL)
    for scene in range(6):
        light, labels = np.full(SMALL.grid, 0.02), np.zeros(SMALL.grid, np.uint8)
        behind = (70, 110) if scene % 2 else (110, 70)
        for label, height, start in zip((2, 1, 3), (25, 70, 10), (35, *behind), strict=True):
            centre = start + int(rng.integers(10))
            light += pulses(SMALL, centre, height)
            labels[..., centre - 4 : centre + 5] = label
        write_frame(root / f"site{scene}", 0, noisy(light, scene), labels)
    return root


@pytest.fixture(scope="module")
def frames(root):
    return find_frames(root)


@pytest.mark.parametrize("name", RECIPE)
def test_learns_a_small_set_and_the_folder_cleans(name, frames, tmp_path):
    train(RECIPE[name], tmp_path, Material(frames), threads=1)
    result = evaluate(frames, Cleaner(waveform_model=tmp_path))
    assert result["strongest_echo_rule"]["f1_ghost"] < 0.6
    assert result["f1_ghost"] > 0.85
    assert result["f1_mean"] > 0.85


def test_the_manuals_new_network_needs_one_file_and_one_line(frames, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
    source, line = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "mine.py").write_text(source)
    monkeypatch.setattr(nets, "__path__", [*nets.__path__, str(tmp_path)])
    monkeypatch.setitem(models.NETWORKS, *eval(f"{{{line}}}", vars(models)).popitem())
    train(
        changed(SHORT, model=SIZES | {"network": "mine", "patch": (2, 2, 10)}),
        tmp_path / "run",
        Material(frames),
        threads=1,
    )
    assert evaluate(frames, Cleaner(waveform_model=tmp_path / "run"))["f1_object"] > 0.8


class Interrupt(Exception):
    pass


def weights_of(recipe, folder, material, stop=None):
    """The steps that were done, and the weights if the run came to its end."""
    steps = []

    def report(stage, done, total, loss):
        steps.extend([done] * (loss is not None))
        if len(steps) == stop:
            raise Interrupt

    with suppress(Interrupt):
        train(recipe, folder, material, threads=1, export=False, report=report)
    return steps, None if stop else load_file(folder / "weights.safetensors")


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("topm", {"augment": "fwlaug", "attenuation": True}),
        ("topm", {"precision": "bf16", "augment": "cutmix", "batch_size": 3}),
        ("topm-echo", {"augment": "fwlaug", "attenuation": True}),
        ("fwl-mae", {"pretrain_epochs": 2}),
    ],
)
def test_an_interrupted_run_resumes_to_the_same_weights(name, changes, frames, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", -1)
    recipe, material = changed(RECIPE[name], epochs=4, warmup_epochs=1, **changes), Material(frames[:4], frames[4:])
    steps, whole = weights_of(recipe, tmp_path / "whole", material)
    done = [step for _ in range(2) for step in weights_of(recipe, tmp_path / "cut", material, 3)[0]]
    rest, resumed = weights_of(recipe, tmp_path / "cut", material)
    assert done + rest == steps
    torch.testing.assert_close(resumed, whole, atol=1e-6, rtol=0)
    with pytest.raises(InputError, match="another recipe"):
        weights_of(changed(recipe, learning_rate=1e-3), tmp_path / "cut", material)


def test_a_checkpoint_of_the_first_release_resumes(frames, tmp_path, monkeypatch):
    """Its recipe lacks the keys that came later."""
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", -1)
    recipe, path = changed(RECIPE["topm"], epochs=2), tmp_path / "checkpoint.safetensors"
    weights_of(recipe, tmp_path, Material(frames), 4)
    later = {
        "augment": True,
        "attenuation": True,
        "pretrain_epochs": True,
        "precision": True,
        "model": {"top_peaks", "counts"},
    }
    notes = {"format_version": "1", "step": "4", "run": recipe.model_dump_json(exclude=later) + name_of(frames)}
    path.write_bytes(save(load_file(path), notes))
    assert weights_of(recipe, tmp_path, Material(frames))[0] == [5, 6]


def test_the_best_epoch_is_kept_and_every_epoch_is_logged(frames, tmp_path, monkeypatch):
    scores, seen = [0.2, 0.7, 0.4], []

    def validate(network, data, accelerator):
        seen.append(deepcopy(network.state_dict()))
        return scores[len(seen) - 1]

    monkeypatch.setattr(loop, "_validate", validate)
    _, kept = weights_of(changed(RECIPE["topm"], epochs=3), tmp_path, Material(frames[:4], frames[4:]))
    torch.testing.assert_close(kept, dict(seen[1]), atol=0, rtol=0)
    assert not torch.equal(kept["decode.weight"], seen[2]["decode.weight"])
    log = EventAccumulator(str(tmp_path / "logs" / "checkpoint")).Reload()
    assert [event.value for event in log.Scalars("validation_f1")] == pytest.approx(scores)
    assert [event.step for event in log.Scalars("loss")] == [1, 2, 3, 4, 5, 6]


def test_fwl_mae_trains_its_encoder_only_in_pretraining(frames, tmp_path):
    recipe = changed(RECIPE["fwl-mae"], epochs=2)
    _, final = weights_of(recipe, tmp_path, Material(frames))
    assert torch.equal(
        final["encoder.embed.weight"], load_file(tmp_path / "pretraining.safetensors")["network/encoder.embed.weight"]
    )
    losses = [
        event.value for event in EventAccumulator(str(tmp_path / "logs" / "pretraining")).Reload().Scalars("loss")
    ]
    assert np.mean(losses[-6:]) < 0.8 * np.mean(losses[:6])


def test_two_processes_train_as_one_does(root, frames, tmp_path):
    """The window is the whole frame and nothing is dropped or pruned, so the mean of two gradients is the batch's."""
    model = SIZES | {"network": "topm", "window": SMALL.grid, "prune_ratio": 0, "merge_ratio": 0}
    recipe = changed(SHORT, model=model, epochs=2, batch_size=2, learning_rate=1e-3, warmup_epochs=0)
    write_settings(tmp_path / "recipe.toml", recipe)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = (
        f"-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port} -m unghost train"
    )
    command = [sys.executable, *launch.split(), "recipe.toml", "--data", root, "--split", "train", "-o", "two"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    _, alone = weights_of(recipe, tmp_path / "one", material_of(open_dataset(root), "train"))
    torch.testing.assert_close(
        load_file(tmp_path / "two" / "weights.safetensors")["decode.weight"], alone["decode.weight"], atol=2e-5, rtol=0
    )
    torch.manual_seed(recipe.seed)
    assert (alone["decode.weight"] - build_network(recipe.model).decode.weight).abs().max() > 5e-4
    assert (tmp_path / "two" / "model.onnx").exists()


@pytest.mark.parametrize("name", ["topm", "topm-echo"])
def test_a_corrupt_frame_is_named_once_and_training_goes_on(name, root, tmp_path):
    shutil.copytree(root, tmp_path / "set")
    (broken := tmp_path / "set/site3/data/hist001/000000_voxel.b2").write_bytes(b"cut")
    told, recipe, frames = [], changed(RECIPE[name], epochs=2), find_frames(tmp_path / "set")
    assert train(recipe, tmp_path / "run", Material(frames), export=False, tell=told.append) == told
    assert [str(broken) in message for message in told] == [True]
    with pytest.raises(InputError, match="nothing to learn from"):
        train(recipe, tmp_path / "none", Material(frames[3:4]))


@pytest.mark.parametrize("name", NAMES)
def test_every_built_in_recipe_builds_its_network(name):
    with torch.device("meta"):
        assert sum(parameter.numel() for parameter in build_network(load_recipe(name).model).parameters()) > 50_000


def test_a_recipe_may_stand_on_a_built_in_one(tmp_path):
    (tmp_path / "mine.toml").write_text('base = "topm-hilbert"\nepochs = 3\n[model]\ndepth = 2')
    assert load_recipe(tmp_path / "mine.toml") == Recipe(model=VoxelConfig(curve="hilbert", depth=2), epochs=3)
    (tmp_path / "mine.toml").write_text('[model]\nnetwork = "unet"')
    with pytest.raises(InputError, match="one of topm-echo, topm"):
        load_recipe(tmp_path / "mine.toml")


def test_training_does_not_replace_a_model(tmp_path):
    (tmp_path / "weights.safetensors").write_bytes(b"mine")
    with pytest.raises(OutputError, match="already holds a model"):
        train(RECIPE["topm-echo"], tmp_path)


def test_topm_needs_cubes(tmp_path):
    with pytest.raises(UsageError, match="--data"):
        train(RECIPE["topm"], tmp_path)


def test_the_papers_schedule():
    rate = load_recipe("topm").learning_rate_at
    assert [rate(0), rate(1.5), rate(25), rate(50)] == pytest.approx([1e-5, 5.5e-5, 5e-5, 0])


def test_focal_loss_worked_by_hand():
    logits, weights = torch.tensor([[0.1, 0.2, 0.3, 0.4]] * 3).log(), torch.tensor([1, 2, 3, 4.0])
    expected = -(2 * 0.8**2 * math.log(0.2) + 4 * 0.6**2 * math.log(0.4)) / 2
    classes = torch.tensor([1, 3, -1])
    assert focal_loss(logits, classes, weights, 2).item() == pytest.approx(expected)
    assert focal_loss(logits.T[None, None], classes[None, None], weights, 2).item() == pytest.approx(expected)


def test_echoes_rendered_in_blocks_equal_those_of_the_whole_cube():
    echoes, classes = simulated_echoes(0, 1)
    counts, _ = simulate_view((TRAINING_STREAM, 0, 1), echoes.sensor).render()
    np.testing.assert_array_equal(echoes.table, find_echoes(counts, echoes.sensor).table)
    assert len(classes) == len(echoes) > 1000


def test_a_window_of_a_sensor_keeps_its_rays_and_ceilings():
    np.testing.assert_allclose(COARSE.elevations(), GHOST_FWL.elevations()[88:424:2], atol=1e-12)
    np.testing.assert_array_equal(COARSE.row_ceilings(), GHOST_FWL.row_ceilings()[88:424:2])
