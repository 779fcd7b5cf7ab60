"""Time waveform cleaning through the Python API and the command line, on simulated frames.

Run it on an idle machine: python benchmarks/waveforms.py
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import seconds

from unghost import Cleaner
from unghost.compute import Workers
from unghost.formats.cubes import write_b2
from unghost.simulate.frames import simulate_view

SCENES = 6
BATCH = 8


def frame(seed, weather):
    return simulate_view((0, 500, seed), family="room", reflector="glass", weather=weather).render(0, Workers())[0]


def time_api(cleaner):
    print(f"label_waveforms: median and worst of {SCENES} scenes")
    for weather in "dark", "daylight", "fog":
        times = {"paper": [], None: []}
        for seed in range(SCENES):
            cube = frame(seed, weather)
            for region, taken in times.items():
                taken.append(1000 * seconds(partial(cleaner.label_waveforms, cube, region=region)))
        for region, taken in times.items():
            print(f"  {weather:9}{region or 'whole':6}{statistics.median(taken):5.0f} ms{max(taken):5.0f} ms")


def command(arguments, results):
    shutil.rmtree(results, ignore_errors=True)  # or a second run would skip them
    subprocess.run([sys.executable, "-m", "unghost", *arguments], check=True, capture_output=True)


def time_files(cleaner, folder):
    cube, sources = frame(0, "dark"), [folder / f"{number}.b2" for number in range(BATCH)]
    for source in sources:
        write_b2(source, cube)
    for suffix in "ply", "pcd", "las", "laz":
        taken = seconds(partial(cleaner.clean_file, sources[0], folder / f"out.{suffix}"))
        print(f"clean_file, .b2 to .{suffix}: {1000 * taken:.0f} ms")
    for name, arguments in {
        "--help": ["--help"],
        "clean, one frame": ["clean", sources[0], "-o", folder / "out.ply"],
        f"clean, {BATCH} frames": ["clean", *sources, "-o", folder / "out"],
    }.items():
        print(f"unghost {name}: {seconds(partial(command, arguments, folder / 'out'), 3):.2f} s")


if __name__ == "__main__":
    time_api(Cleaner())
    with tempfile.TemporaryDirectory() as scratch:
        time_files(Cleaner(), Path(scratch))
