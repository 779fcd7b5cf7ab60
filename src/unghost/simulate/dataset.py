"""Simulated scenes as a dataset on disk."""

from collections.abc import Iterator
from pathlib import Path

from unghost.compute import Workers
from unghost.errors import OutputError
from unghost.formats.dataset import SENSOR_FILE, SETTING_FILE, write_frame
from unghost.formats.settings_file import write_settings
from unghost.simulate.frames import simulate_view
from unghost.simulate.kinds import Family, Reflector, Weather
from unghost.waveform.sensor import Sensor

TEST_STREAM, TRAINING_STREAM = 0, 1  # No seed of `unghost simulate` can give a training scene.


def check_empty(root: Path) -> None:
    if root.is_dir() and any(root.iterdir()):
        raise OutputError(f"{root} is not empty. Simulate into a new folder, so that nothing is replaced or mixed in.")


def simulate_dataset(
    root: Path,
    sensor: Sensor,
    workers: Workers,
    *,
    scenes: int,
    frames: int = 1,
    seed: int = 0,
    family: Family | None = None,
    reflector: Reflector | None = None,
    weather: Weather | None = None,
) -> Iterator[Path]:
    """Write scenes in the Ghost-FWL layout, yielding each one's folder when it is done."""
    check_empty(root)
    write_settings(root / SENSOR_FILE, sensor)
    for number in range(1, scenes + 1):
        view = simulate_view((TEST_STREAM, seed, number), sensor, family=family, reflector=reflector, weather=weather)
        scene = root / f"scene{number:03d}"
        write_settings(scene / SETTING_FILE, view.setting)
        for frame in range(frames):
            write_frame(scene, frame, *(sensor.to_stored(cube) for cube in view.render(frame, workers)))
        yield scene
