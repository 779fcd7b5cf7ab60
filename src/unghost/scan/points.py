"""A caller's points as the models take them, and the labels that go back."""

from dataclasses import dataclass

import numpy as np

from unghost.compute import SERIAL, Array, Workers, kernel
from unghost.scan.cells import FURTHEST_M, NEAREST_M, SPAN
from unghost.scan.panes import Pane
from unghost.scan.vectors import dot, plus, row

# What the network says of a point behind a candidate plane: no pane is there, it is real behind one, or it is a ghost.
NO_PANE, THROUGH_PANE, MIRRORED, CLASSES = 0, 1, 2, 3
METRES = np.ones(3)  # in one unit of x, y and z
UNCHANGED = np.eye(3)


@dataclass(frozen=True)
class LabelledPoints:
    """One row per input point, in input order."""

    is_ghost: Array
    ghost_probability: Array
    panes: tuple[Pane, ...]

    def __len__(self) -> int:
        return len(self.is_ghost)


def usable_points(xyz: Array, origin: Array, axes: Array = UNCHANGED, workers: Workers = SERIAL) -> tuple[Array, Array]:
    """(xyz - origin) @ axes as float32 metres for the points that can be judged, and a mask of which those are.

    The others are what drivers write for a missing return: NaN, infinity, zeros, or the origin itself.
    """
    local, usable = np.empty(xyz.shape, np.float32), np.empty(len(xyz), np.bool_)
    spans = [slice(span.start, span.stop) for span in workers.spans(len(xyz), SPAN)]
    workers.map(
        lambda part: _localise(np.ascontiguousarray(xyz[part], np.float64), origin, axes, local[part], usable[part]),
        spans,
    )
    return (local if usable.all() else local.compress(usable, axis=0)), usable


@kernel
def _localise(xyz: Array, origin: Array, axes: Array, local: Array, usable: Array) -> None:
    for i in range(len(xyz)):
        squared, blank, way = 0.0, True, plus(row(xyz, i), (origin[0], origin[1], origin[2]), -1.0)
        for k in range(3):
            local[i, k] = dot(way, row(axes.T, k))
            squared, blank = squared + np.float64(local[i, k]) ** 2, blank & (xyz[i, k] == 0)
        usable[i] = NEAREST_M**2 < squared < FURTHEST_M**2 and not blank
