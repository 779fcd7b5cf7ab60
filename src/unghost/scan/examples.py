"""A scan whose ghosts are known."""

from dataclasses import dataclass

from unghost.compute import Array
from unghost.scan.panes import Pane

UNKNOWN, REAL, GHOST, REAL_BEHIND_GLASS = -1, 0, 1, 2


@dataclass(frozen=True)
class Example:
    xyz: Array  # (N, 3), metres from the scanner
    intensity: Array | None
    labels: Array  # int8
    panes: tuple[Pane, ...] | None = None  # every flat reflector, if they are known

    def only(self, rows: Array) -> Example:
        intensity = None if self.intensity is None else self.intensity[rows]
        return Example(self.xyz[rows], intensity, self.labels[rows], self.panes)
