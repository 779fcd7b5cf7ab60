"""Remove the ghost points that glass and mirrors put into LiDAR data."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from unghost.errors import InputError, MissingExtraError, OutputError, UnghostError, UsageError

if TYPE_CHECKING:
    from unghost.cleaner import Cleaner
    from unghost.formats.cubes import read_cube
    from unghost.formats.panes_file import read_panes
    from unghost.pipeline.scan import Scan, read
    from unghost.pipeline.stations import Station
    from unghost.pipeline.summary import Summary
    from unghost.scan.panes import Pane, declare_pane
    from unghost.scan.points import LabelledPoints
    from unghost.waveform.labelled import LabelledEchoes
    from unghost.waveform.sensor import Sensor

__all__ = [
    "Cleaner",
    "InputError",
    "LabelledEchoes",
    "LabelledPoints",
    "MissingExtraError",
    "OutputError",
    "Pane",
    "Scan",
    "Sensor",
    "Station",
    "Summary",
    "UnghostError",
    "UsageError",
    "declare_pane",
    "read",
    "read_cube",
    "read_panes",
]

# Imported on first use, so that `unghost --help` does not wait for Numba.
_HOMES = {
    "Cleaner": "cleaner",
    "Summary": "pipeline.summary",
    "read": "pipeline.scan",
    "Scan": "pipeline.scan",
    "Station": "pipeline.stations",
    "LabelledPoints": "scan.points",
    "Pane": "scan.panes",
    "declare_pane": "scan.panes",
    "read_panes": "formats.panes_file",
    "read_cube": "formats.cubes",
    "LabelledEchoes": "waveform.labelled",
    "Sensor": "waveform.sensor",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'unghost' has no attribute {name!r}")
    return getattr(import_module(f"unghost.{_HOMES[name]}"), name)
