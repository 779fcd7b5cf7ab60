"""Does cleaning help odometry and mapping? KISS-ICP on simulated drives past glass: python examples/odometry.py

kiss-icp has no build for Python 3.14. Install it under 3.13, and name that interpreter in KISS_PYTHON.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

import unghost
from unghost.scan.examples import GHOST
from unghost.simulate.drives import simulate_drive

# KISS-ICP's one setting. Its voxels are a hundredth of this, as by default, and the map ends here too.
MAX_RANGE_M = {"room": 30, "corridor": 30, "street": 100}
CELL_M = 0.2
KISS_PYTHON = os.environ.get("KISS_PYTHON", sys.executable)


class Score(NamedTuple):
    error_m: float
    phantom_cells: int
    lost_cells: int
    real_cells: int


def trajectory_error(poses, clouds, max_range_m):
    """The RMS distance between KISS-ICP's positions and the true ones, with only the first pose aligned."""
    with tempfile.TemporaryDirectory() as folder:
        np.savez(sweeps := Path(folder, "sweeps.npz"), *clouds)
        command = [KISS_PYTHON, Path(__file__).with_name("kiss_poses.py"), sweeps, str(max_range_m)]
        found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    misses = np.linalg.norm((poses[0] @ np.array(found) - poses)[:, :3, 3], axis=1)
    return np.sqrt(np.mean(np.square(misses)))


def occupied_cells(poses, clouds, max_range_m):
    """A number for each cell that holds a point. The poses are the true ones, so that drift is not counted again."""
    cells = []
    for pose, xyz in zip(poses, clouds, strict=True):
        placed = xyz[np.linalg.norm(xyz, axis=1) < max_range_m] @ pose[:3, :3].T + pose[:3, 3]
        cells.append(np.floor(placed / CELL_M).astype(np.int64) @ (1 << 40, 1 << 20, 1))
    return set(np.concatenate(cells).tolist())


def score_drive(cleaner, family, seed, count):
    poses, sweeps = zip(*simulate_drive(seed, family, count), strict=True)
    labels = [cleaner.label_points(sweep.xyz, intensity=sweep.intensity) for sweep in sweeps]
    inputs = {
        "As recorded": [sweep.xyz for sweep in sweeps],
        "Cleaned": [sweep.xyz[~points.is_ghost] for sweep, points in zip(sweeps, labels, strict=True)],
        "Perfect labels": [sweep.xyz[sweep.labels != GHOST] for sweep in sweeps],
    }
    reach = MAX_RANGE_M[family]
    maps = {name: occupied_cells(poses, clouds, reach) for name, clouds in inputs.items()}
    real = maps["Perfect labels"]
    return {
        name: Score(trajectory_error(poses, inputs[name], reach), len(cells - real), len(real - cells), len(real))
        for name, cells in maps.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drives", type=int, default=5, help="of each kind of site; their seeds count from 0")
    parser.add_argument("--sweeps", type=int, default=30, help="in each drive")
    parser.add_argument("--model", help="in place of the default model for scans")
    options = parser.parse_args()
    cleaner = unghost.Cleaner(scan_model=options.model)
    print(
        "| Site | Points | Trajectory error: median, worst | Phantom cells | Real cells lost |\n|---|---|---|---|---|"
    )
    for family in MAX_RANGE_M:
        drives = []
        for seed in range(options.drives):
            drives.append(score_drive(cleaner, family, seed, options.sweeps))
            told = (f"{name} {s.error_m:.3f} m, +{s.phantom_cells} -{s.lost_cells}" for name, s in drives[-1].items())
            print(f"{family} {seed}:", "; ".join(told), file=sys.stderr)
        for name in drives[0]:
            errors, phantom, lost, real = np.transpose([drive[name] for drive in drives])
            print(
                f"| {family.title()} | {name} | {100 * np.median(errors):.1f} cm, {100 * errors.max():.1f} cm "
                f"| {phantom.sum():,.0f} | {lost.sum() / real.sum():.2%} |"
            )


if __name__ == "__main__":
    main()
