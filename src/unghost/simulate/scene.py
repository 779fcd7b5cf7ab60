"""A scene: solids round a sensor at the origin, each with a material."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from unghost.compute import Array
from unghost.waveform.classes import OBJECT

BOX, CYLINDER, ELLIPSOID = 0, 1, 2
Vector = tuple[float, float, float]

SOLID = np.dtype(
    [
        ("centre", np.float32, 3),
        ("axes", np.float32, (3, 3)),  # rows: the solid's own x, y and z
        ("half", np.float32, 3),
        ("shape", np.int32),
        ("albedo", np.float32),
        ("reflectance", np.float32),
        ("transmittance", np.float32),
        ("glint", np.float32),
        ("glint_radians", np.float32),
        ("cover", np.float32),
        ("leaf_m", np.float32),
        ("label", np.int32),
    ]
)


@dataclass(frozen=True)
class Material:
    albedo: float
    reflectance: float = 0.0  # specular, at normal incidence
    transmittance: float = 0.0  # of the light that is not reflected
    glint: float = 0.0  # returned at normal incidence
    glint_radians: float = 0.03  # how far from it the glint fades
    cover: float = 1.0  # the share of a beam that it stops: less for mesh and foliage
    leaf_m: float = 0.0  # if not 0, the solid is filled with leaves of this size
    label: int = OBJECT


@dataclass(frozen=True)
class Frame:
    """A place on the ground plan and a heading, to build things relative to."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    yaw: float = 0.0

    def moved(self, x: float = 0.0, y: float = 0.0, z: float = 0.0, yaw: float = 0.0) -> Frame:
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        return Frame(self.x + cos * x - sin * y, self.y + sin * x + cos * y, self.z + z, self.yaw + yaw)


def rotation(yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """(3, 3) whose rows are the turned x, y and z axes. Radians; positive pitch tips x downwards."""
    (cy, cp, cr), (sy, sp, sr) = map(math.cos, (yaw, pitch, roll)), map(math.sin, (yaw, pitch, roll))
    return np.array(
        [
            [cy * cp, sy * cp, -sp],
            [cy * sp * sr - sy * cr, sy * sp * sr + cy * cr, cp * sr],
            [cy * sp * cr + sy * sr, sy * sp * cr - cy * sr, cp * cr],
        ]
    )


class Scene:
    def __init__(self) -> None:
        self._solids: list[tuple[object, ...]] = []

    def add(self, base: Frame, size: Vector, material: Material, shape: int = BOX, lean: float = 0.0) -> None:
        """Stand a solid of this (x, y, z) size with the middle of its underside at `base`."""
        if min(size) > 0:
            centre = (base.x, base.y, base.z + size[2] / 2)
            half = size[0] / 2, size[1] / 2, size[2] / 2
            self._solids.append((centre, rotation(base.yaw, lean), half, shape, *vars(material).values()))

    def solids(self) -> Array:
        return np.array(self._solids, SOLID)


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def draw[Choice](rng: np.random.Generator, weights: Mapping[Choice, float]) -> Choice:
    chances = np.array(list(weights.values()))
    return list(weights)[rng.choice(len(chances), p=chances / chances.sum())]
