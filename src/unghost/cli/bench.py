"""`unghost bench`."""

import json
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from unghost.cli import labelling, shared
from unghost.cli.printing import plain

if TYPE_CHECKING:
    from unghost.bench.machine import Machine
    from unghost.bench.timing import Timing

SIMULATED_SWEEPS = 4


def bench(
    file: Annotated[
        Path | None,
        typer.Argument(help="A scan, a bag or a waveform frame. By default, simulated ones.", readable=False),
    ] = None,
    runs: Annotated[int, typer.Option(min=1, help="Time this many calls, unless --seconds runs out first.")] = 100,
    seconds: Annotated[float, typer.Option(min=0, help="Stop timing calls after this long.")] = 10,
    origin: shared.Origin = None,
    stations: shared.Stations = None,
    units: shared.Units = None,
    sensor: shared.SensorName = None,
    region: labelling.Region = None,
    model: shared.Model = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
    as_json: shared.AsJson = False,
) -> None:
    """Time labelling on this machine, from data in memory to labelled points.

    unghost bench
    unghost bench drive.mcap --threads 2
    """
    from unghost.batch.jobs import check_model_fits, cleaner_for
    from unghost.bench import works
    from unghost.bench.machine import describe_machine
    from unghost.bench.timing import time_work
    from unghost.formats.settings_file import load_sensor
    from unghost.pipeline.stations import placing_of
    from unghost.pipeline.walk import Reading

    arguments = labelling.cleaner_arguments(model, device=device, threads=threads)
    cleaner, scans, waveforms = cleaner_for(**arguments), not arguments["waveform_model"], not arguments["scan_model"]
    described, timings = load_sensor(sensor), []
    if file:
        check_model_fits(file, arguments)
        options = Reading(placing_of(origin, stations, units), (), described, region)
        timings.append(time_work(works.file_work(file, cleaner, options), runs, seconds))
    if scans and not file:
        sweeps = list(islice(works.simulated_sweeps(), min(runs, SIMULATED_SWEEPS)))
        timings.append(time_work(works.clouds_work("simulated sweeps", cleaner, sweeps), runs, seconds))
    if waveforms and not file:
        work = works.frames_work("a simulated frame", cleaner, [works.simulated_frame(described)], described, region)
        timings.append(time_work(work, runs, seconds))
    machine = describe_machine(device)
    if as_json:
        settings = {"device": device, "threads": threads or machine.cores}
        print(json.dumps({"machine": asdict(machine), **settings, "timings": list(map(asdict, timings))}, indent=2))
    else:
        print("\n\n".join([_machine_lines(machine, threads), *map(_timing_lines, timings)]))


def _machine_lines(machine: Machine, threads: int | None) -> str:
    hardware = f"{machine.system}, {machine.processor}, {machine.cores} cores, {machine.memory_gb} GB"
    software = ", ".join(f"{name} {version}" for name, version in machine.versions.items())
    return f"{hardware}{f', {machine.gpu}' if machine.gpu else ''}\n{software}; {threads or machine.cores} threads"


def _timing_lines(timing: Timing) -> str:
    percentiles = ", ".join(f"{name} {ms:.1f} ms" for name, ms in timing.latency_ms.items())
    return "\n".join(
        [
            plain(f"{timing.name}: {timing.points:,} points, {timing.runs} runs"),
            f"  latency      {percentiles}",
            *(f"    {name:18}{ms:8.1f} ms" for name, ms in timing.stages_ms.items()),
            f"  streamed     {timing.streamed_per_second:.1f} a second",
            f"  peak memory  {timing.peak_memory_gb:.2f} GB",
        ]
    )
