"""A spinning scanner that moves through a site with glass."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.scan.examples import Example
from unghost.simulate.dataset import TEST_STREAM
from unghost.simulate.kinds import Family
from unghost.simulate.returns import detect
from unghost.simulate.scan_sites import GLANCE_RAYS, ScanSetting, level_site
from unghost.simulate.scanners import Scanner, draw_scanner
from unghost.simulate.scans import sweep_at
from unghost.simulate.scene import rotation
from unghost.simulate.tracer import trace

LENGTH_M: dict[Family, float] = {"room": 5, "corridor": 10, "street": 20, "facade": 20}
WEAVE = 0.02  # to either side, as a share of the length
CLEARANCE_M = 0.4
LEAST_GHOSTS = 0.005  # of the points seen from halfway
SITES_PER_SCANNER = 20


def simulate_drive(seed: int, family: Family, sweeps: int) -> Iterator[tuple[Array, Example]]:
    """Each sweep's (4, 4) pose in the site, and its points in the scanner's frame. No seed gives a training scene.

    The scanner starts and ends at rest, and takes each sweep in an instant.
    """
    rng = np.random.default_rng((TEST_STREAM, seed, list(LENGTH_M).index(family)))
    device, solids = _drivable(rng, family)
    for pose in _route(LENGTH_M[family], sweeps):
        yield pose, sweep_at(rng, solids, device, pose, quirks=seed)


def _route(length_m: float, sweeps: int) -> Array:
    along = -np.cos(np.linspace(0, np.pi, sweeps)) / 2
    poses = np.tile(np.eye(4), (sweeps, 1, 1))
    poses[:, 0, 3], poses[:, 1, 3] = length_m * along, length_m * WEAVE * np.sin(2 * np.pi * along)
    poses[:, :3, :3] = [rotation(yaw).T for yaw in np.arctan(2 * np.pi * WEAVE * np.cos(2 * np.pi * along))]
    return poses


def _drivable(rng: Generator, family: Family) -> tuple[Scanner, Array]:
    """Draw until the lane is free and the scanner sees ghosts."""
    setting = ScanSetting(scanner="spinning", family=family, reflector="glass")
    while True:
        device = draw_scanner(rng, "spinning")
        glance = device.directions[rng.integers(len(device.directions), size=GLANCE_RAYS)]
        for _ in range(SITES_PER_SCANNER):
            solids = level_site(rng, setting)
            if _lane_is_free(solids, LENGTH_M[family]):
                ghost = detect(trace(solids, glance), glance, device.receiver, rng)["ghost"]
                if ghost.sum() > LEAST_GHOSTS * len(ghost):
                    return device, solids


def _lane_is_free(solids: Array, length_m: float) -> bool:
    opaque = solids.copy()
    opaque["albedo"], opaque["cover"], opaque["reflectance"], opaque["leaf_m"] = 1, 1, 0, 0
    half_width = WEAVE * length_m + CLEARANCE_M
    starts = np.array([(0, y, 0) for y in np.linspace(-half_width, half_width, 17)] * 2)
    hits = trace(opaque, np.repeat([(1.0, 0, 0), (-1.0, 0, 0)], len(starts) // 2, axis=0), starts)
    return not ((hits["flux"] > 0) & (hits["range_m"] < length_m / 2 + CLEARANCE_M)).any()
