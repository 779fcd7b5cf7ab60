"""The sensors that simulated training scenes are seen with."""

from typing import Any

import numpy as np
from numpy.random import Generator

from unghost.simulate.scene import log_uniform
from unghost.waveform.sensor import GHOST_FWL, Sensor

OTHER_SENSORS = 0.12
# Every n-th ray of Ghost-FWL. Coarser frames give the same tokens for a fraction of the rendering.
STRIDES = {1: 0.2, 2: 0.8}


def draw_sensor(rng: Generator) -> Sensor:
    if rng.random() < OTHER_SENSORS:
        return _any_sensor(rng)
    stride = int(rng.choice(list(STRIDES), p=list(STRIDES.values())))
    top, bottom = (rng.integers(0, 140) * (rng.random() < 0.7) for _ in range(2))
    return window_of(GHOST_FWL, int(rng.integers(260, 401)), range(top, GHOST_FWL.rows - bottom, stride))


def window_of(sensor: Sensor, columns: int, rows: range) -> Sensor:
    """The sensor that sees only these rows, and `columns` central columns at the rows' stride."""
    ceilings = sensor.row_ceilings()[rows]
    changes: dict[str, Any] = {
        "columns": columns // rows.step,
        "rows": len(rows),
        "column_step_deg": sensor.column_step_deg * rows.step,
        "row_step_deg": sensor.row_step_deg * rows.step,
        "horizon_row": -np.degrees(sensor.elevations()[rows.start]) / (sensor.row_step_deg * rows.step),
        "ceilings": [(row, ceilings[row]) for row in np.flatnonzero(np.diff(ceilings, prepend=0))],
    }
    return Sensor.model_validate(sensor.model_dump() | changes)


def _any_sensor(rng: Generator) -> Sensor:
    """From a 12 x 12 ranging chip to a wide automotive scanner, with no stated ceiling."""
    columns, view_deg = int(log_uniform(rng, 12, 200)), log_uniform(rng, 25, 120)
    rows = int(np.clip(columns * rng.uniform(0.3, 1.2), 8, 128))
    pulse_bins, pulse_m = log_uniform(rng, 1.5, 10), log_uniform(rng, 0.15, 1.5)
    return Sensor(
        columns=columns,
        rows=rows,
        bins=int(np.clip(log_uniform(rng, 15, 80) / pulse_m * pulse_bins, 64, 512)),
        column_step_deg=-view_deg / columns,
        row_step_deg=-min(70, view_deg * rng.uniform(0.3, 0.9)) / rows,
        bin_width_m=pulse_m / pulse_bins,
        pulse_bins=pulse_bins,
    )
