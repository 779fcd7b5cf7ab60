"""`unghost info`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from unghost.cli import shared
from unghost.cli.printing import describe_station, plain


def info(
    file: Annotated[Path, typer.Argument(help="A scan, a bag or a waveform frame.", readable=False)],
    origin: shared.Origin = None,
    stations: shared.Stations = None,
    units: shared.Units = None,
    sensor: shared.SensorName = None,
    as_json: shared.AsJson = False,
) -> None:
    """Say what a file holds, where its scanners stood, and whether it can be cleaned.

    unghost info survey.e57
    """
    from unghost.pipeline.info import describe
    from unghost.pipeline.stations import placing_of

    found = describe(file, placing_of(origin, stations, units), sensor)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    lines = [
        f"{file}: {found['format']}" + (f", {found['points']:,} points" if found["points"] or found["stations"] else "")
    ]
    if "fields" in found:
        unit = found["metres_per_unit"]
        lines += [
            f"fields: {' '.join(['x', 'y', 'z', *found['fields']])}",
            f"unit: {'degrees' if unit is None else f'{unit:g} m'}",
        ]
    lines += [f"topic {topic['name']}: {topic['messages']:,} of {topic['type']}" for topic in found.get("topics", ())]
    for station in found["stations"]:
        returns = ", ".join(f"{number}: {share:.1%}" for number, share in (station["returns_per_ray"] or {}).items())
        lines.append(
            f"{describe_station(station)}; {station['points']:,} points" + (returns and f"; returns per ray {returns}")
        )
    lines += [f"cannot be cleaned: {problem}" for problem in found["problems"]] or ["can be cleaned"]
    print("\n".join(map(plain, lines)))
