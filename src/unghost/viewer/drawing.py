"""One labelled station, sweep or frame as the page takes it."""

from typing import Any

import numpy as np

from unghost.compute import Array
from unghost.errors import UsageError
from unghost.pipeline.sight import Sight
from unghost.viewer.why import explain
from unghost.waveform.classes import GLASS

DRAWN_KEPT, DRAWN_GHOSTS = 2_000_000, 1_000_000
STEPS = 100  # of the slider, from 0 to 1
SAMPLES = 20_000


class Drawing:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.rows, self.places = sight.sample(DRAWN_KEPT, DRAWN_GHOSTS)

    def facts(self) -> dict[str, Any]:
        sight, probability = self.sight, self.sight.labels.ghost_probability
        suspect, some = probability[probability > 0], _few(self.places) if len(self.places) else np.zeros((1, 3))
        return {
            "name": sight.name,
            "whereabouts": sight.whereabouts(),
            "note": sight.note,
            "points": len(sight.xyz),
            "ghosts": sight.ghosts,
            "ghostsByStep": [int(np.count_nonzero(suspect > step / STEPS)) for step in range(STEPS + 1)],
            "drawn": len(self.rows),
            "drawnGhosts": int(np.count_nonzero(sight.labels.is_ghost[self.rows])),
            "thinned": len(sight.xyz) - sight.ghosts > DRAWN_KEPT or sight.ghosts > DRAWN_GHOSTS,
            "hasScanner": sight.viewpoint.origin is not None,
            "bounds": np.quantile(some, [0.005, 0.995], axis=0).tolist(),
            "panes": [
                {
                    "centre": pane.centre.tolist(),
                    "outline": pane.outline.tolist(),
                    "size": pane.size().tolist(),
                    "ghosts": pane.ghosts,
                }
                for pane in sight.local_panes
            ],
        }

    def points(self) -> bytes:
        """Rows of six float32, the ghosts first: x, y, z, ghost probability, brightness up to 1, and 1 for glass."""
        sight, table = self.sight, np.zeros((len(self.rows), 6), "<f4")
        table[:, :3], table[:, 3] = self.places, sight.labels.ghost_probability[self.rows]
        brightness = None if sight.intensity is None else np.nan_to_num(sight.intensity[self.rows])
        if len(table):
            table[:, 4] = _ranks(brightness if brightness is not None and np.ptp(brightness) else self.places[:, 2])
        if sight.waveforms:
            table[:, 5] = sight.waveforms.echoes.echo_class[self.rows] == GLASS
        return table.tobytes()

    def why(self, index: int) -> dict[str, Any]:
        if not 0 <= index < len(self.rows):
            raise UsageError(f"there is no point {index}.")
        return explain(self.sight, int(self.rows[index]))


def _few(values: Array) -> Array:
    return values[:: max(1, len(values) // SAMPLES)]


def _ranks(values: Array) -> Array:
    """Every sensor has its own scale of intensity, and a few glints far above the rest."""
    shares = np.linspace(0, 1, 17)
    return np.asarray(np.interp(values, np.quantile(_few(values).astype(np.float64), shares), shares))
