import math
from itertools import islice

import numpy as np
import pytest
import torch
from samples import COARSE, SMALL, changed, noisy, pulses

from unghost import Cleaner, InputError, OutputError, UsageError
from unghost.compute import SERIAL
from unghost.formats.dataset import find_frames, write_frame
from unghost.models import EchoConfig, VoxelConfig
from unghost.nets.store import build_network
from unghost.simulate.frames import simulate_view
from unghost.training import loop
from unghost.training.echo_cache import TRAINING_STREAM, simulated_echoes
from unghost.training.evaluation import evaluate
from unghost.training.losses import focal_loss
from unghost.training.recipes import RECIPES, Recipe
from unghost.training.run import train, training_set
from unghost.waveform.echoes import find_echoes
from unghost.waveform.sensor import GHOST_FWL

# Three surfaces fill four tenths of these frames' patches, so the paper's ratio would prune the faint one.
TINY_TOPM = VoxelConfig(width=48, heads=3, depth=2, window=(24, 16, 140), patch=(4, 4, 10), prune_ratio=0.5)
TINY_ECHO = EchoConfig(width=16, heads=2, group=32)
RECIPE = {
    "topm": Recipe(model=TINY_TOPM, epochs=100, batch_size=2, learning_rate=4e-3),
    "topm-echo": changed(RECIPES["topm-echo"], model=TINY_ECHO, epochs=30, batch_size=2, learning_rate=1e-2),
}


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    """A dim pane, then a ghost and an object in either order, so that the strongest-echo rule is half wrong."""
    root, rng = tmp_path_factory.mktemp("set"), np.random.default_rng(0)
    for scene in range(6):
        light, labels = np.full(SMALL.grid, 0.02), np.zeros(SMALL.grid, np.uint8)
        behind = (70, 110) if scene % 2 else (110, 70)
        for label, height, start in zip((2, 1, 3), (25, 70, 10), (35, *behind), strict=True):
            centre = start + int(rng.integers(10))
            light += pulses(SMALL, centre, height)
            labels[..., centre - 4 : centre + 5] = label
        write_frame(root / f"scene{scene:03d}", 0, noisy(light, scene), labels)
    return find_frames(root, SMALL)


@pytest.mark.parametrize("name", RECIPE)
def test_learns_a_small_set_and_the_folder_cleans(name, frames, tmp_path):
    train(RECIPE[name], tmp_path, frames=frames)
    result = evaluate(frames, Cleaner(waveform_model=tmp_path))
    assert result["strongest_echo_rule"]["f1_ghost"] < 0.6
    assert result["f1_ghost"] > 0.85
    assert result["f1_mean"] > 0.85


@pytest.mark.parametrize("name", RECIPE)
def test_an_interrupted_run_resumes_to_the_same_weights(name, frames, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", -1)
    recipe = changed(RECIPE[name], epochs=3, warmup_epochs=1)
    data = training_set(recipe, frames, tmp_path, SERIAL, lambda *_: None)

    def weights(checkpoint, steps=None, recipe=recipe):
        torch.manual_seed(0)
        network = build_network(recipe.model)
        done = [step for step, _ in islice(loop.fit(network, recipe, data, tmp_path / checkpoint), steps)]
        return done, network.state_dict()

    weights("cut", 4)
    done, resumed = weights("cut")
    assert done == [5, 6, 7, 8, 9]
    torch.testing.assert_close(resumed, weights("whole")[1], atol=1e-6, rtol=0)
    with pytest.raises(InputError, match="another recipe"):
        weights("cut", recipe=changed(recipe, learning_rate=1e-3))


def test_training_does_not_replace_a_model(tmp_path):
    (tmp_path / "weights.safetensors").write_bytes(b"mine")
    with pytest.raises(OutputError, match="already holds a model"):
        train(RECIPE["topm-echo"], tmp_path)


def test_topm_needs_cubes(tmp_path):
    with pytest.raises(UsageError, match="--data"):
        train(RECIPE["topm"], tmp_path)


def test_the_papers_schedule():
    rate = RECIPES["topm"].learning_rate_at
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
