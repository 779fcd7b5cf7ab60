from pathlib import Path

import laspy
import numpy as np
import pytest
from pypcd4 import PointCloud
from samples import COARSE

from unghost import OutputError
from unghost.formats.clouds import SUFFIXES, write_clouds
from unghost.pipeline.records import echo_records


def read_ply(path):
    header, body = path.read_bytes().split(b"end_header\n", 1)
    lines = [line.split() for line in header.decode().splitlines()]
    kinds = {"float": "<f4", "uint": "<u4", "uchar": "u1", "char": "i1"}
    points = np.frombuffer(body, [(line[2], kinds[line[1]]) for line in lines if line[0] == "property"])
    assert lines[:3] == [["ply"], ["format", "binary_little_endian", "1.0"], ["element", "vertex", str(len(points))]]
    return points


READERS = {".ply": read_ply, ".pcd": lambda p: PointCloud.from_path(p).pc_data, ".las": laspy.read, ".laz": laspy.read}


@pytest.fixture(scope="module")
def records(cleaner, glazed):
    return echo_records(cleaner.label_waveforms(glazed[0], sensor=COARSE), mark=True)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("count", [0, 1, None])
def test_round_trip(records, tmp_path, suffix, count):
    path = tmp_path / f"cloud{suffix}"
    write_clouds({path: records[:count]})
    found = READERS[suffix](path)
    slack = {"x": 6e-5, "y": 6e-5, "z": 6e-5, "intensity": 0.5} if suffix in (".las", ".laz") else {}
    for name in records.dtype.names:
        np.testing.assert_allclose(np.asarray(found[name]), records[name][:count], atol=slack.get(name, 0))


def test_returns_are_numbered_along_each_ray(records):
    ray = records[(records["column"] == (p := records[records["number_of_returns"] == 2][0])["column"])]
    ray = ray[ray["row"] == p["row"]]
    assert list(ray["return_number"]) == [1, 2]
    assert ray["x"][0] < ray["x"][1]


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_everything_as_it_was(records, tmp_path, monkeypatch, failure):
    (tmp_path / "kept.ply").write_text("earlier result")
    write = Path.write_bytes

    def fail_halfway(path, content):
        write(path, content[:100])
        if path.suffix == ".pcd":
            raise failure

    monkeypatch.setattr(Path, "write_bytes", fail_halfway)
    with pytest.raises(OutputError if isinstance(failure, OSError) else KeyboardInterrupt):
        write_clouds({tmp_path / "kept.ply": records, tmp_path / "ghosts.pcd": records})
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept.ply", "earlier result")]
