import json
import shutil
from pathlib import Path

import pytest
from samples import SMALL, changed
from typer.testing import CliRunner

from unghost.cli import app
from unghost.formats.settings_file import write_settings
from unghost.tables.catalogue import TABLES

SMOKE = "-o results --scale smoke --seeds 1 --threads 1"


def run(command, code=0):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


@pytest.fixture(scope="module", autouse=True)
def workplace(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("tables"))
        write_settings(Path("tiny.toml"), changed(SMALL, columns=16, column_step_deg=-2, row_step_deg=-1))
        run("simulate -o rooms --scenes 7 --family room --reflector glass --sensor tiny.toml")
        run("simulate -o facades --scenes 1 --family facade --reflector glass --sensor tiny.toml")
        for seed, name in enumerate(["scans", "more"]):
            run(f"simulate -o {name} --scenes 1 --seed {seed} --scanner terrestrial --step 1.5 --reflector glass")
        yield


def rows_of(name):
    lines = Path(f"results/{name}.md").read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]


@pytest.mark.parametrize("name", TABLES)
def test_every_table_gives_markdown_and_a_plot(name):
    scans = TABLES[name].scans
    run(f"table {name} {'scans --tune-on more' if scans else 'rooms --ood facades'} {SMOKE}")
    for row in TABLES[name].rows:
        cells = [cells for cells in rows_of(name) if cells[0] == row.label]
        assert len(cells) == (1 if scans else 2)
        assert all(0 <= float(line[1]) <= 1 and float(line[-2]) > 0 for line in cells)
    assert Path(f"results/{name}.png").stat().st_size > 10_000


def test_a_row_is_the_mean_of_what_evaluate_says_of_its_runs_and_a_rerun_trains_nothing():
    command = "table curves rooms -o seeded --scale smoke --seeds 2 --threads 1"
    first, again = run(command), run(command)
    assert ("training" in first.stderr, "training" in again.stderr) == (True, False)
    morton = [path.parent for path in Path("seeded/runs").glob("*/model.toml") if "morton" in path.read_text()]
    results = [run(f"evaluate rooms --split test --model {path} --device torch --json") for path in morton]
    a, b = (json.loads(result.stdout)["f1_mean"] for result in results)
    assert f"| Morton | {(a + b) / 2:.3f} ± {abs(a - b) / 2**0.5:.3f} |" in again.stdout
    assert "4 train, 1 val, 2 test" in results[0].stderr


def test_a_corrupt_frame_is_named_and_counted():
    shutil.copytree("rooms", "damaged")
    for scene in 1, 2:
        Path(f"damaged/scene00{scene}/data/hist001/000000_voxel.b2").write_bytes(b"cut")
    result = run("table curves damaged -o other --scale smoke --seeds 1", 1)
    assert result.stderr.count("000000_voxel.b2") == 2
    assert "Could not be read: 2." in result.stdout


def test_evaluate_prints_classes_and_confusion_and_draws_them():
    assert "voxel precision" in run("evaluate rooms --split test --plot rooms.png").stdout
    assert "real behind glass" in run("evaluate scans --plot scans.png").stdout
    assert min(Path(f"{name}.png").stat().st_size for name in ("rooms", "scans")) > 10_000
    assert "nothing is in the test split" in run("evaluate scans --split test", 1).stderr
