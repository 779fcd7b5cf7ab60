import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster
from samples import changed
from scan_samples import UTM, room, write_e57, write_las
from typer.testing import CliRunner

import unghost
from unghost.cli import app
from unghost.formats.settings_file import write_settings
from unghost.models import PaneConfig, RayPathConfig
from unghost.training.recipes import load_recipe

XYZ, INTENSITY, GHOST = room(step_deg=1)


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "logs" / "day2").mkdir(parents=True)
    np.column_stack([XYZ, INTENSITY]).astype(np.float32).tofile("logs/a.bin")
    write_las(tmp_path / "logs" / "day2" / "a.laz", XYZ + UTM)


def run(command, code=0):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def skipped(command, code=0):
    return [entry["skipped"] for entry in json.loads(run(f"{command} --json", code).stdout)["cleaned"]]


def test_the_clean_cloud_and_the_ghosts_make_up_the_input():
    result = run(
        "clean logs/a.bin -o clean.bin --save-ghosts ghosts.bin --save-panes panes.json --known-pane 4,0,0,1,0,0,4"
    )
    assert "scanner at 0.000 0.000 0.000, confirmed" in result.stdout
    clean, ghosts = (unghost.read(name).xyz for name in ("clean.bin", "ghosts.bin"))
    np.testing.assert_array_equal(np.unique(np.vstack([clean, ghosts]), axis=0), np.unique(XYZ, axis=0))
    assert sum(pane["ghosts"] for pane in json.loads(Path("panes.json").read_text())["panes"]) == len(ghosts) > 1000


def test_info():
    found = json.loads(run("info logs/day2/a.laz --json").stdout)
    assert (found["points"], found["can_clean"]) == (len(XYZ), True)
    np.testing.assert_allclose(found["stations"][0]["origin"], UTM, atol=0.05, rtol=0)
    assert 0.02 < found["stations"][0]["returns_per_ray"]["2"] < 0.1
    write_las(Path("map.las"), np.random.default_rng(0).permutation(XYZ) + UTM)
    assert "cannot be cleaned: it has no scanner position" in run("info map.las").stdout
    assert "--origin" in run("clean map.las -o out.las", 1).stderr
    assert not Path("out.las").exists()


def test_a_rerun_skips_only_what_is_finished_and_current():
    Path("logs/bad.pcd").write_text("not a cloud")
    assert skipped("clean logs -o out", 1) == [False, False]
    assert Path("out/day2/a.laz").exists()
    Path("logs/bad.pcd").unlink()
    assert skipped("clean logs -o out") == [True, True]
    os.utime("logs/a.bin")
    assert skipped("clean logs -o out") == [False, True]
    Path("out/day2/a.laz").write_bytes(b"edited")
    assert skipped("clean logs -o out") == [True, False]
    for change in "--ghost-threshold 0.9", "--mark", "--mark --save-panes panes":
        assert skipped(f"clean logs -o out {change}") == [False, False]
    assert "0 cleaned, 2 skipped, 0 failed" in run("clean logs -o out --mark --save-panes panes").stdout


def test_patterns_and_inputs_of_one_name():
    Path("logs/day2/a.bin").write_bytes(Path("logs/a.bin").read_bytes())
    run("clean logs/**/*.bin -o logs/out")
    assert Path("logs/out/a.bin").read_bytes() == Path("logs/out/day2/a.bin").read_bytes()
    assert len(skipped("clean logs -o logs/out")) == 3
    assert "never overwritten" in run("clean logs/a.bin -o logs", 2).stderr
    assert "both be written" in run("clean logs -o other --format ply", 2).stderr


def test_jobs_give_the_same_files():
    run("clean logs -o serial")
    run("clean logs -o parallel --jobs 2")
    for name in "a.bin", "day2/a.laz":
        assert Path("parallel", name).read_bytes() == Path("serial", name).read_bytes()


def test_a_cluster_finishes_though_a_worker_is_killed():
    for number in range(12):
        Path(f"logs/copy{number}.bin").write_bytes(Path("logs/a.bin").read_bytes())
    settings = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster, Client(cluster) as client:
        victim, unfinished = next(iter(client.run(os.getpid).values())), []

        def kill_midway():
            deadline = time.monotonic() + 120
            while not list(Path("out").glob("*.bin")) and time.monotonic() < deadline:
                time.sleep(0.005)
            os.kill(victim, 9)
            unfinished.append(13 - len(list(Path("out").glob("[!.]*.bin"))))

        (killer := threading.Thread(target=kill_midway)).start()
        result = json.loads(run(f"clean logs -o out --scheduler {cluster.scheduler_address} --json").stdout)
        killer.join()
    assert (len(result["cleaned"]), result["failed"], unfinished[0] > 0) == (14, [], True)
    assert len({path.read_bytes() for path in Path("out").glob("[!.]*.bin")}) == 1


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_no_output(monkeypatch, failure):
    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    result = CliRunner().invoke(
        app, "clean logs/day2/a.laz -o out.laz --save-ghosts ghosts.laz", catch_exceptions=False
    )
    assert result.exit_code != 0
    assert isinstance(failure, KeyboardInterrupt) or "out.laz" in result.stderr
    assert [path.name for path in Path().iterdir()] == ["logs"]


@pytest.mark.parametrize("name", ["a.e57", "a.laz"])
def test_running_out_of_room_inside_a_native_writer(name):
    resource = pytest.importorskip("resource")
    write_e57("logs/a.e57", (XYZ, 10, UTM, {}))
    write_las("logs/a.laz", XYZ)
    run(f"clean logs/{name} -o logs/warm/")  # Under the limit, kernels could not be cached.
    result = subprocess.run(
        [sys.executable, "-m", "unghost", "clean", f"logs/{name}", "-o", name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"cannot write {name}" in result.stderr
    assert [path.name for path in Path().iterdir()] == ["logs"]


def test_simulate_then_evaluate():
    run("simulate -o set --scanner spinning --scenes 4 --family room --reflector mirror")
    result = json.loads(run("evaluate set --json").stdout)
    assert (result["scenes"], list(result["by_kind"])) == (4, ["reflector: mirror", "scanner: spinning"])
    assert result["f1_ghost"] > result["first_return_rule"]["f1_ghost"] + 0.3
    assert "no meaning for scans" in run("simulate -o other --scanner any --weather fog", 2).stderr


def test_scores_are_those_worked_out_by_hand(cleaner):
    np.savetxt("3drn.txt", np.column_stack([XYZ, GHOST]), "%.9g")
    found, result = (
        cleaner.label_points(unghost.read("3drn.txt").xyz).is_ghost,
        json.loads(run("evaluate 3drn.txt --json").stdout),
    )
    assert result["precision"] == pytest.approx(GHOST[found].mean())
    assert result["f1_ghost"] == pytest.approx(2 / (1 / GHOST[found].mean() + 1 / found[GHOST].mean()))
    assert result["objects_kept"] == pytest.approx(1 - found[~GHOST].mean())


def test_planted_ghosts_are_mirror_images_of_the_scan():
    from scipy.spatial import KDTree

    np.save("bare.npy", bare := room(None)[0])
    run("simulate --from bare.npy -o planted --scenes 3")
    for path in Path("planted").glob("*.ply"):
        scan, gaps = unghost.read(path), []
        ghosts = scan.xyz[scan.fields["label"] == 1]
        for pane in unghost.read_panes(path.with_suffix(".panes.json")):
            behind = ghosts[pane.crossings(ghosts)[1]]
            gaps.append(KDTree(bare).query(behind - 2 * np.outer((behind - pane.centre) @ pane.normal, pane.normal))[0])
        assert sum(map(len, gaps)) >= len(ghosts) > 0
        assert np.quantile(np.concatenate(gaps), 0.9) < 0.15


@pytest.mark.parametrize("config", [PaneConfig(width=16, heads=2, depth=1), RayPathConfig(widths=(8, 8), columns=96)])
def test_pretrain_then_fine_tune_then_clean(config):
    write_settings(Path("tiny.toml"), changed(load_recipe(config.network), model=config, scenes=2, epochs=1))
    run("train tiny.toml -o first")
    Path("mine").mkdir()
    np.save("mine/a.npy", np.rec.fromarrays([*XYZ.T, GHOST.astype(np.uint8)], names="x,y,z,label"))
    write_settings(
        Path("more.toml"), changed(load_recipe(config.network), model=config, epochs=120, learning_rate=0.01)
    )
    run("train more.toml --init first --data mine -o tuned")
    assert json.loads(run("evaluate mine --model tuned --json").stdout)["f1_ghost"] > 0.5
    assert "training: 20/20" in run(f"train {config.network} --init tuned --data mine -o again").stderr
    run("clean logs/a.bin -o clean.bin --model again")
    assert len(unghost.read("clean.bin")) < len(XYZ)
