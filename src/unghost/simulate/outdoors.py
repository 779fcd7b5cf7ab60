"""Streets, squares and woods all round a scanner."""

import numpy as np
from numpy.random import Generator

from unghost.simulate import props
from unghost.simulate.fronts import Style, front, hang_mirror
from unghost.simulate.kinds import Reflector
from unghost.simulate.props import Prop, paint
from unghost.simulate.scene import ELLIPSOID, Frame, Scene, draw, log_uniform

THINGS: dict[Prop, float] = props.OUTDOORS | {props.hedge: 1.5, props.heap: 0.5}
GROWTH: dict[Prop, float] = {props.tree: 5, props.plant: 3, props.hedge: 1, props.pillar: 1}
IN_ROWS: dict[Prop, float] = {props.car: 4, props.tree: 3, props.pillar: 2, props.fence: 2, props.hedge: 1}
BARE: dict[Style, float] = {"solid": 5, "doors": 1.5, "bays": 1.5, "windows": 1.5}
GLAZED: dict[Style, float] = {"curtain": 4, "windows": 4, "bays": 2, "frameless": 0.2}


def scatter_outdoors(scene: Scene, rng: Generator, wall: Frame, count: int) -> None:
    """What is seen out of a wall: plants, cars and other buildings."""
    for _ in range(count):
        at = wall.moved(log_uniform(rng, 2, 40), rng.normal(0, 12), yaw=rng.uniform(0, np.pi) * rng.integers(2))
        if rng.random() < 0.2:
            size = (rng.uniform(3, 10), rng.uniform(5, 30), rng.uniform(3, 25))
            scene.add(wall.moved(rng.uniform(12, 50), rng.normal(0, 20), yaw=at.yaw - wall.yaw), size, paint(rng))
        else:
            draw(rng, THINGS)(scene, rng, at)


def build_outdoors(scene: Scene, rng: Generator, ground: Frame, street: bool, reflector: Reflector) -> None:
    _terrain(scene, rng, ground)
    glass = reflector in ("glass", "glass-behind-glass", "empty-frames")
    wooded = not street and rng.random() < (0.45 if reflector == "none" else 0.15)
    if street:
        for side in -1, 1:
            edge = ground.moved(yaw=side * np.pi / 2).moved(log_uniform(rng, 2.5, 18))
            y, stepped = -rng.uniform(20, 45), rng.integers(2)
            while y < 35:
                half = log_uniform(rng, 4, 18)
                at = edge.moved(rng.uniform(0, 4) * stepped, y + half)
                near = abs(y + half) < half + 6
                _building(scene, rng, at, half, reflector, glass and rng.random() < (0.75 if near else 0.25))
                y += 2 * half + rng.uniform(0, 12) * (rng.random() < 0.3)
            for _ in range(rng.integers(0, 3)):
                _row(scene, rng, edge.moved(-rng.uniform(0.8, 4)))
    else:
        for number in range(rng.integers(0 if reflector == "none" else 1, 4)):
            at = ground.moved(yaw=number * 2 + rng.normal(0, 0.4)).moved(log_uniform(rng, 3, 18 if number == 0 else 45))
            at = at.moved(y=rng.normal(0, 4), yaw=rng.normal(0, 0.3))
            _building(scene, rng, at, log_uniform(rng, 4, 22), reflector, glass and (number == 0 or rng.random() < 0.4))
        for _ in range(rng.integers(0, 3)):
            _row(scene, rng, ground.moved(yaw=rng.integers(4) * np.pi / 2).moved(rng.uniform(2, 15)))
    for _ in range(rng.integers(25, 70) if wooded else rng.integers(2, 30)):
        at = ground.moved(yaw=rng.uniform(0, 2 * np.pi)).moved(2 + log_uniform(rng, 1, 35), yaw=rng.uniform(0, np.pi))
        draw(rng, GROWTH if wooded else THINGS)(scene, rng, at)


def _terrain(scene: Scene, rng: Generator, ground: Frame) -> None:
    """Level, or a terrace above lower ground; with kerbs and mounds."""
    if rng.random() < 0.15:
        terrace = ground.moved(rng.normal(0, 3), rng.normal(0, 3), -0.2)
        scene.add(terrace, (log_uniform(rng, 12, 90), log_uniform(rng, 12, 90), 0.2), paint(rng))
        scene.add(
            ground.moved(z=-0.2 - log_uniform(rng, 0.2, 5)), (600, 600, 0.2), paint(rng), lean=rng.normal(0, 0.02)
        )
    else:
        scene.add(ground.moved(z=-0.2), (600, 600, 0.2), paint(rng))
    for _ in range(rng.integers(0, 3)):
        kerb = ground.moved(y=rng.choice([-1, 1]) * rng.uniform(4, 12))
        scene.add(kerb, (rng.uniform(10, 90), rng.uniform(0.3, 4), rng.uniform(0.05, 0.2)), paint(rng))
    for _ in range(rng.integers(0, 5) * rng.integers(2)):
        size, rise = log_uniform(rng, 5, 40), log_uniform(rng, 0.1, 2)
        at = ground.moved(yaw=rng.uniform(0, 2 * np.pi)).moved(size / 2 + rng.uniform(1, 20), z=-3 * rise)
        scene.add(at, (size, size * rng.uniform(1, 2), 4 * rise), paint(rng), ELLIPSOID)


def _row(scene: Scene, rng: Generator, line: Frame) -> None:
    prop, seed, alike = draw(rng, IN_ROWS), int(rng.integers(2**31)), rng.random() < 0.5
    for y in rng.normal(-10, 8) + rng.uniform(4.5, 9) * np.arange(rng.integers(2, 7)):
        at = line.moved(y=y, yaw=np.pi / 2 * (prop is props.car))
        if np.hypot(at.x, at.y) > 2.5:
            prop(scene, np.random.default_rng(seed) if alike else rng, at)


def _building(scene: Scene, rng: Generator, wall: Frame, half: float, reflector: Reflector, glazed: bool) -> None:
    """A front that looks along the frame's x axis into the building."""
    height, depth = log_uniform(rng, 3, 20), log_uniform(rng, 2, 18)
    style = draw(rng, GLAZED if glazed else BARE)
    front(scene, rng, wall, (-half, half), height, style, glazed)
    if reflector == "mirror" and style == "solid":
        hang_mirror(scene, rng, wall, (-half, half), height)
    for y in -half, half, *rng.uniform(-half, half, rng.integers(0, 3) * (style != "solid")):
        scene.add(wall.moved(depth / 2 + 0.3, y), (depth, 0.2, height), paint(rng))
    if style == "solid":
        return
    if rng.random() < 0.15:
        return  # Nothing within reach: a ghost is often its ray's only echo.
    behind_glass = glazed and reflector == "glass-behind-glass"
    front(scene, rng, wall.moved(depth), (-half, half), height, "curtain" if behind_glass else "solid", behind_glass)
    step = rng.uniform(0, 0.3) * rng.integers(2)
    for z in [step - 0.2, *np.arange(rng.uniform(2.8, 5), height, rng.uniform(3, 4))[:4], height]:
        scene.add(wall.moved(depth / 2 + 0.3, z=z), (depth, 2 * half, 0.2), paint(rng))
    for _ in range(rng.integers(0, 8)):
        props.place_prop(scene, rng, wall.moved(rng.uniform(0.8, depth), rng.uniform(-half, half), step), indoors=True)
