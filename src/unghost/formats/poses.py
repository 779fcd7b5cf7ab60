"""Rotations as files store them."""

import numpy as np

from unghost.compute import Array


def rotation_of(w: float, x: float, y: float, z: float) -> Array:
    """(3, 3) for column vectors, from a quaternion of any length."""
    cross = np.cross(np.eye(3), (x, y, z))
    return np.asarray(np.eye(3) + 2 * (w * cross + cross @ cross) / (w * w + x * x + y * y + z * z or 1))
