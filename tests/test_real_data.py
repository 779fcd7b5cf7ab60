from pathlib import Path

import numpy as np
from mcap.reader import make_reader
from scan_samples import UTM, f1
from scipy.spatial.transform import Rotation

from unghost import read, read_cube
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


def test_the_3dref_frame_as_it_is_and_turned_shuffled_and_moved(cleaner, real_data):
    scan = read(next((real_data / "3dref").glob("*.ply")))
    order = np.random.default_rng(0).permutation(len(scan))
    for xyz, origin in (scan.xyz[order], None), (Rotation.random(rng=0).apply(scan.xyz[order]) + UTM, UTM):
        found, labels = (
            cleaner.label_points(xyz, intensity=scan.intensity[order], origin=origin).is_ghost,
            scan.fields["label"][order],
        )
        assert f1(found[labels > 0], labels[labels > 0] == 5) >= 0.80
        assert found[labels == 6].mean() <= 0.15


def test_plain_scans_lose_next_to_nothing_with_no_flags(cleaner, real_data, tmp_path):
    summaries = [cleaner.clean_file(path, tmp_path / path.name) for path in sorted((real_data / "plain").iterdir())]
    removed = [summary.ghosts / summary.points for summary in summaries]
    assert np.median(removed) <= 0.001
    assert max(removed) <= 0.01


def test_every_format_sample_survives_marking_and_a_random_mask(cleaner, real_data, tmp_path):
    paths = [path for path in sorted((real_data / "formats").glob("*/*")) if path.parent.name != "ros"]
    for path in paths:
        scan = read(path)
        unplaced = any(station.origin is None for station in scan.stations)
        cleaner.clean_file(path, tmp_path / f"marked-{path.name}", mark=True, origin=(0, 0, 0) if unplaced else None)
        keep = np.random.default_rng(0).random(len(scan)) < 0.5
        scan.write(tmp_path / path.name, keep=keep)
        for copy, rows in (read(tmp_path / f"marked-{path.name}"), slice(None)), (read(tmp_path / path.name), keep):
            found = rows if len(copy) == len(scan) else slice(None)  # A grid keeps its rows.
            np.testing.assert_array_equal(copy.xyz[found], scan.xyz[rows], path.name)
            for name, values in scan.fields.items():
                np.testing.assert_array_equal(copy.fields[name][found], values[rows], f"{path.name} {name}")
    assert len(paths) > 50


def test_real_bags(cleaner, real_data, tmp_path):
    for name in "os1_64_ros1.bag", "os1_64_ros1profile.mcap":
        assert cleaner.clean_file(real_data / "formats" / "ros" / name, tmp_path / name, mark=True).points == 262144
    with (real_data / "formats" / "ros" / name).open("rb") as old, (tmp_path / name).open("rb") as new:
        before, after = (
            [(c.topic, m.log_time, m.publish_time) for _, c, m in make_reader(file).iter_messages()]
            for file in (old, new)
        )
    assert before == after
