"""Three-vectors as tuples, which kernels keep in registers."""

import math
from typing import Any

import numpy as np

from unghost.compute import Array, inlined

Vector = tuple[float, float, float]
Record = Any  # one row of a structured array, whose fields a kernel reads as attributes


@inlined
def row(array: Array, index: Any) -> Vector:
    return np.float64(array[index, 0]), np.float64(array[index, 1]), np.float64(array[index, 2])


@inlined
def place(record: Record) -> Vector:
    return np.float64(record.x), np.float64(record.y), np.float64(record.z)


@inlined
def facing(record: Record) -> Vector:
    return np.float64(record.nx), np.float64(record.ny), np.float64(record.nz)


@inlined
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@inlined
def plus(a: Vector, b: Vector, times: float) -> Vector:
    """a + times * b."""
    return a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]


@inlined
def scaled(a: Vector, times: float) -> Vector:
    return times * a[0], times * a[1], times * a[2]


@inlined
def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@inlined
def unit(a: Vector) -> Vector:
    return scaled(a, 1 / (length(a) + 1e-30))


@inlined
def reflect(a: Vector, normal: Vector, distance: float) -> Vector:
    """Through the plane normal . x = distance. With distance 0, this turns a direction as a mirror does."""
    return plus(a, normal, -2 * (dot(a, normal) - distance))


@inlined
def tangents(normal: Vector) -> tuple[Vector, Vector]:
    first = unit(cross(normal, (0.0, 0.0, 1.0) if abs(normal[2]) < 0.8 else (1.0, 0.0, 0.0)))
    return first, cross(normal, first)


@inlined
def solve(a: Vector, b: Vector, c: Vector, wanted: Vector) -> Vector:
    """x such that (a . x, b . x, c . x) = wanted."""
    total = plus(plus(scaled(cross(b, c), wanted[0]), cross(c, a), wanted[1]), cross(a, b), wanted[2])
    return scaled(total, 1 / dot(a, cross(b, c)))


@inlined
def bell(value: float, width: float) -> float:
    """1 at zero, 0.56 at half of `width`, and 0 from `width` on."""
    return max(0.0, 1 - (value / width) ** 2) ** 2


@inlined
def clip(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
