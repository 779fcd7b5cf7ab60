import json

import numpy as np
import pytest
from scan_samples import UTM, room, write_las
from typer.testing import CliRunner

from unghost.cli import app


def bench(*arguments):
    return CliRunner().invoke(app, ["bench", "--runs", "3", *map(str, arguments)])


def test_a_frame_is_timed_stage_by_stage(tmp_path, cube, sensor_file):
    np.save(tmp_path / "frame.npy", cube)
    report = json.loads(bench(tmp_path / "frame.npy", "--sensor", sensor_file, "--threads", 1, "--json").stdout)
    (timing,) = report["timings"]
    assert list(timing["stages_ms"]) == ["echoes", "tokens", "network", "points", "other"]
    assert list(timing["latency_ms"].values()) == sorted(timing["latency_ms"].values())
    assert (timing["runs"], timing["points"], report["threads"]) == (3, 24 * 16, 1)
    assert 0 < timing["peak_memory_gb"] < report["machine"]["memory_gb"]


def test_a_station_in_utm_is_timed_from_its_scanner(tmp_path):
    xyz = room(step_deg=1.0)[0]
    printed = bench(write_las(tmp_path / "station.las", xyz + UTM), "--origin", *UTM).stdout
    assert f"station.las: {len(xyz):,} points, 3 runs" in printed
    assert "judging points" in printed


def test_without_a_file_simulated_data_is_timed(sensor_file, monkeypatch):
    monkeypatch.setattr("unghost.bench.works.SWEEP_POINTS", 30_000)
    report = json.loads(bench("--sensor", sensor_file, "--runs", 1, "--json").stdout)
    assert [timing["name"] for timing in report["timings"]] == ["simulated sweeps", "a simulated frame"]


@pytest.mark.parametrize(("name", "options"), [("gone.pcd", []), ("frame.npy", ["--model", "raypath"])])
def test_bad_input_is_named(tmp_path, cube, name, options):
    np.save(tmp_path / "frame.npy", cube)
    result = bench(tmp_path / name, *options)
    assert (result.exit_code, name in result.stderr) == (1, True)
