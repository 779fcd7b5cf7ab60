from pathlib import Path

import numpy as np

from unghost import read_cube
from unghost.formats.dataset import find_frames
from unghost.training.evaluation import evaluate


def test_the_rebuilt_ghost_fwl_frame(cleaner, real_data):
    result = evaluate(find_frames(real_data / "ghost-fwl"), cleaner)
    assert result["f1_ghost"] >= max(0.70, result["strongest_echo_rule"]["f1_ghost"])
    assert result["objects_kept"] >= 0.95


def test_another_sensors_histograms(cleaner, real_data):
    sensor = Path(__file__).parents[1] / "examples" / "tmf8829.toml"
    cube = read_cube(real_data / "tmf8829" / "frame0.npy", sensor=sensor)
    labels = cleaner.label_waveforms(cube, sensor=sensor).voxel_labels()
    strongest = 8 + cube[..., 8:].argmax(axis=2)[..., None]
    assert np.isin(np.take_along_axis(labels, strongest, axis=2), (1, 2)).mean() >= 0.98
    assert not labels[..., 45:].any()
