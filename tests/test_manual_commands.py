"""Each page's commands and Python run in order, in a folder of tiny inputs."""

import os
import re
import shlex
import shutil
import tomllib
from contextlib import chdir, suppress
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import typer
from manual import PAGES, ROOT, blocks, run_example
from pipeline.test_bags import Recorder
from samples import SMALL, changed, noisy, wall
from scan_samples import UTM, room, write_e57, write_las
from typer.testing import CliRunner

import unghost
from unghost.cli import app
from unghost.formats.cubes import write_b2
from unghost.formats.scan_dataset import LabelledScan, write_scan
from unghost.formats.settings_file import write_settings
from unghost.models import ONNX_FILE, SHIPPED
from unghost.runtime.loading import find_model
from unghost.scan.examples import Example
from unghost.waveform.sensor import GHOST_FWL

TINY = changed(SMALL, columns=16, column_step_deg=-2, row_step_deg=-1)
ONLY_PARSED = ("view", "bench")  # One serves until it is stopped, and the other measures for minutes.
LAUNCHER = re.compile(r"^(python|accelerate launch|torchrun) (.* )?-m unghost")


class BenchReachedError(Exception):
    pass


def unghost_command(arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, f"unghost {shlex.join(arguments)}\n{result.output}"


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """Every file that the manual names and does not make."""
    xyz, intensity, ghosts = room(step_deg=2)
    with chdir(tmp_path_factory.mktemp("inputs")):
        for folder in "survey", "frames":
            Path(folder).mkdir()
        for name in "station.laz", "my-station.laz", "survey/1.laz":
            write_las(Path(name), xyz + UTM)
        write_e57("survey.e57", (xyz, 30, UTM, {}))
        unghost.read("station.laz").write("scan.pcd")
        for name in [f"labelled/{number}.ply" for number in range(3)] + ["3drn/1.ply", "unist/1.ply"]:
            write_scan(LabelledScan(Path(name)), Example(xyz, intensity, ghosts.astype(np.int8), None))
        recorder = Recorder(Path("mcap"))
        recorder.cloud("/points", xyz)
        next(recorder.save().glob("*.mcap")).rename("drive.mcap")

        write_settings(Path("my-sensor.toml"), TINY)
        for name in "wall.npy", "frames/1.npy":
            np.save(name, noisy(wall(TINY, 2.5)))
        frame = np.zeros(GHOST_FWL.grid, np.uint8)
        frame[200:224, 200:216, :160] = noisy(wall(SMALL, 6.0))
        write_b2(Path("frame.b2"), frame)
        unghost_command(shlex.split("simulate -o ghost-fwl --scenes 6 --sensor my-sensor.toml"))
        shutil.copytree("ghost-fwl", "ood-frames")
        shutil.copytree(find_model("topm-echo")[0], "runs/topm")
        Path("my-recipe.toml").write_text(dict(blocks(ROOT / "docs/training.md"))["toml"])
        return Path.cwd()


@pytest.fixture
def without_fitting(monkeypatch):
    """Training has its own tests. Here a run loads its recipe and data, and gives a shipped model."""

    def train(recipe, folder, *_, **__):
        shipped = "panecheck" if recipe.model.input == "scans" else "topm-echo"
        shutil.copytree(find_model(shipped)[0], folder, dirs_exist_ok=True)
        return []

    def bench(*_):
        raise BenchReachedError

    monkeypatch.setattr("unghost.training.run.train", train)
    monkeypatch.setattr(
        "unghost.training.run.export_onnx",
        lambda _, config, path: shutil.copy(SHIPPED / config.network / ONNX_FILE, path),
    )
    monkeypatch.setattr("unghost.tables.bench.Bench", bench)


def made_small(command, arguments):
    """Of two values for an option, the last counts."""
    if command == "simulate":
        scans = {"--scanner", "--from"} & set(arguments)
        return [*arguments, "--scenes", "2", *([] if scans else ["--sensor", "my-sensor.toml"])]
    return [*arguments, "--device", "cpu"] if "--device" in arguments else arguments


def run_line(line):
    line = LAUNCHER.sub("unghost", line)
    match shlex.split(line, comments=True):
        case ["unghost", command, *arguments] if command in ONLY_PARSED:
            typer.main.get_command(app).commands[command].make_context(command, arguments)
        case ["unghost", command, *arguments]:
            with suppress(BenchReachedError):
                unghost_command([command, *made_small(command, arguments)])
        case ["python", "examples/odometry.py", *arguments]:
            if "KISS_PYTHON" in os.environ:
                run_example("odometry.py", *arguments, "--drives", 1, "--sweeps", 2)
        case ["python", script, *arguments] if script.startswith("examples/"):
            if "open3d" not in script or find_spec("open3d"):
                run_example(Path(script).name, *arguments)
        case ["python", script, *_] if script.endswith(".py"):
            assert (ROOT / script).is_file()
        case ["make", target]:
            assert re.search(rf"^{target}:", (ROOT / "Makefile").read_text(), re.MULTILINE)
        case ["pip", "install", *_]:
            extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
            assert {name for names in re.findall(r"\[(.+?)\]", line) for name in names.split(",")} <= set(extras)
        case ["ssh", *words]:
            run_line(shlex.join(words[words.index("unghost") :]))
        case [] | [_, "-m", "venv", _] | ["source", _]:
            pass
        case _:
            pytest.fail(f"no rule runs this line: {line}")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if {"sh", "python"} & dict(blocks(page)).keys()], ids=lambda page: page.name
)
def test_a_pages_commands_run(page, inputs, tmp_path, monkeypatch, without_fitting):
    monkeypatch.chdir(shutil.copytree(inputs, tmp_path / "work"))
    names = {}
    for language, text in blocks(page):
        if language == "sh":
            for line in text.replace("\\\n", " ").splitlines():
                run_line(line)
        elif language == "python" and not text.startswith(" "):  # What is indented is a line for another file.
            exec(compile(text, page.name, "exec"), names)
