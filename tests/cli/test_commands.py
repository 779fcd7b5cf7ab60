import json
import subprocess
import sys

import laspy
import numpy as np
import pytest
from samples import COARSE, SMALL, changed
from typer.testing import CliRunner

from unghost import extras
from unghost.cli import app
from unghost.formats.settings_file import write_settings
from unghost.models import EchoConfig
from unghost.training.recipes import load_recipe


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch, sensor_file, cube):
    monkeypatch.chdir(tmp_path)
    np.save("a.npy", cube)
    write_settings(tmp_path / "coarse.toml", COARSE)


def run(command, code=0):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def test_dropping_marking_and_saving_ghosts_agree(glazed):
    np.save("room.npy", glazed[0])
    result = run("clean room.npy -o clean.laz --save-ghosts ghosts.las --sensor coarse.toml --json")
    run("clean room.npy -o marked.las --mark --sensor coarse.toml")
    clean, ghosts, marked = (laspy.read(name) for name in ("clean.laz", "ghosts.las", "marked.las"))
    is_ghost = marked["is_ghost"] == 1
    np.testing.assert_array_equal(clean.xyz, marked.xyz[~is_ghost])
    np.testing.assert_array_equal(ghosts.xyz, marked.xyz[is_ghost])
    np.testing.assert_array_equal(is_ghost, marked["echo_class"] == 3)
    (summary,) = json.loads(result.stdout)["cleaned"]
    assert (summary["points"], summary["ghosts"], summary["written"]) == (len(marked), len(ghosts), len(clean))
    assert len(ghosts) > 1000


def test_a_bad_input_gets_one_line_and_does_not_stop_the_rest(tmp_path, cube):
    np.save("[bold]nan.npy", np.where(cube == cube.max(), np.nan, cube))
    np.save("zero.npy", 0 * cube)
    result = run("clean [bold]nan.npy missing.b2 zero.npy a.npy -o out --format las --sensor small.toml", 1)
    first, second = result.stderr.splitlines()
    assert first.startswith("error: [bold]nan.npy: the cube holds NaN")
    assert second.startswith("error: missing.b2: No such file")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [".unghost", "a.las", "zero.las"]
    assert len(laspy.read("out/zero.las")) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.npy -o a.npy", "never overwritten"),
        ("a.npy -o out.xyz", "must end in"),
        ("a.npy b.npy -o out.ply", "Give a folder"),
        ("a.npy other/A.npz -o out", "both be written"),
        ("a.npy -o out.ply --save-ghosts out.ply", "both be written"),
        ("a.npy -o out.ply --region paper", "Ghost-FWL grid"),
    ],
)
def test_wrong_usage_writes_nothing(tmp_path, arguments, message):
    before = sorted(tmp_path.iterdir())
    assert message in run(f"clean {arguments} --sensor small.toml", 2).stderr
    assert sorted(tmp_path.iterdir()) == before


def test_simulate_then_evaluate(tmp_path):
    write_settings(tmp_path / "turned.toml", changed(COARSE, axes=("row", "column", "bin")))
    run("simulate -o set --scenes 2 --frames 2 --reflector glass --weather fog --sensor turned.toml")
    result = json.loads(run("evaluate set --json").stdout)
    assert (result["frames"], list(result["by_kind"])) == (4, ["reflector: glass", "weather: fog"])
    assert 0.3 < result["f1_mean"] <= 1
    assert "is not empty" in run("simulate -o set", 1).stderr

    (tmp_path / "set/scene002/data/hist001/000001_voxel.b2").write_bytes(b"cut")
    result = run("evaluate set", 1)
    assert "000001_voxel.b2" in result.stderr
    assert "Frames scored: 3" in result.stdout


def test_train_on_simulated_scenes_then_clean(tmp_path):
    recipe = changed(load_recipe("topm-echo"), model=EchoConfig(width=16, heads=2), scenes=3, epochs=2)
    write_settings(tmp_path / "tiny.toml", recipe)
    assert "training: 2/2" in run("train tiny.toml -o model").stderr
    result = run("clean a.npy -o a.ply --mark --model model --sensor small.toml --json")
    assert json.loads(result.stdout)["cleaned"][0]["written"] >= SMALL.columns * SMALL.rows


def test_a_missing_extra_prints_its_install_command(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert 'pip install "unghost[train]"' in run("export", 1).stderr


def test_demo(tmp_path):
    run("demo")
    sizes = {path.name: path.stat().st_size for path in (tmp_path / "unghost-demo").iterdir()}
    assert {"frame.b2", "scan-panes.json", "before-after.png"} <= set(sizes)
    assert sizes["scan.pcd"] > sizes["scan-clean.pcd"] > sizes["scan-ghosts.pcd"] > 100_000
    assert sizes["marked.ply"] > sizes["clean.ply"] > sizes["ghosts.ply"] > 100_000


def test_help_loads_no_heavy_library():
    program = "import sys, unghost.cli; print(*{'numpy', 'numba', 'torch', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
