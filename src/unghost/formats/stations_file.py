"""Scanner positions as a table: a name or number, then x, y and z."""

import re
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.clouds import reading
from unghost.formats.dialect import NUMBER, is_row, sniff
from unghost.formats.lines import open_text

NAME_COLUMNS = ("station", "name", "id", "point_source_id", "source_id", "scan")


def read_stations(path: Path) -> dict[str, Array]:
    """Positions by name, in the file's order. Rows with no name are called #1, #2 and so on."""
    with reading(path), open_text(path) as file:
        lines = file.readlines()
        dialect, stations = sniff(lines), dict[str, Array]()
        width = len(dialect.numeric)
        axes = dialect.axes or ((0, 1, 2) if width == 3 else (1, 2, 3))
        others = sorted(
            set(range(width)) - set(axes),
            key=lambda k: not dialect.names or dialect.names[k].lower() not in NAME_COLUMNS,
        )
        for number, line in enumerate(lines[dialect.first_row :], dialect.first_row + 1):
            if not is_row(line):
                continue
            cells = dialect.cells(line)
            if len(cells) != width or not all(
                NUMBER.fullmatch(cells[k]) and cells[k][-1] not in "nNfFyY" for k in axes
            ):
                raise InputError(f"line {number} is not a station with x, y and z: {line.strip()[:80]!r}.")
            name = re.sub(r"^(\d+)[.,]0*$", r"\1", cells[others[0]]) if others else f"#{len(stations) + 1}"
            if name in stations:
                raise InputError(f"line {number} gives station {name} a second position.")
            stations[name] = np.array([cells[k].replace(",", ".") for k in axes], np.float64)
        return stations
