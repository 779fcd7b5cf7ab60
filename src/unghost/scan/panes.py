"""Flat reflectors: panes, mirrors and puddles."""

from dataclasses import dataclass

import numpy as np

from unghost.compute import Array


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
        return np.append(self.normal, distance) * np.copysign(1, distance)

    def crossings(self, points: Array) -> tuple[Array, Array]:
        """Where the rays from zero to (N, 3) points meet the pane's plane, and which go through the pane to do so."""
        with np.errstate(divide="ignore", invalid="ignore"):
            share = (self.centre @ self.normal) / (points @ self.normal)
            places = points * share[:, None]
            sideways = np.cross(self.normal, np.roll(self.outline, -1, axis=0) - self.outline)
            sides = places @ sideways.T - (sideways * self.outline).sum(axis=1)
        return places, (share > 0) & (share < 1) & ((sides >= 0).all(axis=1) | (sides <= 0).all(axis=1))

    def moved(self, shift: Array, scale: float = 1.0) -> "Pane":
        """Scaled about zero, then shifted."""
        return Pane(self.centre * scale + shift, self.normal, self.outline * scale + shift, self.ghosts)
