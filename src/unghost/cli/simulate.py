"""`unghost simulate`."""

from typing import Annotated

import typer

from unghost.cli import shared
from unghost.simulate.kinds import Family, Reflector, Weather

DRAWN = "Drawn for each scene if not given."


def simulate(
    output: shared.Folder,
    scenes: Annotated[int, typer.Option(min=1, help="Each is a new site.")] = 4,
    frames: Annotated[int, typer.Option(min=1, help="Per scene; they differ only in noise.")] = 1,
    seed: Annotated[int, typer.Option(min=0, help="No seed gives a scene that a model was trained on.")] = 0,
    family: Annotated[Family | None, typer.Option(help=DRAWN)] = None,
    reflector: Annotated[Reflector | None, typer.Option(help=DRAWN)] = None,
    weather: Annotated[Weather | None, typer.Option(help=DRAWN)] = None,
    sensor: shared.SensorName = None,
    threads: shared.Threads = None,
) -> None:
    """Write labelled waveform frames in the Ghost-FWL folder layout.

    unghost simulate -o foggy --scenes 10 --weather fog
    """
    from unghost.compute import Workers
    from unghost.formats.settings_file import load_sensor
    from unghost.simulate.dataset import simulate_dataset

    written = simulate_dataset(
        output,
        load_sensor(sensor),
        Workers(threads),
        scenes=scenes,
        frames=frames,
        seed=seed,
        family=family,
        reflector=reflector,
        weather=weather,
    )
    with shared.progress_bar() as progress:
        done = list(progress.track(written, total=scenes, description="simulating"))
    print(f"Wrote {len(done) * frames} frames of {len(done)} scenes to {output}")
