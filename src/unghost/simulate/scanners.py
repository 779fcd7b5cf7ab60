"""Where a scanner sends its rays, and how it turns light into points. Every figure is drawn from a wide range."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.simulate.kinds import ScannerKind
from unghost.simulate.scene import draw, log_uniform

STRONGEST, FIRST, LAST, ANY = range(4)
# Lowest and highest beam, in degrees, of common spinning sensors.
FANS = {
    (-15, 15): 3,
    (-25, 15): 2,
    (-30, 10): 1.5,
    (-25, 3): 1,
    (-22, 22): 3,
    (-45, 45): 2.5,
    (-52, 52): 2,
    (2, 88): 0.3,
}


class Receiver(NamedTuple):
    returns: int
    pick: int  # which echoes are reported when there are too many
    floor: float  # the least flux that is detected
    speckle: float  # standard deviation of log flux
    ghost_gain: float
    ghost_dropout: float
    dropout: float
    gap_m: float  # echoes closer than this are not told apart
    blur_m: float  # and closer than this, they give one point between them
    spill: float  # the chance that a ray beside an edge also meets what its neighbour does
    noise_m: float
    strays: float  # the share of rays with a false echo from dust or sunlight


@dataclass(frozen=True)
class Scanner:
    directions: Array  # (N, 3) unit rays, each next to the one before
    moment: Array  # when each is sent, from -0.5 to 0.5 of the scan
    beam: Array  # which laser sends it
    receiver: Receiver


def draw_scanner(rng: Generator, kind: ScannerKind, step_deg: float | None = None) -> Scanner:
    """`step_deg` fixes a terrestrial scanner's spacing, which is otherwise coarse, to keep simulation quick."""
    if kind == "terrestrial":
        azimuth, elevation, beam = _profiles(
            rng, step_deg or log_uniform(rng, *draw(rng, {(0.33, 0.75): 9, (0.18, 0.33): 1}))
        )
        returns = draw(rng, {1: 2.5, 2: 1, 3: 2, 4: 2, 6: 2})
    elif kind == "spinning":
        (azimuth, elevation, beam), returns = _rings(rng), int(rng.integers(1, 3))
    else:
        (azimuth, elevation, beam), returns = _rosette(rng), draw(rng, {1: 4, 2: 4, 3: 2})
    moment = np.linspace(-0.5, 0.5, len(azimuth)) if kind == "solid-state" else azimuth / 360 % 1 - 0.5
    azimuth, elevation = np.radians(azimuth), np.radians(elevation)
    flat = np.cos(elevation)
    directions = np.stack([flat * np.cos(azimuth), flat * np.sin(azimuth), np.sin(elevation)], axis=1)
    return Scanner(directions, moment, beam, _receiver(rng, kind == "terrestrial", returns))


def _profiles(rng: Generator, step: float) -> tuple[Array, Array, Array]:
    low, high = draw(rng, {(-40, 60): 5, (-60, 90): 3, (-45, 45): 1, (-30, 30): 0.5})
    azimuth, elevation = np.meshgrid(np.arange(0, 360, step), np.arange(low, high, step), indexing="ij")
    return azimuth.ravel(), elevation.ravel() + rng.uniform(0, step), np.zeros(azimuth.size, np.intp)


def _rings(rng: Generator) -> tuple[Array, Array, Array]:
    (low, high), beams = draw(rng, FANS), draw(rng, {16: 2, 32: 3, 40: 1, 64: 4, 128: 2})
    beams = max(beams, 32) if high - low > 50 else beams
    spread, bunching = np.linspace(-1, 1, beams), rng.uniform(0, 0.75) * (rng.random() < 0.3)
    elevations = np.interp(spread * (1 - bunching) + bunching * spread**5, (-1, 1), (low, high))
    columns = int(log_uniform(rng, 450, 1100 if beams == 128 else 2000))
    stagger = rng.uniform(0, 4, (beams, 1)) * rng.integers(2)
    azimuth = np.arange(columns) * 360 / columns + stagger
    return (
        azimuth.ravel(),
        np.repeat(elevations + rng.normal(0, 0.03, beams), columns),
        np.arange(beams).repeat(columns),
    )


def _rosette(rng: Generator) -> tuple[Array, Array, Array]:
    """Two prisms that turn at unrelated rates: forwards, or swept all round. Several frames may be summed."""
    turn = np.arange(int(log_uniform(rng, 18_000, 110_000))) * rng.uniform(0.008, 0.02)
    other, beam = turn * -rng.uniform(0.55, 0.7), np.zeros(len(turn), np.intp)
    if rng.random() < 0.55:
        return np.degrees(turn), 22.5 + 29.5 * np.sin(np.pi * other) * (0.9 + 0.1 * np.cos(7.3 * other)), beam
    wide, tall = draw(rng, {(70, 77): 2, (82, 25): 1, (120, 25): 1, (120, 70): 1})
    turn, other = 3 * turn, 3 * other
    return wide / 4 * (np.cos(turn) + np.cos(other)), tall / 4 * (np.sin(turn) + np.sin(other)), beam


def _receiver(rng: Generator, survey: bool, returns: int) -> Receiver:
    reach_m = log_uniform(rng, 40, 600) if survey else log_uniform(rng, 15, 250)  # for a target of 10% albedo
    gap = log_uniform(rng, 0.1, 1.0) if survey else log_uniform(rng, 0.15, 2.0)
    return Receiver(
        returns=returns,
        pick=draw(rng, {STRONGEST: 6, FIRST: 1.3, LAST: 1.7, ANY: 1}),
        floor=0.1 / reach_m**2,
        speckle=log_uniform(rng, 0.05, 1.0),
        ghost_gain=log_uniform(rng, 0.6, 8),
        ghost_dropout=rng.uniform(0, 0.7) * (rng.random() < 0.3),
        dropout=log_uniform(rng, 0.002, 0.2) * rng.integers(2),
        gap_m=gap,
        blur_m=min(gap, log_uniform(rng, 0.02, 0.6)),
        spill=rng.random() * (rng.random() < 0.8),
        noise_m=log_uniform(rng, 0.001, 0.012) if survey else log_uniform(rng, 0.004, 0.035),
        strays=log_uniform(rng, 1e-5, 3e-3) * rng.integers(2),
    )
