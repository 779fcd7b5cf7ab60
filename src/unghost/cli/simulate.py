"""`unghost simulate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from unghost.cli import shared
from unghost.errors import UsageError, about
from unghost.simulate.kinds import Family, Reflector, Weather

DRAWN = "Drawn for each scene if not given."
Scanner = Literal["terrestrial", "spinning", "solid-state", "any"]


def simulate(
    output: shared.Folder,
    scenes: Annotated[int, typer.Option(min=1, help="Each is a new site, or new panes.")] = 4,
    seed: Annotated[int, typer.Option(min=0, help="No seed gives a scene that a model was trained on.")] = 0,
    scanner: Annotated[Scanner | None, typer.Option(help="Simulate scans, not waveforms.")] = None,
    step: Annotated[
        float | None, typer.Option(min=0.02, max=3, help="Degrees between a terrestrial scanner's rays.")
    ] = None,
    source: Annotated[Path | None, typer.Option("--from", help="Plant panes and mirrors in this scan.")] = None,
    origin: shared.Origin = None,
    family: Annotated[Family | None, typer.Option(help=DRAWN)] = None,
    reflector: Annotated[Reflector | None, typer.Option(help=DRAWN)] = None,
    weather: Annotated[Weather | None, typer.Option(help=f"For waveforms. {DRAWN}")] = None,
    frames: Annotated[int, typer.Option(min=1, help="Waveform frames per scene; they differ only in noise.")] = 1,
    sensor: shared.SensorName = None,
    threads: shared.Threads = None,
) -> None:
    """Write labelled scans, or waveform frames in the Ghost-FWL folder layout.

    unghost simulate -o sweeps --scanner spinning --scenes 50
    unghost simulate -o planted --from my-station.laz --scenes 50
    unghost simulate -o foggy --scenes 10 --weather fog
    """
    given = {"scanner": scanner, "step": step, "origin": origin, "family": family, "reflector": reflector}
    given |= {"weather": weather, "frames": frames > 1, "sensor": sensor}  # type: ignore[dict-item]
    allowed = (
        {"origin"}
        if source
        else {"family", "reflector", *(("scanner", "step") if scanner else ("weather", "frames", "sensor"))}
    )
    if wrong := [name for name, value in given.items() if value and name not in allowed]:
        raise UsageError(
            f"--{wrong[0]} has no meaning for {'planted scans' if source else 'scans' if scanner else 'waveforms'}."
        )
    from unghost.compute import Workers
    from unghost.formats.settings_file import load_sensor
    from unghost.simulate.dataset import simulate_dataset
    from unghost.simulate.scan_dataset import simulate_scans

    workers = Workers(threads)
    if source:
        written = _plant(source, origin, output, scenes, seed)
    elif scanner:
        kind = None if scanner == "any" else scanner
        written = simulate_scans(
            output, workers, scenes=scenes, seed=seed, scanner=kind, family=family, reflector=reflector, step_deg=step
        )
    else:
        written = simulate_dataset(
            output,
            load_sensor(sensor),
            workers,
            scenes=scenes,
            frames=frames,
            seed=seed,
            family=family,
            reflector=reflector,
            weather=weather,
        )
    with shared.progress_bar() as progress:
        done = len(list(progress.track(written, total=scenes, description="simulating")))
    print(
        f"Wrote {done} scans to {output}"
        if source or scanner
        else f"Wrote {done * frames} frames of {done} scenes to {output}"
    )


def _plant(source: Path, origin: tuple[float, ...] | None, output: Path, scenes: int, seed: int) -> Iterator[Path]:
    from unghost.pipeline.examples import unlabelled_examples
    from unghost.pipeline.stations import placing_of
    from unghost.simulate.scan_dataset import plant_scans

    stations = unlabelled_examples(source, placing_of(origin))
    with about(source):
        yield from plant_scans(output, stations, scenes=scenes, seed=seed)
