import pytest
from samples import SMALL

from unghost import InputError
from unghost.formats.settings_file import load_sensor, write_settings
from unghost.training.recipes import NAMES, load_recipe
from unghost.waveform.sensor import GHOST_FWL


def test_sensors_and_recipes_round_trip(tmp_path):
    write_settings(tmp_path / "sensor.toml", GHOST_FWL)
    assert load_sensor(tmp_path / "sensor.toml") == load_sensor("ghost-fwl") == GHOST_FWL
    for recipe in map(load_recipe, NAMES):
        write_settings(tmp_path / "recipe.toml", recipe)
        assert load_recipe(tmp_path / "recipe.toml") == recipe


def test_a_file_saved_on_windows_reads_the_same(sensor_file):
    sensor_file.write_bytes(("# My sensor\n\n" + sensor_file.read_text()).replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_sensor(sensor_file) == SMALL


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bin_width_m", "bin_width", "bin_width_m is missing; bin_width is not a known key"),
        ("0.15", "0,15", "not TOML.*line"),
        ("0.15", "-0.15", "bin_width_m should be greater than 0"),
        ("0.15", "nan", "bin_width_m"),
        ("format_version = 1", "format_version = 2", "upgrade unghost"),
        ('"row"', '"bin"', "once each"),
        ("-0.2", "-40", "degrees per column"),
        ("columns = 24", "columns = 24000000", "at most"),
        ("ceilings = []", "ceilings = [[5, 18]]", "start at row 0"),
    ],
)
def test_a_fault_is_named_with_its_file(sensor_file, old, new, message):
    sensor_file.write_text(sensor_file.read_text().replace(old, new))
    with pytest.raises(InputError, match=f"small.toml: .*{message}"):
        load_sensor(sensor_file)
