import json
import os
import queue
import shlex
import webbrowser
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from urllib.request import url2pathname

import numpy as np
import pytest
from rosbags.rosbag2 import Writer
from rosbags.typesys import Stores, get_typestore
from scan_samples import PANE_X, UTM, room, write_e57, write_las
from typer.testing import CliRunner
from viewer_samples import cleaned, viewing

from unghost.cli import app
from unghost.pipeline import walk
from unghost.viewer import drawing
from unghost.viewer.command import clean_command

XYZ, _, _ = room(step_deg=1)


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("scan.npy", XYZ)


def request(viewer, path, **headers):
    connection = HTTPConnection(*viewer.server_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def get(viewer, name, status=200, **query):
    found, content = request(viewer, f"/{viewer.secret}/{name}?{urlencode(query)}")
    assert found == status, content
    if status != 200:
        return content.decode()
    return np.frombuffer(content, "<f4").reshape(-1, 6) if name == "points" else json.loads(content)


def obey(facts):
    return cleaned(*shlex.split(facts["command"])[1:], "--ghost-threshold", facts["threshold"])


def test_only_the_printed_address_gives_anything_away():
    with viewing("scan.npy") as viewer:
        own, port = urlsplit(viewer.url).path, viewer.server_address[1]
        assert viewer.socket.getsockname()[0] == "127.0.0.1"
        assert request(viewer, own)[0] == request(viewer, f"{own}files", Host="localhost:9000")[0] == 200
        for path in "/", "/points", "//points", f"{own[:-2]}/points", own[:-1]:
            assert request(viewer, path)[0] == 403
        for host in f"example.org:{port}", f"localhost.example.org:{port}", "":
            assert request(viewer, f"{own}points", Host=host)[0] == 403
        for name in "scan.npy", "../server.py", "..%2Fserver.py", Path("scan.npy").absolute().as_posix():
            assert request(viewer, own + name)[0] == 404
        for query in {"file": 1}, {"file": -1}, {"stop": -1}, {"stop": "x"}, {"threshold": "nan"}, {"index": -1}:
            get(viewer, "why", 422, **query)


def test_the_secret_is_new_each_time_and_stays_off_the_browsers_command_line(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    with viewing("scan.npy", "--browser") as viewer, viewing("scan.npy") as other:
        address = opened.get(timeout=60)
        page = Path(url2pathname(urlsplit(address).path))
        assert viewer.secret != other.secret and viewer.secret not in address and viewer.url in page.read_text()
        assert os.name == "nt" or not page.parent.stat().st_mode & 0o077
    assert not page.exists()


@pytest.mark.skipif(os.name == "nt", reason="it reads the command as a POSIX shell does")
def test_the_command_gives_the_counts_that_are_shown_with_every_option_passed_on():
    source, origin = write_las(Path("-it's a $scan.laz"), XYZ + UTM, unit_m=0.3048), UTM / 0.3048
    pane = ",".join(map(str, [*(UTM + np.array([PANE_X, 1, 0])) / 0.3048, 1, 0, 0, 3]))
    with viewing("--units", "ft", "--origin", *origin, "--known-pane", pane, "--", source) as viewer:
        first, low, high = (get(viewer, "facts", **query) for query in ({}, {"threshold": 0.02}, {"threshold": 0.9}))
    assert low["ghosts"] > first["ghosts"] > high["ghosts"] == first["ghostsByStep"][90] > 0
    for facts in first, low, high:
        done = obey(facts)
        assert (done["points"], done["ghosts"], done["panes"]) == (len(XYZ), facts["ghosts"], len(facts["panes"]))


def test_the_command_is_quoted_for_windows():
    command = clean_command(Path("R&D $1.e57"), ["--units", "ft"], windows=True)
    assert command == 'unghost clean "R&D `$1.e57" -o "R&D `$1-clean.e57" --units ft'


def test_a_large_cloud_is_drawn_thinned_to_the_millimetre_and_counted_whole(monkeypatch):
    monkeypatch.setattr(drawing, "DRAWN_KEPT", 5000)
    np.save("utm.npy", np.vstack([XYZ + UTM, np.full((3, 3), np.nan)]))
    with viewing("utm.npy", "--origin", *UTM) as viewer:
        facts, points = get(viewer, "facts"), get(viewer, "points")
        kept = get(viewer, "why", index=len(points) - 1)
    assert facts["thinned"] and facts["points"] == len(XYZ) + 3 and facts["drawnGhosts"] == facts["ghosts"]
    assert 4997 <= len(points) - facts["ghosts"] <= 5000 and np.isfinite(points).all()
    np.testing.assert_array_equal(points[:, 3] > facts["threshold"], np.arange(len(points)) < facts["ghosts"])
    np.testing.assert_allclose(points[-1, :3] + UTM, kept["position"], rtol=0, atol=1e-4)
    assert not kept["ghost"] and not kept["mirror"]


def test_a_ghost_is_traced_through_its_pane_to_a_real_surface():
    np.save("feet.npy", (XYZ + UTM) / 0.3048)
    with viewing("feet.npy", "--units", "ft", "--origin", *UTM / 0.3048) as viewer:
        answers = [get(viewer, "why", index=index) for index in range(40)]
    for why in answers:
        x, y, z = why["place"]
        assert why["mirror"]["crossing"][0] == pytest.approx(PANE_X, abs=0.1)
        np.testing.assert_allclose(np.array(why["mirror"]["position"]) * 0.3048 - UTM, [2 * PANE_X - x, y, z], atol=0.2)
    assert 0 < np.median([why["mirror"]["gap"] or 1 for why in answers]) < 0.1


def test_an_echo_is_shown_in_its_own_waveform(cube, sensor_file):
    np.save("frame.npy", cube)
    with viewing("frame.npy", "--sensor", sensor_file, "--model", "strongest-echo") as viewer:
        facts, why = get(viewer, "facts"), get(viewer, "why", index=100)
    waveform = why["waveform"]
    assert facts["threshold"] is None and waveform["counts"] == cube[tuple(waveform["ray"])].tolist()
    (echo,) = (echo for echo in waveform["echoes"] if echo["chosen"])
    assert echo["label"] == "object" and echo["place"] == why["place"]
    assert echo["range"] == pytest.approx(waveform["ranges"][np.argmax(waveform["counts"])], abs=0.6)


def test_stations_are_stepped_through_and_a_bad_file_stops_nothing():
    write_e57("site.e57", (XYZ, 0, UTM, {}), (XYZ[::2], 90, UTM + 50, {}), (XYZ[::3], 0, UTM + 90, {}))
    Path("broken.ply").write_text("no")
    with viewing("broken.ply", "site.e57") as viewer:
        assert "broken.ply" in get(viewer, "facts", 422)
        seen = [get(viewer, "facts", file=1, stop=stop) for stop in (99, 0, 1)]
    assert [(facts["stop"], facts["more"]) for facts in seen] == [(2, False), (0, True), (1, True)]
    stations = cleaned("clean", "site.e57", "-o", "clean.e57")["stations"]
    for facts in seen:
        assert all(facts[key] == stations[facts["stop"]][key] for key in ("name", "points", "ghosts"))


def test_a_bag_is_stepped_through_both_ways_and_adds_up_to_what_clean_removes(monkeypatch):
    monkeypatch.setitem(walk.HELD, "sweep", 2)
    store, clouds = get_typestore(Stores.LATEST), [XYZ[: len(XYZ) - 500 * k].astype("<f4") for k in range(4)]

    def make(kind, *values):
        return store.types[kind.replace("/", "/msg/")](*values)

    fields = [make("sensor_msgs/PointField", name, 4 * k, 7, 1) for k, name in enumerate("xyz")]
    with Writer(Path("drive"), version=9) as writer:
        topic = writer.add_connection("/points", "sensor_msgs/msg/PointCloud2", typestore=store)
        for second, xyz in enumerate(clouds):
            header = make("std_msgs/Header", make("builtin_interfaces/Time", second, 0), "lidar")
            layout = 1, len(xyz), fields, False, 12, xyz.nbytes, xyz.view(np.uint8).ravel(), True
            cloud = make("sensor_msgs/PointCloud2", header, *layout)
            writer.write(topic, second, store.serialize_cdr(cloud, topic.msgtype))
    with viewing("drive") as viewer:
        seen = [get(viewer, "facts", stop=stop) for stop in (3, 2, 1, 0)]
    assert [facts["points"] for facts in seen] == [len(xyz) for xyz in reversed(clouds)]
    done = cleaned("clean", "drive", "-o", "clean", "--report", "drive.html")
    assert sum(facts["ghosts"] for facts in seen) == done["ghosts"] > 0
    assert "The 3 of 4 sweeps with the most ghosts" in Path("drive.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("missing.laz", 1, "missing.laz: No such file"),
        ("scan.npy --model topm-echo", 1, "not for scans"),
        ("scan.npy --ghost-threshold 2", 2, "ghost_threshold"),
        ("scan.npy --port {taken}", 2, "Choose another --port"),
    ],
)
def test_a_fault_is_told_in_the_terminal(arguments, code, message):
    with viewing("scan.npy") as viewer:
        result = CliRunner().invoke(app, f"view --no-browser {arguments.format(taken=viewer.server_address[1])}")
    assert result.exit_code == code and message in result.stderr
