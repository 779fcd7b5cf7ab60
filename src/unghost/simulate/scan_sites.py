"""The site of a simulated scan, with its scanner's carrier and attitude."""

from typing import Literal

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.scan.panes import Pane, ring
from unghost.settings import Settings
from unghost.simulate.interiors import build_interior
from unghost.simulate.kinds import Family, Reflector, ScannerKind
from unghost.simulate.outdoors import build_outdoors
from unghost.simulate.props import glossy, heap, paint, person, puddle
from unghost.simulate.returns import detect
from unghost.simulate.scanners import Scanner
from unghost.simulate.scene import BOX, Frame, Material, Scene, draw, log_uniform, rotation
from unghost.simulate.sites import without_reflectors
from unghost.simulate.tracer import trace
from unghost.simulate.walls import screen

SITE_ATTEMPTS, GLANCE_RAYS = 6, 1500
THIN_M = 0.011


class ScanSetting(Settings):
    format_version: Literal[1] = 1
    scanner: ScannerKind
    family: Family
    reflector: Reflector


def site_in_view(rng: Generator, setting: ScanSetting, device: Scanner) -> Array:
    """Solids in the scanner's frame, drawn until a glance shows an open view and, with a reflector, ghosts."""
    glance = device.directions[rng.integers(len(device.directions), size=GLANCE_RAYS)]
    for _ in range(SITE_ATTEMPTS):
        solids = _turned(level_site(rng, setting), _attitude(rng, setting.scanner))
        seen = detect(trace(solids, glance), glance, device.receiver, rng)
        open_view = len(seen) > 0.15 * GLANCE_RAYS and np.quantile(seen["range_m"], 0.8) > 2
        if open_view and (setting.reflector == "none" or seen["ghost"].mean() > 0.005):
            break
    return without_reflectors(solids) if setting.reflector == "empty-frames" else solids


def level_site(rng: Generator, setting: ScanSetting) -> Array:
    """Solids with z up, and the scanner at zero."""
    scene, reflector = Scene(), setting.reflector
    mount = rng.uniform(1.1, 2.0) if setting.scanner == "terrestrial" or rng.random() < 0.5 else rng.uniform(0.25, 2.2)
    ground = Frame(z=-mount)
    if setting.family in ("room", "corridor"):
        build_interior(scene, rng, ground, setting.family == "corridor", reflector)
    else:
        build_outdoors(scene, rng, ground, setting.family == "street", reflector)

    def nearby(nearest: float, furthest: float) -> Frame:
        return ground.moved(yaw=rng.uniform(0, 2 * np.pi)).moved(log_uniform(rng, nearest, furthest))

    if reflector in ("glass", "mirror", "empty-frames") and rng.random() < 0.25:
        screen(scene, rng, nearby(1.5, 8).moved(yaw=rng.normal(0, 0.5)), "mirror" if reflector == "mirror" else "glass")
    for _ in range(rng.integers(1, 4) * (reflector == "curved")):
        glossy(scene, rng, nearby(3, 8))
    wet = reflector == "wet-floor" or (reflector == "glass" and rng.random() < 0.06)
    water = Material(log_uniform(rng, 0.001, 0.3) * rng.integers(2), reflectance=log_uniform(rng, 0.02, 0.3))
    for _ in range(rng.integers(1, 6) * wet):
        puddle(scene, rng, nearby(1.5, 14), water)
    if rng.random() < 0.25:  # What carries the scanner: a vehicle, whose roof may shine, a robot or a desk.
        below, size = log_uniform(rng, 0.15, 0.7), (log_uniform(rng, 0.3, 3), log_uniform(rng, 0.3, 1.7), 0.01)
        scene.add(Frame(rng.normal(0, 0.2), z=-below), size, water if wet and rng.random() < 0.5 else paint(rng))
    for prop in (person, heap, heap)[: rng.integers(1, 4) * (rng.random() < 0.3)]:
        prop(scene, rng, nearby(0.5, 1.5).moved(z=max(0.0, mount - 0.8) * (prop is heap)))
    return _reglazed(rng, scene.solids())


def _reglazed(rng: Generator, solids: Array) -> Array:
    """Scanners meet more kinds of glass than one waveform sensor does: coated, dusty or all but invisible."""
    glass = solids["transmittance"] > 0
    if rng.random() < 0.4:
        solids["transmittance"][glass] *= rng.uniform(0.1, 1)
    if rng.random() < 0.35:
        solids["albedo"][glass] = log_uniform(rng, 0.001, 0.15)
    if rng.random() < 0.3:
        solids["glint_radians"][glass], solids["glint"][glass] = rng.uniform(0.05, 0.4), log_uniform(rng, 0.01, 2)
    return solids


def _attitude(rng: Generator, scanner: ScannerKind) -> Array:
    tilt = draw(rng, {0.01: 9, 0.1: 1} if scanner == "terrestrial" else {0.015: 5, 0.15: 4, 0.7: 1})
    return rotation(rng.uniform(0, 2 * np.pi), *rng.normal(0, tilt, 2))


def _turned(solids: Array, attitude: Array) -> Array:
    solids["centre"], solids["axes"] = solids["centre"] @ attitude.T, solids["axes"] @ attitude.T
    return solids


def panes_of(solids: Array) -> tuple[Pane, ...]:
    panes = []
    for solid in solids[(solids["reflectance"] > 0) & (solids["half"].min(axis=1) < THIN_M)]:
        thin, across, along = np.argsort(solid["half"])
        centre, axes = solid["centre"].astype(np.float64), solid["axes"].astype(np.float64)
        outline = (
            centre + (ring(4 if solid["shape"] == BOX else 12) * solid["half"][[across, along]]) @ axes[[across, along]]
        )
        panes.append(Pane(centre, -axes[thin] * np.sign(axes[thin] @ centre), outline))
    return tuple(panes)
