"""Random rooms, corridors, streets and facades, with or without something that reflects."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.simulate.kinds import Family, Reflector
from unghost.simulate.props import glossy, paint, place_prop, puddle
from unghost.simulate.scene import Frame, Material, Scene, log_uniform
from unghost.simulate.walls import Filling, open_wall, plain_wall, screen
from unghost.waveform.classes import OBJECT

FAMILIES: dict[Family, float] = {"room": 0.38, "corridor": 0.18, "street": 0.12, "facade": 0.32}
REFLECTORS: dict[Reflector, float] = {
    "none": 0.16,
    "empty-frames": 0.17,
    "glass": 0.45,
    "glass-behind-glass": 0.14,
    "mirror": 0.04,
    "wet-floor": 0.04,
}
FILLINGS: dict[Reflector, Filling] = {
    "empty-frames": "glass",
    "glass": "glass",
    "glass-behind-glass": "glass",
    "mirror": "mirror",
}
# Metres from the sensor to the walls ahead, to either side and behind.
REACH: dict[Family, tuple[tuple[float, float], ...]] = {
    "room": ((3, 14), (2.5, 14), (2.5, 22)),
    "corridor": ((7, 40), (0.8, 3.5), (2, 25)),
    "street": ((20, 90), (2.5, 12), (8, 40)),
    "facade": ((3.5, 22), (6, 30), (3, 30)),
}
AHEAD, LEFT, BEHIND, RIGHT = range(4)
ELBOW_ROOM_M = 2.2


@dataclass
class _Site:
    """A rectangular space round the sensor, which looks along x; more spaces lie behind its open walls."""

    rng: Generator
    scene: Scene
    ground: Frame
    reach: list[float]
    height: float
    indoors: bool
    half_view: float
    clutter: float  # the share of its furniture that the site keeps

    def wall(self, side: int, further: float = 0.0) -> tuple[Frame, tuple[float, float]]:
        span = (-self.reach[(side - 1) % 4], self.reach[(side + 1) % 4])
        return self.ground.moved(yaw=side * np.pi / 2).moved(self.reach[side] + further), span

    def close(self, side: int) -> None:
        wall, (start, stop) = self.wall(side)
        if self.indoors or self.rng.random() < 0.65:
            plain_wall(self.scene, self.rng, wall, (start, stop), self.height)
            return
        for y in self.rng.uniform(start, stop, self.rng.integers(0, 3)):
            size = (4.0, self.rng.uniform(4, 20), self.rng.uniform(3, 15))
            self.scene.add(wall.moved(self.rng.uniform(2, 25), y, yaw=self.rng.normal(0, 0.3)), size, paint(self.rng))

    def open(self, side: int, filling: Filling, layers: int) -> None:
        rng, further = self.rng, 0.0
        for layer in range(layers):
            wall, span = self.wall(side, further)
            span = (span[0] - 2 * further, span[1] + 2 * further)
            aim = np.clip((self.reach[side] + further) * np.tan(np.clip(-_wrapped(wall.yaw), -1.3, 1.3)), *span)
            open_wall(self.scene, rng, wall, span, self.height, filling, aim)
            depth = log_uniform(rng, 1.2, 7) if layer + 1 < layers else log_uniform(rng, 1.5, 20)
            further += depth
        self._furnish_view(wall, further)
        if rng.random() < 0.12:
            return  # Open air behind: ghosts are often a ray's only echo.
        span = (span[0] - 2 * depth, span[1] + 2 * depth)
        plain_wall(self.scene, rng, wall.moved(depth, yaw=rng.normal(0, 0.25) * (rng.random() < 0.3)), span, 8)
        for y in aim + rng.normal(0, 5, rng.integers(0, 3)):
            self.scene.add(wall.moved(depth / 2 + 0.1, y), (depth, 0.15, self.height), paint(rng))
        if rng.random() < 0.6:
            roof = wall.moved(depth / 2 + 0.1, sum(span) / 2, min(self.height, rng.uniform(2.4, 5)))
            self.scene.add(roof, (depth, span[1] - span[0], 0.2), paint(rng))

    def _furnish_view(self, wall: Frame, depth: float) -> None:
        """Put things where the sensor sees them through the wall, and where it sees them reflected in it."""
        normal = np.array([np.cos(wall.yaw), np.sin(wall.yaw)])
        distance = normal @ (wall.x, wall.y)
        for reflected in self.rng.random(self.rng.integers(2, 18)) < 0.5:
            bearing = self.rng.uniform(-self.half_view, self.half_view)
            ray = np.array([np.cos(bearing), np.sin(bearing)])
            behind = self.rng.uniform(0.5, distance + 8 if reflected else depth)
            if ray @ normal > 0.1:
                self.put(*(ray * (distance + behind) / (ray @ normal) - 2 * behind * normal * reflected))

    def furnish(self) -> None:
        rng, (ahead, left, behind, right) = self.rng, self.reach
        for _ in range(rng.integers(2, 12)):
            spot = self.ground.moved(rng.uniform(-behind, ahead), rng.uniform(-right, left))
            self.put(spot.x, spot.y)
        for bearing in rng.uniform(-self.half_view, self.half_view, rng.integers(0, 6)):
            distance = rng.uniform(0.4, 1.0) * ahead
            self.put(distance * np.cos(bearing), distance * np.sin(bearing))

    def put(self, x: float, y: float) -> None:
        if np.hypot(x, y) > ELBOW_ROOM_M and self.rng.random() < self.clutter:
            yaw = self.ground.yaw + self.rng.integers(4) * np.pi / 2 + self.rng.normal(0, 0.6) * self.rng.integers(2)
            place_prop(self.scene, self.rng, Frame(x, y, self.ground.z, yaw), self.indoors ^ (self.rng.random() < 0.15))

    def wet(self) -> None:
        water = Material(paint(self.rng).albedo * self.rng.uniform(0.2, 0.8), reflectance=self.rng.uniform(0.02, 0.1))
        for _ in range(self.rng.integers(1, 7)):
            at = Frame(self.rng.uniform(3, 15), self.rng.normal(0, 2), self.ground.z, self.rng.uniform(0, np.pi))
            puddle(self.scene, self.rng, at, water)


def _wrapped(angle: float) -> float:
    return (angle + np.pi) % (2 * np.pi) - np.pi


def build_site(rng: Generator, family: Family, reflector: Reflector, half_view: float) -> Array:
    """The solids of a random site; empty frames still hold their glass. Furniture favours `half_view` radians."""
    ahead, aside, behind = REACH[family]
    indoors, lengthwise = family in ("room", "corridor"), family in ("corridor", "street")
    main = int(rng.choice([LEFT, RIGHT])) if lengthwise else AHEAD
    heading = rng.normal(0.4, 0.25) * (1 if main == LEFT else -1) if lengthwise else rng.normal(0, 0.45)
    mount = rng.uniform(0.55, 0.9) if rng.random() < 0.7 else rng.uniform(0.3, 2.0)
    site = _Site(
        rng,
        Scene(),
        ground=Frame(z=-mount, yaw=-float(np.clip(heading, -1.1, 1.1))),
        reach=[log_uniform(rng, *limits) for limits in (ahead, aside, behind, aside)],
        height=log_uniform(rng, 2.4, 7) if indoors else rng.uniform(4, 20),
        indoors=indoors,
        half_view=1.15 * half_view,
        clutter=min(1.0, rng.uniform(0.1, 1.6)),
    )
    site.scene.add(site.ground.moved(z=-0.2), (400, 400, 0.2), paint(rng))
    if indoors:
        front, left, back, right = site.reach
        ceiling = site.ground.moved((front - back) / 2, (left - right) / 2, site.height)
        site.scene.add(ceiling, (front + back, left + right, 0.2), paint(rng))
    filling = FILLINGS.get(reflector)
    freestanding = reflector != "glass-behind-glass" and rng.random() < 0.2
    for side in range(4):
        if filling and not freestanding and (side == main or rng.random() < (0.3 if side == AHEAD else 0.12)):
            site.open(side, filling, layers=2 if reflector == "glass-behind-glass" and side == main else 1)
        else:
            site.close(side)
    site.furnish()
    for _ in range(rng.integers(1, 4)):
        if filling and freestanding:
            distance = max(2.5, rng.uniform(0.3, 0.9) * min(site.reach[AHEAD], 16))
            at = Frame(distance, distance * rng.uniform(-0.3, 0.3), -mount, rng.normal(0, 0.6))
            screen(site.scene, rng, at, filling)
    if reflector == "wet-floor" or (filling == "glass" and rng.random() < 0.06):
        site.wet()
    if reflector == "curved":
        glossy(site.scene, rng, Frame(max(3.0, 0.5 * min(site.reach[AHEAD], 16)), rng.normal(0, 0.5), -mount))
    return site.scene.solids()


def without_reflectors(solids: Array) -> Array:
    """The same site with its panes taken out: frames that look like glass, and no ghost behind them."""
    matt: Array = solids[solids["reflectance"] == 0]
    matt["label"] = OBJECT
    return matt
