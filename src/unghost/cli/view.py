"""`unghost view`."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from unghost.cli import labelling, shared


def view(
    inputs: labelling.Inputs,
    known_pane: labelling.KnownPanes = None,
    origin: shared.Origin = None,
    stations: shared.Stations = None,
    units: shared.Units = None,
    sensor: shared.SensorName = None,
    region: labelling.Region = None,
    model: shared.Model = None,
    ghost_threshold: shared.Threshold = None,
    prune_ratio: shared.PruneRatio = None,
    merge_ratio: shared.MergeRatio = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1. 0 is any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, besides printing its address.")] = True,
) -> None:
    """See in a browser what `clean` would remove, and why. Nothing is written.

    unghost view station.e57
    unghost view frames/ --sensor my-sensor.toml
    unghost view drive.mcap --no-browser --port 8080
    """
    from unghost.formats.settings_file import load_sensor
    from unghost.pipeline.paths import find_inputs
    from unghost.pipeline.stations import placing_of
    from unghost.pipeline.walk import Reading
    from unghost.viewer.review import Review
    from unghost.viewer.server import Viewer

    sources = [source for source, _ in find_inputs(inputs, [stations] if stations else [])]
    ratios = {"prune_ratio": prune_ratio, "merge_ratio": merge_ratio}
    cleaner = labelling.cleaner_arguments(
        model, ghost_threshold=ghost_threshold, **ratios, device=device, threads=threads
    )
    panes = labelling.declared_panes(known_pane)
    reading = Reading(placing_of(origin, stations, units), panes, load_sensor(sensor), region)
    words = _words(origin=origin, stations=stations, units=units, sensor=sensor, region=region, model=model, **ratios)
    words += [word for text in known_pane or () for word in _words(known_pane=text)]
    words += _words(device=None if device == "cpu" else device)
    with Viewer(Review(sources, cleaner, reading, words), port) as viewer, suppress(KeyboardInterrupt):
        if len(sources) == 1:
            viewer.answer("facts")  # With nothing else to show, its fault is told here and not in the page.
        print(viewer.url, flush=True)
        print("Open this address in a browser on this machine. Ctrl+C stops the viewer.", file=sys.stderr)
        if browser:
            viewer.open_browser()
        viewer.serve_forever()


def _words(**options: object) -> list[str]:
    """As they are typed."""
    return [
        str(word)
        for name, value in options.items()
        if value is not None
        for word in (f"--{name.replace('_', '-')}", *(value if isinstance(value, tuple) else [value]))
    ]
