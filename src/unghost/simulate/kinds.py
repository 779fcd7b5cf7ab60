"""The kinds of scene that can be simulated."""

from typing import Literal

Family = Literal["room", "corridor", "street", "facade"]
Reflector = Literal["none", "empty-frames", "glass", "glass-behind-glass", "mirror", "wet-floor", "curved"]
Weather = Literal["dark", "daylight", "fog"]
ScannerKind = Literal["terrestrial", "spinning", "solid-state"]
