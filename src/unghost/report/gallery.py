"""The stations or sweeps that a report pictures. Its size is bounded, however many there are."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure

from unghost.pipeline.sight import Sight
from unghost.report.panorama import draw_panoramas
from unghost.report.picture import Plan, draw_legend, draw_plans
from unghost.scan.panes import Pane
from unghost.waveform.classes import GHOST, OBJECT

DRAWN_KEPT, DRAWN_GHOSTS = 250_000, 100_000


@dataclass(frozen=True)
class Exhibit:
    number: int  # from 1, in the input's order
    name: str
    points: int
    ghosts: int
    whereabouts: str
    panes: tuple[Pane, ...]  # in the file's coordinates
    plan: Plan

    def png(self) -> bytes:
        """No text from the user's file is drawn: the page holds that, where it can be searched and copied."""
        figure, content = Figure(figsize=(12, 8), layout="constrained"), BytesIO()
        plans, panoramas = figure.subplots(2, 2, sharex="row", sharey="row", height_ratios=(5, 3))
        draw_plans(plans[0], plans[1], self.plan, ("Before, from above", "After, from above"))
        draw_panoramas(panoramas[0], panoramas[1], self.plan)
        draw_legend(figure, plans[0])
        figure.savefig(content, format="png", dpi=110)
        return content.getvalue()


class Gallery:
    """Keeps a sample of each of the `room` sights with the most ghosts."""

    def __init__(self, room: int) -> None:
        self.room, self.seen, self.exhibits = room, 0, list[Exhibit]()

    def watch(self, sight: Sight) -> None:
        self.seen += 1
        least = min(reversed(self.exhibits), key=lambda one: one.ghosts) if len(self.exhibits) == self.room else None
        if least and least.ghosts >= sight.ghosts:
            return
        rows, local = sight.sample(DRAWN_KEPT, DRAWN_GHOSTS)
        if sight.viewpoint.origin is None or not len(rows):
            return
        classes = np.where(sight.labels.is_ghost[rows], np.int8(GHOST), np.int8(OBJECT))
        plan = Plan(
            "", local, sight.waveforms.echoes.echo_class[rows] if sight.waveforms else classes, sight.local_panes
        )
        new = Exhibit(
            self.seen, sight.name, len(sight.xyz), sight.ghosts, sight.whereabouts(), sight.labels.panes, plan
        )
        self.exhibits = [*(one for one in self.exhibits if one is not least), new]
