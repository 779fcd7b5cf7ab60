"""Remove the ghost points that glass and mirrors put into LiDAR data."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from unghost.errors import InputError, MissingExtraError, OutputError, UnghostError, UsageError

if TYPE_CHECKING:
    from unghost.cleaner import Cleaner, Summary
    from unghost.formats.cubes import read_cube
    from unghost.waveform.labelled import LabelledEchoes
    from unghost.waveform.sensor import Sensor

__all__ = [
    "Cleaner",
    "InputError",
    "LabelledEchoes",
    "MissingExtraError",
    "OutputError",
    "Sensor",
    "Summary",
    "UnghostError",
    "UsageError",
    "read_cube",
]

# Imported on first use, so that `unghost --help` does not wait for Numba.
_HOMES = {
    "Cleaner": "cleaner",
    "Summary": "cleaner",
    "read_cube": "formats.cubes",
    "LabelledEchoes": "waveform.labelled",
    "Sensor": "waveform.sensor",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'unghost' has no attribute {name!r}")
    return getattr(import_module(f"unghost.{_HOMES[name]}"), name)
