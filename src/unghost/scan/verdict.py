"""From the network's logits for each candidate plane, to each point's chance of being a ghost."""

import numpy as np

from unghost.compute import Array, kernel
from unghost.scan.evidence import MATCHED, MATCHED_FACING, PANE_ECHO
from unghost.scan.points import MIRRORED, NO_PANE, THROUGH_PANE

# Log odds taken from every pane, and from one with no proof. Deleting a real point is the costly error.
CAUTION, UNPROVEN = 0.5, 5.0
# The shares of its ghosts that prove a pane. The two kinds of match count half each.
ENOUGH_MATCHED, ENOUGH_FACING, ENOUGH_ECHOES = 0.5, 0.1, 0.3
SAY_POWER = 3
CLEARLY_LIKELIER = 0.25


def chances(logits: Array, doubt: float = 0.0) -> tuple[Array, Array]:
    """That a point is seen through a pane, less `doubt` in log odds; and that it is then a ghost."""
    ghost = sigmoid(logits[:, MIRRORED] - logits[:, THROUGH_PANE])
    return sigmoid(np.logaddexp(logits[:, MIRRORED], logits[:, THROUGH_PANE]) - logits[:, NO_PANE] - doubt), ghost


def sigmoid(x: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2))


def doubt_of(features: Array, ghosts: Array) -> float:
    """How far to distrust a plane, from its points' features and how many ghosts each is thought to stand for.

    Where the images fall outside the scanner's view, the network goes by what its training scenes made likely, and can
    take half a real room for a reflection. So the images must land on surfaces, or the rays have an echo on the plane.
    """
    matched, facing, echoes = ghosts @ features[:, [MATCHED, MATCHED_FACING, PANE_ECHO]] / (ghosts.sum() + 1e-9)
    proof = (min(1, matched / ENOUGH_MATCHED) + min(1, facing / ENOUGH_FACING)) / 2 + echoes / ENOUGH_ECHOES
    return float(CAUTION + UNPROVEN * max(0, 1 - proof))


class Verdict:
    """A point is as likely to be behind glass as its likeliest pane says. The panes then vote on whether it is a ghost.

    Taking the worst that any plane says would let a near copy of the true pane condemn what that one clears.
    """

    def __init__(self, count: int) -> None:
        self.probability, self.cause = np.zeros(count, np.float32), np.zeros(count, np.int16)
        self._sums = np.zeros((count, 4), np.float32)

    def hear(self, plane: int, points: Array, pane: Array, ghost: Array) -> None:
        """Planes come likeliest first, and a later one is a ghost's cause only if it is clearly the better."""
        _hear(plane, points, pane, ghost, self._sums, self.probability, self.cause)


@kernel
def _hear(plane: int, points: Array, pane: Array, ghost: Array, sums: Array, probability: Array, cause: Array) -> None:
    for j, i in enumerate(points):
        say, (likeliest, says, votes, claim) = pane[j] ** SAY_POWER, (sums[i, 0], sums[i, 1], sums[i, 2], sums[i, 3])
        if say > 1e-12:
            if says == 0 or pane[j] * ghost[j] > claim + CLEARLY_LIKELIER:
                cause[i], sums[i, 3] = plane, pane[j] * ghost[j]
            sums[i, 0], sums[i, 1], sums[i, 2] = max(likeliest, pane[j]), says + say, votes + say * ghost[j]
            probability[i] = sums[i, 0] * min(sums[i, 2] / sums[i, 1], 1.0)
