"""A simulated scan: a site, a scanner somewhere in it, and the labelled points that it records."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.scan.examples import GHOST, REAL, REAL_BEHIND_GLASS, Example
from unghost.simulate.kinds import Family, Reflector, ScannerKind
from unghost.simulate.returns import detect
from unghost.simulate.scan_sites import ScanSetting, panes_of, site_in_view
from unghost.simulate.scanners import Scanner, draw_scanner
from unghost.simulate.scene import Vector, draw, log_uniform
from unghost.simulate.tracer import trace

SCANNERS: dict[ScannerKind, float] = {"terrestrial": 0.22, "spinning": 0.6, "solid-state": 0.18}
FAMILIES: dict[Family, float] = {"room": 0.48, "corridor": 0.14, "street": 0.18, "facade": 0.2}
REFLECTORS: dict[Reflector, float] = {
    "none": 0.17,
    "empty-frames": 0.13,
    "glass": 0.44,
    "glass-behind-glass": 0.06,
    "mirror": 0.13,
    "wet-floor": 0.07,
}
LEAST_POINTS = 2000
BLOCK_RAYS = 1 << 15


def simulate_scan(
    seed: int | tuple[int, ...],
    *,
    scanner: ScannerKind | None = None,
    family: Family | None = None,
    reflector: Reflector | None = None,
    step_deg: float | None = None,
    others: Sequence[Vector] = (),
    silvered: bool = False,
) -> tuple[Example, ScanSetting]:
    """Draw a scan, in its scanner's frame. Whatever is not given is drawn too. Scans from `others` are merged in.

    `silvered` makes the site's glass opaque, so that mirrors stand in frames and reveals, and not only on walls.
    """
    rng = np.random.default_rng(seed)
    drawn = draw(rng, SCANNERS), draw(rng, FAMILIES), draw(rng, REFLECTORS)
    setting = ScanSetting(scanner=scanner or drawn[0], family=family or drawn[1], reflector=reflector or drawn[2])
    while len((example := _scan(rng, setting, step_deg, others, silvered)).xyz) < LEAST_POINTS:
        pass  # The scanner was boxed in, or looked at the sky.
    return example, setting


def _scan(
    rng: Generator, setting: ScanSetting, step_deg: float | None, others: Sequence[Vector], silvered: bool
) -> Example:
    device = draw_scanner(rng, setting.scanner, step_deg)
    solids = site_in_view(rng, setting, device)
    if silvered:
        glass = solids["transmittance"] > 0
        solids["transmittance"][glass], solids["reflectance"][glass] = 0, rng.uniform(0.3, 0.95)
        solids["albedo"][glass] *= rng.random() < 0.2
    starts = _beam_starts(rng, device, moving=setting.scanner != "terrestrial")
    stations = [_station(rng, solids, device, starts, np.array(place, np.float32)) for place in ((0, 0, 0), *others)]
    xyz, returns = (np.concatenate(parts) for parts in zip(*stations, strict=True))
    labels = np.where(returns["ghost"], GHOST, REAL).astype(np.int8)
    return Example(xyz, _intensity(rng, device, returns), labels, panes_of(solids))


def _station(rng: Generator, solids: Array, device: Scanner, starts: Array, place: Array) -> tuple[Array, Array]:
    blocks = []
    for first in range(0, len(starts), BLOCK_RAYS):
        rays = slice(first, first + BLOCK_RAYS)
        hits = trace(solids, device.directions[rays], starts[rays] + place)
        blocks.append(detect(hits, device.directions[rays], device.receiver, rng))
        blocks[-1]["ray"] += first
    returns = np.concatenate(blocks)
    returns = returns[_unblocked(rng, device.directions[returns["ray"]], returns["range_m"])]
    return _points(rng, device, starts, returns) + place, returns


def mark_behind_glass(example: Example) -> Example:
    """Tell the real points that are seen through a pane from the others."""
    labels = example.labels.copy()
    for pane in example.panes or ():
        behind = np.flatnonzero(((example.xyz - pane.centre) @ pane.normal < -0.1) & (labels == REAL))
        labels[behind[pane.crossings(example.xyz[behind])[1]]] = REAL_BEHIND_GLASS
    return Example(example.xyz, example.intensity, labels, example.panes)


def _beam_starts(rng: Generator, device: Scanner, moving: bool) -> Array:
    """Lasers sit a little off the centre, and a vehicle moves while it scans."""
    travel = rng.normal(0, 1, 3) * (1, 1, 0.1) * log_uniform(rng, 0.02, 0.5) * (moving and rng.random() < 0.3)
    offset = log_uniform(rng, 0.005, 0.06) * (moving and rng.random() < 0.5)
    starts: Array = device.moment[:, None] * travel + device.directions[:, [1, 0, 2]] * (
        -offset / 2,
        offset / 2,
        offset,
    )
    return starts


def _unblocked(rng: Generator, directions: Array, ranges: Array) -> Array:
    """Drivers and users cut out what is very near or very far, and sectors that an operator or a mast fills."""
    kept: Array = (ranges > log_uniform(rng, 0.1, 1)) & (ranges < log_uniform(rng, 25, 600))
    for _ in range(draw(rng, {0: 7, 1: 2, 3: 1})):
        bearing = rng.uniform(0, 2 * np.pi)
        ahead = directions[:, 0] * np.cos(bearing) + directions[:, 1] * np.sin(bearing)
        hidden = ahead > np.cos(log_uniform(rng, 0.05, 1.2)) * np.hypot(directions[:, 0], directions[:, 1])
        kept &= ~hidden | (2 * hidden.sum() > len(hidden))
    return kept


def _points(rng: Generator, device: Scanner, starts: Array, returns: Array) -> Array:
    ray = returns["ray"]
    directions, beams = device.directions[ray], device.beam.max() + 1
    ranges = (
        returns["range_m"]
        + rng.normal(0, device.receiver.noise_m * rng.random() * (beams > 1), beams)[device.beam[ray]]
    )
    # Glass is never flat, and a faint echo is timed late.
    ripple = np.sin(directions @ rng.normal(0, 12, 3)) * log_uniform(rng, 0.0003, 0.008) * returns["range_m"]
    ranges += returns["ghost"] * (ripple + log_uniform(rng, 0.005, 0.15)) * (rng.random() < 0.6)
    xyz: Array = directions * ranges[:, None] + starts[ray] * rng.integers(2)  # Some drivers undo the motion.
    return xyz.astype(np.float32)


def _intensity(rng: Generator, device: Scanner, returns: Array) -> Array:
    """Raw, or corrected for range; in proportion to the light or to its logarithm; saturating; in whole numbers."""
    level = np.log(returns["flux"]) + draw(rng, {0: 3, 1: 2, 2: 5}) * np.log(np.maximum(returns["range_m"], 0.1))
    level += rng.normal(0, rng.uniform(0, 0.25), device.beam.max() + 1)[device.beam[returns["ray"]]]
    top = np.quantile(level, rng.uniform(0.4, 1) if rng.random() < 0.15 else 0.999) if len(level) else 0.0
    scaled = 1 + (level - top) / 12 if rng.random() < 0.3 else np.exp((level - top) * rng.uniform(0.5, 1))
    intensity: Array = np.rint(np.clip(scaled, 0, 1) * draw(rng, {100: 1, 255: 2, 65535: 1})).astype(np.float32)
    return intensity


def sweep_at(rng: Generator, solids: Array, device: Scanner, pose: Array, quirks: int) -> Example:
    """What a scanner records at a (4, 4) pose, in its own frame. Sweeps of one seed of `quirks` are of one unit."""
    starts = np.zeros_like(device.directions)
    hits = trace(solids, device.directions @ pose[:3, :3].T, starts + pose[:3, 3])
    returns = detect(hits, device.directions, device.receiver, rng)
    unit = np.random.default_rng(quirks)
    xyz, labels = _points(unit, device, starts, returns), np.where(returns["ghost"], GHOST, REAL).astype(np.int8)
    return Example(xyz, _intensity(unit, device, returns), labels, None)
