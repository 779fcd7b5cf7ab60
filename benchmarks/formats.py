"""Time reading plus writing under a mask, beside the same job in each format's own library.

Run it on an idle machine: python benchmarks/formats.py
"""

import tempfile
from functools import partial
from pathlib import Path

import laspy
import numpy as np
from pye57 import E57
from pypcd4 import Encoding, PointCloud
from timing import seconds

import unghost
from unghost.simulate.scans import simulate_scan

POINTS = 2_000_000
TEXT_POINTS = 300_000


def with_unghost(source, target, keep):
    scan = unghost.read(source)
    scan.write(target, keep=keep[: len(scan)])


def with_laspy(source, target, keep):
    cloud = laspy.read(source)
    cloud.xyz  # noqa: B018
    cloud[keep].write(target)


def with_pypcd4(source, target, keep):
    cloud = PointCloud.from_path(source)
    cloud.numpy(("x", "y", "z"))
    cloud[keep].save(target, cloud.metadata.data)


def with_pye57(source, target, keep):
    with E57(str(source)) as old, E57(str(target), mode="w") as new:
        new.write_scan_raw({name: values[keep] for name, values in old.read_scan_raw(0).items()})


def with_numpy(source, target, keep):
    if source.suffix == ".bin":
        np.fromfile(source, np.float32).reshape(-1, 4)[keep].tofile(target)
    elif source.suffix == ".npy":
        np.save(target, np.load(source)[keep])
    else:
        np.savetxt(target, np.loadtxt(source)[keep[:TEXT_POINTS]], "%.4f")


def write_samples(folder):
    scan, _ = simulate_scan((0, 602, 0), scanner="terrestrial", family="room", step_deg=0.1)
    columns = np.column_stack([scan.xyz, scan.intensity])[:POINTS]
    columns.tofile(folder / "a.bin")
    np.save(folder / "a.npy", columns)
    np.savetxt(folder / "a.xyz", columns[:TEXT_POINTS], "%.4f")
    for suffix in "las", "laz", "pcd":
        unghost.read(folder / "a.bin").write(folder / f"a.{suffix}")
    PointCloud.from_path(folder / "a.pcd").save(folder / "compressed.pcd", Encoding.BINARY_COMPRESSED)
    with E57(str(folder / "a.e57"), mode="w") as file:
        file.write_scan_raw(dict(zip(("cartesianX", "cartesianY", "cartesianZ", "intensity"), columns.T, strict=True)))
    return len(columns)


LIBRARIES = {".las": with_laspy, ".laz": with_laspy, ".pcd": with_pypcd4, ".e57": with_pye57}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        mask = np.random.default_rng(0).random(write_samples(Path(scratch))) < 0.95
        for path in sorted(Path(scratch).iterdir()):
            ways = with_unghost, LIBRARIES.get(path.suffix, with_numpy)
            ours, theirs = (seconds(partial(way, path, path.with_stem("out"), mask), 3) for way in ways)
            print(f"{path.name:15}{ours:7.3f} s{theirs:7.3f} s {ways[1].__name__:12}{ours / theirs:5.2f}")
