"""What was asked of one input, and what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from unghost.compute import Array
from unghost.pipeline.sight import Sight
from unghost.pipeline.stations import Placing
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints

# Points, intensity, origin, axes (see `label`) and known panes; to the labels, and how many points could be judged.
Labeller = Callable[[Array, Array | None, Array, Array, Sequence[Pane]], tuple[LabelledPoints, int]]
Watcher = Callable[[Sight], None]  # is shown each station, sweep or frame once, as it is labelled


@dataclass(frozen=True)
class Request:
    source: Path
    output: Path
    mark: bool
    ghosts: Path | None
    panes: Path | None
    placing: Placing
    known: Sequence[Pane]


@dataclass(frozen=True)
class Summary:
    input: str
    output: str
    points: int  # ghosts included
    ghosts: int
    written: int
    seconds: float = 0.0
    stations: list[dict[str, Any]] = field(default_factory=list)  # name, points, ghosts, origin and origin_source
    panes: int = 0
    notes: list[str] = field(default_factory=list)
