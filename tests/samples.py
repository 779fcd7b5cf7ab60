"""Small sensors and cubes that the tests share."""

import numpy as np

from unghost import Sensor
from unghost.training.sensors import window_of
from unghost.waveform.sensor import GHOST_FWL

SMALL = Sensor(
    name="small",
    columns=24,
    rows=16,
    bins=160,
    column_step_deg=-0.2,
    row_step_deg=-0.1,
    bin_width_m=0.15,
    range_offset_m=-1.2,
    pulse_bins=8,
    blind_bins=15,
)
# Every second ray of Ghost-FWL in the paper's rows: a whole scene for a sixth of the work.
COARSE = window_of(GHOST_FWL, 400, range(88, 424, 2))


def changed(settings, **changes):
    return type(settings).model_validate(settings.model_dump() | changes)


def pulses(sensor, centre, height):
    """Noiseless Gaussian echoes as (column, row, bin); `centre` and `height` broadcast over the rays."""
    centre, height = (np.broadcast_to(value, sensor.grid[:2])[..., None] for value in (centre, height))
    return height * np.exp(-0.5 * ((np.arange(sensor.bins) - centre) / (sensor.pulse_bins / 2.355)) ** 2)


def wall(sensor, distance_m, height=60):
    """A noiseless wall square to the x axis. Its geometry is worked out here, not taken from the package."""
    column = np.arange(sensor.columns) - (sensor.columns - 1) / 2
    row = np.arange(sensor.rows) - ((sensor.rows - 1) / 2 if sensor.horizon_row is None else sensor.horizon_row)
    slant = np.outer(np.cos(np.radians(column * sensor.column_step_deg)), np.cos(np.radians(row * sensor.row_step_deg)))
    return pulses(sensor, (distance_m / slant - sensor.range_offset_m) / sensor.bin_width_m, height)


def noisy(mean, seed=0):
    return np.random.default_rng(seed).poisson(mean).astype(np.uint16)
