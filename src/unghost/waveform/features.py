"""What the network is told about one echo. Every value is a ratio, so no sensor's units show through."""

import numpy as np

from unghost.compute import Array, kernel
from unghost.waveform.echoes import Echoes

(
    LEVEL,  # log height against full scale
    SIGMAS,
    WIDTH,
    BACKGROUND,
    AHEAD,  # the strongest earlier echo's share of its height and ours
    AHEAD_GAP,
    BEHIND,  # the same for the strongest later echo
    BEHIND_GAP,
    PREVIOUS_GAP,
    NEXT_GAP,
    OFF_RANGE,  # against the other echoes of its token
    OFF_LEVEL,
) = range(12)
ECHO_FEATURES = 12
OWN_FEATURES = OFF_RANGE
GAP_M = 3.0


def level_scales(echoes: Echoes) -> Array:
    """(rows,) one over the height that is full scale: the row's ceiling, or else the frame's brightest echoes."""
    ceilings = echoes.sensor.row_ceilings()
    sample = echoes.table[:: max(1, len(echoes) // 4096)]
    bright = np.quantile(sample["height"] / ceilings[sample["ray"] % echoes.sensor.rows], 0.99)
    return np.asarray(1 / (ceilings * (max(1.0, bright) if echoes.sensor.ceilings else bright)), np.float32)


@kernel
def describe_echoes(table: Array, levels: Array, pulse_bins: float, bin_width_m: float, features: Array) -> None:
    """Fill the first OWN_FEATURES columns for whole rays. `levels` is the log of height over full scale."""
    first, half_gap = 0, np.float32(GAP_M / bin_width_m)
    while first < len(table):
        stop = first + 1
        while stop < len(table) and table[stop].ray == table[first].ray:
            stop += 1
        ahead, behind = first, stop - 1
        for i in range(first, stop):
            echo = table[i]
            features[i, LEVEL] = max(levels[i], -6) + 1
            features[i, SIGMAS] = 4 * echo.sigmas / (echo.sigmas + 8) - 2
            features[i, WIDTH] = 2 * min((echo.right - echo.left) / pulse_bins, 3) - 2
            features[i, BACKGROUND] = 4 * echo.floor / (echo.floor + echo.height)
            features[i, AHEAD], features[i, AHEAD_GAP] = _versus(echo, table[ahead], half_gap)
            features[i, PREVIOUS_GAP] = _versus(echo, table[max(first, i - 1)], half_gap)[1]
            ahead = i if echo.height > table[ahead].height else ahead
        for i in range(stop - 1, first - 1, -1):
            echo = table[i]
            features[i, BEHIND], features[i, BEHIND_GAP] = _versus(echo, table[behind], half_gap)
            features[i, NEXT_GAP] = _versus(echo, table[min(stop - 1, i + 1)], half_gap)[1]
            behind = i if echo.height > table[behind].height else behind
        first = stop


@kernel
def _versus(echo: np.recarray, other: np.recarray, half_gap: np.float32) -> tuple[float, float]:
    """The other echo's strength and distance, each from 0 to 2; zeros if it is the echo itself."""
    gap = abs(echo.bin - other.bin)
    return 2 * other.height / (other.height + echo.height) * (gap > 0), 2 * gap / (gap + half_gap)
