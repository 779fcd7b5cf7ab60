"""Flat reflectors: panes, mirrors and puddles."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Array
from unghost.errors import UsageError
from unghost.scan.vectors import tangents

DISC_CORNERS = 16


@dataclass(frozen=True)
class Pane:
    """In the cloud's own coordinates. With no outline, it has no bounds."""

    centre: Array  # (3,)
    normal: Array  # (3,), of unit length; in a pane that was found, it faces the scanner
    outline: Array  # (K, 3): the corners of a convex polygon, in order
    ghosts: int = 0

    def plane(self) -> Array:
        """A normal that points away from zero, and the distance from there."""
        distance = self.centre @ self.normal
        return np.asarray(np.append(self.normal, distance) * np.copysign(1, distance))

    def crossings(self, points: Array) -> tuple[Array, Array]:
        """Where the rays from zero to (N, 3) points meet the pane's plane, and which go through the pane to do so."""
        with np.errstate(divide="ignore", invalid="ignore"):
            share = (self.centre @ self.normal) / (points @ self.normal)
            places = points * share[:, None]
            return places, (share > 0) & (share < 1) & self.encloses(places)

    def encloses(self, places: Array) -> Array:
        """For (N, 3) places in the pane's plane."""
        sideways = np.cross(self.normal, np.roll(self.outline, -1, axis=0) - self.outline)
        sides = places @ sideways.T - (sideways * self.outline).sum(axis=1)
        return np.asarray((sides >= 0).all(axis=1) | (sides <= 0).all(axis=1))

    def size(self) -> Array:
        """The width and the height of its outline."""
        return np.asarray(np.ptp(self.outline @ axes_along(self.normal).T, axis=0))

    def within(self, origin: Array, axes: Array) -> Pane:
        """In the frame that takes a point to (point - origin) @ axes."""
        normal = np.linalg.solve(axes, self.normal)
        return Pane(
            (self.centre - origin) @ axes, normal / np.linalg.norm(normal), (self.outline - origin) @ axes, self.ghosts
        )


def declare_pane(centre: ArrayLike, normal: ArrayLike, *, radius: float | None = None, outline: ArrayLike = ()) -> Pane:
    """A pane that is known to be there: a disc, a convex polygon, or with neither, the whole plane."""
    try:
        centre, normal = (np.asarray(vector, np.float64).reshape(3) for vector in (centre, normal))
        outline = np.asarray(outline, np.float64).reshape(-1, 3)
    except (TypeError, ValueError) as error:
        raise UsageError("a pane's centre, normal and corners are three numbers each.") from error
    if (
        not np.isfinite([centre, normal, *outline]).all()
        or not normal.any()
        or not (radius is None or 0 < radius < np.inf)
    ):
        raise UsageError("a pane needs a finite centre, a normal that is not zero, and a radius above zero.")
    normal = normal / np.linalg.norm(normal)
    return Pane(
        centre, normal, outline if radius is None else centre + radius * ring(DISC_CORNERS) @ axes_along(normal)
    )


def ring(corners: int) -> Array:
    """(corners, 2): the polygon whose sides touch the unit circle. With four, they lie along the axes."""
    angles = (np.arange(corners) + 0.5) * 2 * np.pi / corners
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], axis=1) / np.cos(np.pi / corners))


def axes_along(normal: Array) -> Array:
    """(2, 3) unit vectors in a plane. In a wall, the first is level."""
    return np.array(tangents((normal[0], normal[1], normal[2])))
