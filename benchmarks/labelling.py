"""Time the Python API, from arrays in memory to labelled points, as rows of the table in docs/speed.md.

Run it on an idle machine: python benchmarks/labelling.py [DEVICE]
"""

import sys
import tempfile
from pathlib import Path

import inputs

from unghost import Cleaner
from unghost.bench.timing import time_work
from unghost.bench.works import clouds_work, frames_work, simulated_frame
from unghost.waveform.sensor import GHOST_FWL

SCENES = 4


def row(work, runs=200):
    timing = time_work(work, runs, seconds=8)
    median, slowest = (timing.latency_ms[name] for name in ("p50", "p99"))
    print(f"| {timing.name} | {median:,.0f} ms | {slowest:,.0f} ms | {timing.streamed_per_second:.1f} |", flush=True)


def time_waveforms(device):
    cleaner = Cleaner(device=device)
    for weather in "dark", "daylight", "fog":
        cubes = [simulated_frame(GHOST_FWL, scene, weather) for scene in range(SCENES)]
        for region in "paper", None:
            row(frames_work(f"Frames, {weather}", cleaner, cubes, GHOST_FWL, region))
    with tempfile.TemporaryDirectory() as scratch:
        cleaner = Cleaner(waveform_model=inputs.untrained_topm(Path(scratch)), device=device)
        row(frames_work("`topm`", cleaner, [simulated_frame(GHOST_FWL)], GHOST_FWL, "paper"))


def time_scans(device):
    cleaner, sweeps = Cleaner(device=device), inputs.sweeps()
    row(clouds_work("Sweeps of 24 sites", cleaner, sweeps))
    row(clouds_work("One of them, again and again", cleaner, sweeps[:1]))
    row(clouds_work("The 24 in dense foliage", cleaner, [inputs.in_foliage(*sweep) for sweep in sweeps]))
    row(clouds_work("A tenth of their points", cleaner, [(xyz[::10], shine[::10]) for xyz, shine in sweeps]))
    for model in "raypath", "first-return", "symmetry":
        row(clouds_work(f"Sweeps, `{model}`", Cleaner(scan_model=model, device=device), sweeps[:6]), 12)
    for family in "room", "street":
        row(clouds_work(f"A {family} of 10 million points", cleaner, [inputs.station(10_000_000, family)]), 3)


if __name__ == "__main__":
    print("| Work | Median | 99th percentile | Streamed, a second |\n|---|---|---|---|")
    for part in time_waveforms, time_scans:
        part(sys.argv[1] if sys.argv[1:] else "cpu")
