"""Things that stand in a scene. Plants, fences and railings give several real echoes on one ray."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from unghost.simulate.scene import CYLINDER, ELLIPSOID, Frame, Material, Scene, draw, log_uniform


def paint(rng: Generator) -> Material:
    return Material(albedo=log_uniform(rng, 0.05, 0.9) if rng.random() < 0.3 else rng.uniform(0.25, 0.8))


def _leaves(rng: Generator) -> Material:
    return Material(rng.uniform(0.3, 0.7), cover=rng.uniform(0.3, 0.95), leaf_m=log_uniform(rng, 0.03, 0.25))


def crate(scene: Scene, rng: Generator, at: Frame) -> None:
    size = log_uniform(rng, 0.2, 1.2), log_uniform(rng, 0.2, 2.5), log_uniform(rng, 0.3, 2.2)
    scene.add(at, size, paint(rng), lean=rng.normal(0, 0.3) * (rng.random() < 0.15))


def table(scene: Scene, rng: Generator, at: Frame) -> None:
    """A table, or with a back, a chair or a bench."""
    depth, width, height, material = rng.uniform(0.4, 0.9), rng.uniform(0.4, 1.8), rng.uniform(0.4, 1.0), paint(rng)
    scene.add(at.moved(z=height), (depth, width, 0.05), material)
    for x, y in (-1, -1), (1, 1), (1, -1):
        scene.add(at.moved(x * depth / 2, y * width / 2), (0.04, 0.04, height), material)
    if rng.random() < 0.6:
        scene.add(at.moved(depth / 2, z=height + 0.1), (0.04, width, rng.uniform(0.2, 0.5)), paint(rng))


def pillar(scene: Scene, rng: Generator, at: Frame) -> None:
    side = log_uniform(rng, 0.05, 0.9)
    scene.add(at, (side, side, rng.uniform(2.5, 7)), paint(rng), int(rng.integers(2)))


def person(scene: Scene, rng: Generator, at: Frame) -> None:
    height, trousers = rng.uniform(1.2, 1.9), paint(rng)
    for side in -1, 1:
        scene.add(at.moved(rng.normal(0, 0.1), 0.1 * side), (0.16, 0.16, 0.5 * height), trousers, CYLINDER)
    scene.add(at.moved(z=0.42 * height), (0.3, 0.52, 0.46 * height), paint(rng), ELLIPSOID)
    scene.add(at.moved(z=0.87 * height), (0.2, 0.18, 0.13 * height), paint(rng), ELLIPSOID)


def sign(scene: Scene, rng: Generator, at: Frame) -> None:
    height = rng.uniform(0.6, 2.4)
    board = Material(albedo=rng.uniform(3, 20)) if rng.random() < 0.3 else paint(rng)
    scene.add(at, (0.05, 0.05, height), paint(rng), CYLINDER)
    scene.add(at.moved(z=height), (0.03, rng.uniform(0.3, 1.2), rng.uniform(0.2, 0.8)), board)


def plant(scene: Scene, rng: Generator, at: Frame) -> None:
    width, foot = log_uniform(rng, 0.5, 2.2), rng.uniform(0, 0.5)
    scene.add(at, (0.35, 0.35, foot), paint(rng), CYLINDER)
    scene.add(at.moved(z=foot), (width, width, rng.uniform(0.6, 2.6)), _leaves(rng), ELLIPSOID)


def tree(scene: Scene, rng: Generator, at: Frame) -> None:
    trunk, height, crown = rng.uniform(0.1, 0.5), rng.uniform(1, 3), rng.uniform(1.5, 5)
    scene.add(at, (trunk, trunk, height + 1), paint(rng), CYLINDER, lean=rng.normal(0, 0.06))
    for _ in range(2):
        centre = at.moved(rng.normal(0, 0.4), rng.normal(0, 0.4), height + rng.uniform(0, 1))
        scene.add(centre, (crown, crown, crown * rng.uniform(0.6, 1.3)), _leaves(rng), ELLIPSOID)


def car(scene: Scene, rng: Generator, at: Frame) -> None:
    length, body = rng.uniform(3.4, 5.5), paint(rng)
    scene.add(at.moved(z=0.25), (length, 1.8, 0.7), body)
    scene.add(at.moved(z=0.95), (0.55 * length, 1.6, rng.uniform(0.45, 1.1)), body)
    for end in -1, 1:
        scene.add(at.moved(0.3 * end * length), (0.6, 1.82, 0.3), Material(albedo=0.06))


def fence(scene: Scene, rng: Generator, at: Frame) -> None:
    """Wire mesh or a thin curtain, or a railing of bars."""
    width, height, material = rng.uniform(1, 6), rng.uniform(0.8, 2.4), paint(rng)
    scene.add(at.moved(z=height), (0.04, width, 0.04), material)
    meshed = rng.random() < 0.5
    if meshed:
        scene.add(at, (0.01, width, height), Material(material.albedo, cover=rng.uniform(0.1, 0.55)))
    for y in np.linspace(-width / 2, width / 2, 3 if meshed else int(rng.integers(6, 16))):
        scene.add(at.moved(y=y), (0.025, 0.025, height), material)


def steps(scene: Scene, rng: Generator, at: Frame) -> None:
    width, count, material = rng.uniform(1, 4), int(rng.integers(2, 9)), paint(rng)
    for step in range(count):
        scene.add(at.moved(0.3 * step), (0.3, width, 0.17 * (step + 1)), material)


def shelves(scene: Scene, rng: Generator, at: Frame) -> None:
    depth, width, height, material = rng.uniform(0.3, 0.7), rng.uniform(0.8, 3), rng.uniform(1, 2.4), paint(rng)
    for z in np.linspace(0.1, height, rng.integers(3, 6)):
        scene.add(at.moved(z=z), (depth, width, 0.03), material)
        goods = at.moved(y=rng.uniform(-0.25, 0.25) * width, z=z)
        scene.add(goods, (0.7 * depth, rng.uniform(-0.2, 0.5) * width, rng.uniform(0.1, 0.35)), paint(rng))
    for side in -1, 1:
        scene.add(at.moved(y=side * width / 2), (depth if material.albedo > 0.4 else 0.04, 0.04, height), material)
    scene.add(at.moved(depth / 2), (0.02, width, height * rng.integers(2)), material)


def desk(scene: Scene, rng: Generator, at: Frame) -> None:
    """With a dark monitor and a chair."""
    width, material = rng.uniform(1.1, 1.8), paint(rng)
    scene.add(at.moved(z=0.7), (0.75, width, 0.04), material)
    for side in -1, 1:
        scene.add(at.moved(y=side * width / 2), (0.7 if material.albedo > 0.4 else 0.05, 0.04, 0.7), material)
    scene.add(at.moved(0.2, rng.normal(0, 0.2), 0.85), (0.04, 0.55, 0.35), Material(log_uniform(rng, 0.001, 0.1)))
    seat, cloth = at.moved(rng.uniform(-0.9, -0.4), rng.normal(0, 0.2), 0.4, rng.normal(0, 0.6)), paint(rng)
    scene.add(seat, (0.45, 0.45, 0.08), cloth)
    scene.add(seat.moved(-0.22, z=0.15), (0.06, 0.42, 0.5), cloth)


def heap(scene: Scene, rng: Generator, at: Frame) -> None:
    """Odds and ends, at any angle."""
    for _ in range(rng.integers(2, 7)):
        spot = at.moved(rng.normal(0, 0.35), rng.normal(0, 0.35), rng.uniform(0, 0.9), rng.uniform(0, np.pi))
        size = log_uniform(rng, 0.05, 0.7), log_uniform(rng, 0.05, 0.7), log_uniform(rng, 0.1, 0.9)
        scene.add(spot, size, paint(rng), int(rng.integers(3)), lean=rng.normal(0, 0.4))


def hedge(scene: Scene, rng: Generator, at: Frame) -> None:
    scene.add(at.moved(z=-0.5), (rng.uniform(1, 3), rng.uniform(3, 12), rng.uniform(1.3, 4)), _leaves(rng), ELLIPSOID)


def glossy(scene: Scene, rng: Generator, at: Frame) -> None:
    """A curved reflector: a steel or glass column, or a polished body."""
    finish = Material(0.03, reflectance=rng.uniform(0.2, 0.9), transmittance=float(rng.integers(2)), glint=1)
    width = log_uniform(rng, 0.6, 3)
    if rng.random() < 0.6:
        scene.add(at, (width, width, rng.uniform(2, 4)), finish, CYLINDER)
    else:
        scene.add(at, (2 * width, width, rng.uniform(1, 2)), finish, ELLIPSOID)


def puddle(scene: Scene, rng: Generator, at: Frame, water: Material) -> None:
    scene.add(at, (log_uniform(rng, 1, 25), log_uniform(rng, 1, 12), 0.005), water, CYLINDER)


Prop = Callable[[Scene, Generator, Frame], None]
INDOORS: dict[Prop, float] = {crate: 6, table: 3, pillar: 3, person: 2, sign: 1, plant: 3, fence: 0.6, steps: 0.4}
OUTDOORS: dict[Prop, float] = {crate: 2, pillar: 3, person: 2, sign: 2, plant: 3, tree: 3, car: 2, fence: 1, steps: 0.4}


def place_prop(scene: Scene, rng: Generator, at: Frame, indoors: bool) -> None:
    draw(rng, INDOORS if indoors else OUTDOORS)(scene, rng, at)
