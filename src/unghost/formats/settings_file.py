"""Sensors, model configs and recipes as TOML."""

import tomllib
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import TypeAdapter, ValidationError

from unghost.errors import InputError, about
from unghost.formats.atomic import whole_files
from unghost.settings import Settings
from unghost.waveform.sensor import GHOST_FWL, Sensor

SensorLike = Sensor | str | Path


def read_settings(path: Path, kind: Any) -> Any:
    """The file's content as `kind`: a Settings class, or a union of them."""
    with about(path):
        try:
            content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise InputError(f"this is not TOML in UTF-8: {error}.") from error
        try:
            return TypeAdapter(kind).validate_python(content)
        except ValidationError as error:
            raise InputError(describe_faults(error)) from error


def describe_faults(error: ValidationError) -> str:
    return "; ".join(_describe(fault) for fault in error.errors()) + "."


def _describe(fault: Any) -> str:
    key = ".".join(str(part) for part in fault["loc"] if not str(part).endswith("Config"))
    if key.endswith("format_version") and isinstance(fault["input"], int):
        return f"format_version {fault['input']!r} is not known to this release; upgrade unghost"
    messages = {"missing": "is missing", "extra_forbidden": "is not a known key"}
    message = messages.get(fault["type"], fault["msg"].removeprefix("Value error, ").replace("Input should", "should"))
    return f"{key} {message}".strip()


def write_settings(path: Path, settings: Settings) -> None:
    with whole_files(path) as (draft,):
        draft.write_text(tomli_w.dumps(settings.model_dump(mode="json", exclude_none=True)), encoding="utf-8")


def load_sensor(sensor: SensorLike | None) -> Sensor:
    """A sensor from its built-in name or its file. None is Ghost-FWL, which refuses cubes of other shapes."""
    if isinstance(sensor, Sensor):
        return sensor
    if sensor is None or str(sensor).lower() == GHOST_FWL.name:
        return GHOST_FWL
    if not Path(sensor).exists():
        raise InputError(f"{sensor} is neither a sensor file nor the built-in sensor, {GHOST_FWL.name}.")
    loaded: Sensor = read_settings(Path(sensor), Sensor)
    return loaded if "name" in loaded.model_fields_set else loaded.model_copy(update={"name": Path(sensor).stem})
