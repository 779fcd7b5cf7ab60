"""Time every command, start-up included, and the calls that read and write files.

Run it on an idle machine: python benchmarks/commands.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import inputs
import numpy as np
from timing import seconds

import unghost
from unghost.bench.works import simulated_frame
from unghost.formats.cubes import write_b2
from unghost.waveform.sensor import GHOST_FWL

FRAMES, SWEEPS = 24, 96
COMMANDS = {
    "--help": None,
    "info sweep.pcd": None,
    "info station.laz": None,
    "clean sweep.pcd -o out/a.pcd": None,
    "clean sweep.pcd -o out/a.pcd --report out/a.html": None,
    "clean station.laz -o out/a.laz": None,
    "clean frames/0.b2 -o out/a.laz": None,
    "clean frames -o out --format laz": FRAMES,
    "clean drive -o out/drive": SWEEPS,
    "demo -o out": None,
    "simulate -o out --scenes 4": 4,
    "simulate -o out --scenes 40 --scanner spinning": 40,
    "evaluate labelled-frames": 4,
    "evaluate labelled-scans": 40,
    "train panecheck --init panecheck --data labelled-scans -o out": None,
    "export topm-echo -o out/a.onnx": None,
}


def command(line):
    shutil.rmtree("out", ignore_errors=True)  # or a second run would skip what is done
    subprocess.run([sys.executable, "-m", "unghost", *line.split()], check=True, capture_output=True)


def write_inputs():
    for name, cloud in ("sweep", inputs.sweeps()[0]), ("station", inputs.station(10_000_000)):
        np.save(f"{name}.npy", np.column_stack(cloud).astype(np.float32))
        unghost.read(f"{name}.npy").write(f"{name}.{'pcd' if name == 'sweep' else 'laz'}")
    for number in range(FRAMES):
        write_b2(Path(f"frames/{number}.b2"), simulated_frame(GHOST_FWL, number, ("dark", "daylight")[number % 2]))
    inputs.write_bag(Path("drive"), inputs.sweeps() * (SWEEPS // len(inputs.sweeps())))
    command("simulate -o labelled-frames --scenes 4")
    command("simulate -o labelled-scans --scenes 40 --scanner spinning")


def time_calls():
    cleaner = unghost.Cleaner()
    for name in "sweep.pcd", "station.laz", "frames/0.b2":
        read, output = unghost.read_cube if name.endswith(".b2") else unghost.read, f"a{Path(name).suffix}"
        calls = {read.__name__: read, "clean_file": partial(cleaner.clean_file, output=output.replace(".b2", ".laz"))}
        for call, work in calls.items():
            print(f'| `{call}("{name}")` | {seconds(partial(work, name), 3):.3f} s | |', flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        write_inputs()
        print("| Work | Time | Each frame or sweep |\n|---|---|---|")
        for line, inputs_done in COMMANDS.items():
            taken = seconds(partial(command, line), 1)
            each = f"{taken / inputs_done:.3f} s" if inputs_done else ""
            print(f"| `unghost {line}` | {taken:.2f} s | {each} |", flush=True)
        time_calls()
        os.chdir(Path.home())  # Windows cannot delete the current folder.
