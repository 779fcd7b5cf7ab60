"""Time scan cleaning through the Python API and the command line, on simulated scans.

Run it on an idle machine: python benchmarks/scans.py [MODEL]
"""

import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from timing import seconds

import unghost
from unghost.simulate.scans import simulate_scan

SWEEPS, SWEEP_POINTS, STATION_POINTS = 12, 140_000, 10_000_000


def sweeps():
    """The first spinning scans that have about SWEEP_POINTS points."""
    scans = (simulate_scan((0, 600, seed), scanner="spinning")[0] for seed in range(10_000))
    sized = (scan for scan in scans if abs(len(scan.xyz) / SWEEP_POINTS - 1) < 0.1)
    return [next(sized) for _ in range(SWEEPS)]


def station(family):
    draw = partial(simulate_scan, (0, 601, 0), scanner="terrestrial", family=family, reflector="glass")
    return draw(step_deg=0.4 * np.sqrt(len(draw(step_deg=0.4)[0].xyz) / STATION_POINTS))[0]


def time_api(cleaner, scans):
    times = [seconds(partial(cleaner.label_points, scan.xyz, intensity=scan.intensity)) for scan in scans]
    print(
        f"label_points, {SWEEPS} sweeps: "
        f"median {1000 * statistics.median(times):.0f} ms, worst {1000 * max(times):.0f} ms"
    )
    for family in "room", "street":
        scan = station(family)
        taken = seconds(partial(cleaner.label_points, scan.xyz.astype(np.float64), intensity=scan.intensity), 2)
        print(f"label_points, a {family} of {len(scan.xyz):,} points: {taken:.2f} s")


def time_files(cleaner, scan, folder):
    np.column_stack([scan.xyz, scan.intensity]).tofile(folder / "sweep.bin")
    for suffix in "pcd", "ply", "laz":
        unghost.read(folder / "sweep.bin").write(folder / f"sweep.{suffix}")
    for suffix in "bin", "pcd", "ply", "laz":
        taken = seconds(partial(cleaner.clean_file, folder / f"sweep.{suffix}", folder / f"out.{suffix}"))
        print(f"clean_file, a sweep in .{suffix}: {1000 * taken:.0f} ms")
    command = [sys.executable, "-m", "unghost", "clean", folder / "sweep.pcd", "-o", folder / "out.pcd"]
    print(
        f"unghost clean, a sweep: {seconds(partial(subprocess.run, command, check=True, capture_output=True), 3):.2f} s"
    )


if __name__ == "__main__":
    chosen, drawn = unghost.Cleaner(scan_model=sys.argv[1] if sys.argv[1:] else None), sweeps()
    time_api(chosen, drawn)
    with tempfile.TemporaryDirectory() as scratch:
        time_files(chosen, drawn[0], Path(scratch))
