import os
from pathlib import Path

import pytest
from samples import COARSE, SMALL, noisy, wall

from unghost import Cleaner
from unghost.formats.settings_file import write_settings
from unghost.simulate.frames import simulate_view


@pytest.fixture(scope="session")
def cleaner():
    return Cleaner()


@pytest.fixture(scope="session")
def glazed():
    """Counts and labels of a room with a glass wall, from the COARSE sensor."""
    return simulate_view((0, 7, 13), COARSE, family="room", reflector="glass", weather="dark").render()


@pytest.fixture
def cube():
    return noisy(wall(SMALL, 6.0) + 0.05)


@pytest.fixture
def sensor_file(tmp_path):
    write_settings(tmp_path / "small.toml", SMALL)
    return tmp_path / "small.toml"


@pytest.fixture(scope="session")
def real_data():
    folder = os.environ.get("UNGHOST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("UNGHOST_DATA does not name the folder of real samples")
    return Path(folder)
