"""Time making paper-size training samples beside reading their frames, and one window of each paper-size network.

Run it on an idle machine: python benchmarks/training.py
"""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import torch
from timing import seconds

from unghost.compute import Workers
from unghost.formats.dataset import find_frames
from unghost.nets.store import build_network
from unghost.runtime.voxel_model import window_inputs
from unghost.simulate.dataset import simulate_dataset
from unghost.training.faults import Faults
from unghost.training.recipes import load_recipe
from unghost.training.voxel_batches import voxel_batch
from unghost.waveform.sensor import GHOST_FWL

NETWORKS = "neural-dsp", "fwl-mae", "topm-plain", "dynamic-vit", "topm-pruning", "tome", "topm-merging", "topm"


def time_samples(frames):
    reading, rng = seconds(lambda: [frame.read() for frame in frames]) / len(frames), np.random.default_rng(0)
    print(f"reading a frame and its labels: {1000 * reading:.0f} ms")
    for augment, fading in ("none", False), ("cutmix", False), ("shiftmix", False), ("shiftmix", True):
        make = partial(voxel_batch, frames, rng, load_recipe("topm").model, Faults(), augment, fading)
        taken = seconds(make) / len(frames)
        print(
            f"a sample, {augment}{' with attenuation' * fading}: {1000 * taken:.0f} ms, {taken / reading:.2f} readings"
        )


def time_networks(counts):
    for name in NETWORKS:
        config = load_recipe(name).model
        inputs = window_inputs(counts, (0, 88, 25), GHOST_FWL, config)
        with torch.inference_mode():
            taken = seconds(partial(build_network(config).eval(), *map(torch.from_numpy, inputs)), 1)
        print(f"{name}, untrained, one window: {taken:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        list(simulate_dataset(Path(scratch), GHOST_FWL, Workers(), scenes=4, reflector="glass"))
        batch = find_frames(Path(scratch))
        time_samples(batch)
        time_networks(batch[0].read_counts())
