"""A room all round a scanner, with other rooms or open air behind its openings."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from unghost.simulate import props
from unghost.simulate.fronts import Style, front, hang_mirror
from unghost.simulate.kinds import Reflector
from unghost.simulate.outdoors import scatter_outdoors
from unghost.simulate.props import Prop, paint
from unghost.simulate.scene import Frame, Scene, draw, log_uniform

FURNITURE: dict[Prop, float] = props.INDOORS | {props.shelves: 3, props.desk: 3, props.heap: 3, props.pillar: 1.5}
BARE: dict[Style, float] = {"solid": 5, "doors": 3, "bays": 1.3, "parapet": 0.4, "windows": 0.4}
GLAZED: dict[Style, float] = {"curtain": 4, "windows": 4, "doors": 0.7, "bays": 1, "parapet": 0.4, "frameless": 0.4}
MOST_FURNITURE = 36


@dataclass(frozen=True)
class _Piece:
    """A piece of furniture that can be built again, in a look-alike room."""

    prop: Prop
    seed: int
    at: Frame

    def build(self, scene: Scene) -> None:
        if np.hypot(self.at.x, self.at.y) > 1.0:
            self.prop(scene, np.random.default_rng(self.seed), self.at)


@dataclass(frozen=True)
class _Room:
    middle: Frame
    depth: float  # along x
    width: float
    height: float

    def side(self, number: int) -> tuple[Frame, tuple[float, float], float]:
        """A wall's frame, which looks out of the room; its span; and the distance to the wall opposite."""
        across, along = (self.width, self.depth) if number % 2 else (self.depth, self.width)
        return self.middle.moved(yaw=number * np.pi / 2).moved(across / 2), (-along / 2, along / 2), across

    def floor_and_ceiling(self, scene: Scene, rng: Generator, overhang: float) -> None:
        size = (self.depth + 2 * overhang, self.width + 2 * overhang, 0.2)
        scene.add(self.middle.moved(z=-0.2), size, paint(rng))
        scene.add(self.middle.moved(z=self.height), size, paint(rng))
        drop, beam = log_uniform(rng, 0.05, 0.6), log_uniform(rng, 0.08, 0.6)
        for x in np.linspace(-0.4, 0.4, rng.integers(1, 8) * (rng.random() < 0.4)) * self.depth:
            scene.add(self.middle.moved(x, z=self.height - drop), (beam, self.width, min(drop, beam)), paint(rng))

    def furniture(self, rng: Generator, density: float) -> list[_Piece]:
        """Scattered, along the walls, and in rows of the same thing."""
        pieces: list[_Piece] = []
        wanted = min(MOST_FURNITURE, rng.poisson(density * self.depth * self.width))
        while len(pieces) < wanted:
            (wall, span, across), prop, seed = self.side(int(rng.integers(4))), draw(rng, FURNITURE), _seed(rng)
            inward, y = rng.uniform(0.3, 0.5) if rng.random() < 0.4 else rng.uniform(0, across), rng.uniform(*span)
            yaw, step = rng.uniform(0, 2 * np.pi) * (rng.random() < 0.3), rng.uniform(1.2, 5)
            for along in np.arange(y, span[1], step)[: rng.integers(2, 7) if rng.random() < 0.2 else 1]:
                pieces.append(_Piece(prop, seed, wall.moved(-inward, along, yaw=yaw)))
        return pieces


def build_interior(scene: Scene, rng: Generator, ground: Frame, corridor: bool, reflector: Reflector) -> None:
    depth = log_uniform(rng, 8, 50) if corridor else log_uniform(rng, 3.5, 26)
    width = log_uniform(rng, 1.6, 6) if corridor else log_uniform(rng, 3, 20)
    x, y = (rng.uniform(-1, 1) * (size / 2 - 0.6) for size in (depth, width))
    height = max(0.5 - ground.z, rng.uniform(2.4, 3.5) if rng.random() < 0.7 else log_uniform(rng, 3.5, 12))
    room, density = _Room(ground.moved(x, y), depth, width, height), log_uniform(rng, 0.01, 0.7)
    room.floor_and_ceiling(scene, rng, overhang=0.1)
    pieces = room.furniture(rng, density * (0.3 if corridor else 1))
    for piece in pieces:
        piece.build(scene)
    glass = reflector in ("glass", "glass-behind-glass", "empty-frames")
    main, drop = int(rng.choice([1, 3]) if corridor else rng.integers(4)), log_uniform(rng, 0.1, 15) * rng.integers(2)
    scene.add(ground.moved(z=-0.201 - drop), (600, 600, 0.2), paint(rng))
    for number in range(4):
        wall, span, _ = room.side(number)
        glazed = glass and rng.random() < (0.92 if number == main else 0.2)
        mirrored = (reflector == "mirror" and number == main) or (
            reflector in ("mirror", "glass") and rng.random() < 0.07
        )
        style = "solid" if mirrored else draw(rng, GLAZED if glazed else BARE)
        thickness = front(scene, rng, wall, span, height, style, glazed)
        for _ in range(rng.integers(1, 3) * mirrored):
            hang_mirror(scene, rng, wall, span, height)
        if style == "solid":
            continue
        if reflector != "glass-behind-glass" and rng.random() < (0.5 if glazed else 0.15):
            scatter_outdoors(scene, rng, wall.moved(z=-drop), int(rng.integers(0, 16)))
        elif rng.random() < (0.12 if glazed else 0.3):
            _twin(scene, rng, room, number, thickness, pieces)
        else:
            _neighbour(scene, rng, room, number, thickness, reflector == "glass-behind-glass")
    for _ in range(rng.poisson(0.6)):
        glazed = glass and rng.random() < 0.5
        yaw = rng.uniform(0, np.pi) if rng.random() < 0.4 else rng.integers(2) * np.pi / 2
        at = room.middle.moved(rng.uniform(-0.5, 0.5) * depth, rng.uniform(-0.5, 0.5) * width, yaw=yaw)
        half, tall = log_uniform(rng, 0.6, 6), height if rng.random() < 0.7 else rng.uniform(2.1, 2.4)
        front(scene, rng, at, (-half, half), tall, draw(rng, GLAZED if glazed else BARE), glazed)


def _neighbour(scene: Scene, rng: Generator, room: _Room, number: int, thickness: float, glazed: bool) -> None:
    wall, span, _ = room.side(number)
    depth, width = log_uniform(rng, 0.8, 20), 2 * span[1] + log_uniform(rng, 0.2, 15) * (rng.random() < 0.6)
    middle = wall.moved(thickness + depth / 2, rng.uniform(-1, 1) * (width / 2 - span[1]))
    sunk = rng.uniform(0.1, 1) * (rng.random() < 0.08)
    other = _Room(middle.moved(z=-sunk), depth, width, room.height * (1 if rng.random() < 0.7 else rng.uniform(0.9, 2)))
    other.floor_and_ceiling(scene, rng, overhang=thickness)
    for side in 0, 1, 3:
        far, reach, _ = other.side(side)
        style = draw(rng, GLAZED if glazed else BARE) if side == 0 else "solid"
        front(scene, rng, far, reach, other.height, style, glazed)
        if style != "solid":
            scatter_outdoors(scene, rng, far, int(rng.integers(0, 5)))
    for y in rng.uniform(-0.5, 0.5, rng.poisson(width / 12)) * width:
        scene.add(other.middle.moved(y=y), (depth, 0.12, other.height), paint(rng))
    for piece in other.furniture(rng, log_uniform(rng, 0.01, 0.3))[:14]:
        piece.build(scene)


def _twin(scene: Scene, rng: Generator, room: _Room, number: int, thickness: float, pieces: list[_Piece]) -> None:
    """The room's mirror image, really built: the same shell, and some of the same furniture in nearly its place."""
    wall, span, across = room.side(number)
    across += rng.normal(0, 0.15) * rng.integers(2)
    other = _Room(wall.moved(thickness + across / 2), across, 2 * span[1], room.height)
    other.floor_and_ceiling(scene, rng, overhang=thickness)
    for side in 0, 1, 3:
        far, reach, _ = other.side(side)
        front(scene, rng, far, reach, other.height, "solid", False)
    normal, likeness, slack = np.array([np.cos(wall.yaw), np.sin(wall.yaw)]), rng.random(), log_uniform(rng, 0.01, 0.4)
    for piece in pieces:
        if rng.random() < likeness:
            place = np.array([piece.at.x, piece.at.y])
            place += normal * (2 * normal @ ((wall.x, wall.y) - place) + thickness) + rng.normal(0, slack, 2)
            replace(piece, at=Frame(place[0], place[1], piece.at.z, 2 * wall.yaw + np.pi - piece.at.yaw)).build(scene)
    for piece in other.furniture(rng, (1 - likeness) * len(pieces) / (room.depth * room.width)):
        piece.build(scene)


def _seed(rng: Generator) -> int:
    return int(rng.integers(2**31))
