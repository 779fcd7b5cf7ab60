import os
import re
import runpy

import numpy as np
import pytest
from manual import ROOT, run_example
from pipeline.test_bags import Recorder
from samples import SMALL, changed, noisy, wall
from scan_samples import room

import unghost
from unghost.formats.scan_dataset import LabelledScan, write_scan
from unghost.formats.settings_file import write_settings
from unghost.models import WEIGHTS_FILE
from unghost.runtime.loading import find_model
from unghost.scan.examples import Example
from unghost.training import recipes

XYZ, INTENSITY, GHOSTS = room(step_deg=1.2)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def labelled(path):
    write_scan(LabelledScan(path), Example(XYZ.astype(np.float32), INTENSITY, GHOSTS.astype(np.int8), None))
    return path


@pytest.fixture(scope="module")
def odometry():
    if "KISS_PYTHON" not in os.environ:
        pytest.skip("KISS_PYTHON does not name an interpreter with kiss-icp")
    return runpy.run_path(str(ROOT / "examples/odometry.py"))


def test_trajectory_error_is_small_on_the_true_route_and_large_on_a_false_one(odometry):
    poses = np.tile(np.eye(4), (4, 1, 1))
    poses[:, 0, 3] = 1 + 0.1 * np.arange(4)
    clouds = [XYZ[~GHOSTS] - pose[:3, 3] for pose in poses]
    assert odometry["trajectory_error"](poses, clouds, 30) < 0.02
    assert odometry["trajectory_error"](poses[::-1], clouds, 30) == pytest.approx(np.sqrt(0.14), abs=0.02)


def test_a_drive_counts_phantom_and_lost_cells(odometry, cleaner):
    recorded, cleaned, perfect = odometry["score_drive"](cleaner, "room", 1, 3).values()
    assert recorded.phantom_cells > 2 * cleaned.phantom_cells > perfect.phantom_cells == 0
    assert recorded.lost_cells == 0 < cleaned.lost_cells < 0.1 * cleaned.real_cells


def test_open3d_keeps_the_attributes_of_what_stays(cleaner, tmp_path):
    pytest.importorskip("open3d")
    run_example("with_open3d.py", labelled(tmp_path / "scan.ply"), "clean.ply")
    kept, clean = ~cleaner.label_points(XYZ, intensity=INTENSITY).is_ghost, unghost.read("clean.ply")
    assert not kept.all()
    np.testing.assert_array_equal(clean.xyz, XYZ[kept])
    np.testing.assert_array_equal(clean.intensity, INTENSITY[kept])


@pytest.mark.parametrize("name", ["drive.bag", "drive_mcap"])
def test_each_sweep_of_a_bag_is_labelled(name, cleaner, tmp_path, capsys):
    recorder = Recorder(tmp_path / name)
    recorder.cloud("/points", XYZ)
    recorder.cloud("/points", XYZ[:0], second=2)
    run_example("ros_bag.py", recorder.save(), "/points")
    ghosts = cleaner.label_points(XYZ).is_ghost.sum()
    assert ghosts > 0
    assert re.findall(r"(\S+) ghosts in (\S+)", capsys.readouterr().out) == [
        (f"{ghosts:,}", f"{len(XYZ):,}"),
        ("0", "0"),
    ]
    with pytest.raises(SystemExit, match="It has /points"):
        run_example("ros_bag.py", name, "/other")


def test_a_wall_corrects_a_sensor_file(tmp_path, capsys):
    true = changed(SMALL, column_step_deg=-2)
    np.save("wall.npy", noisy(wall(true, 6.0) + 0.05))
    write_settings(tmp_path / "guess.toml", changed(true, range_offset_m=0, pulse_bins=6))
    run_example("new_sensor.py", "guess.toml", "wall.npy", 6.0)
    told = dict(re.findall(r"(\w+) = (\S+)", capsys.readouterr().out))
    assert float(told["range_offset_m"]) == pytest.approx(true.range_offset_m, abs=0.03)
    assert float(told["pulse_bins"]) == pytest.approx(true.pulse_bins, abs=1)


def test_fine_tuning_gives_a_new_model_and_scores_both(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(recipes.FINE_TUNING, "epochs", 2)
    for number in range(3):
        labelled(tmp_path / f"labelled/{number}.ply")
    run_example("fine_tune.py", "labelled", "tuned")
    scores = dict(re.findall(r"(\w+): ghost F1 ([\d.]+)", capsys.readouterr().out))
    assert float(scores["panecheck"]) > 0.5 < float(scores["tuned"])
    assert (tmp_path / "tuned" / WEIGHTS_FILE).read_bytes() != (find_model("panecheck")[0] / WEIGHTS_FILE).read_bytes()
