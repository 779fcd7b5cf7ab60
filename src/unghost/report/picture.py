"""Clouds before and after cleaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from unghost.compute import Array
from unghost.formats.atomic import whole_files
from unghost.scan.panes import Pane
from unghost.waveform.classes import GHOST, GLASS, OBJECT

COLOURS = {OBJECT: ("kept", "#44546a"), GLASS: ("glass", "#1f9ed1"), GHOST: ("ghost", "#e8590c")}


@dataclass(frozen=True)
class Plan:
    title: str
    xyz: Array  # from the sensor
    classes: Array
    panes: Sequence[Pane] = ()


def draw_before_after(plans: Sequence[Plan], path: Path, caption: str) -> None:
    """A row for each cloud, seen from above."""
    figure = Figure(figsize=(12, 4.4 * len(plans)), layout="constrained")
    rows = figure.subplots(len(plans), 2, sharex="row", sharey="row", squeeze=False)
    for plan, (before, after) in zip(plans, rows, strict=True):
        ghosts = (plan.classes == GHOST).sum()
        draw_plans(
            before, after, plan, (f"{plan.title}: {len(plan.xyz):,} points", f"After: {ghosts:,} ghosts removed")
        )
    draw_legend(figure, rows[0, 0])
    figure.supxlabel(caption, fontsize="small")
    with whole_files(path) as (draft,):
        figure.savefig(draft, dpi=110)


def draw_plans(before: Axes, after: Axes, plan: Plan, titles: tuple[str, str]) -> None:
    """On two axes that share their limits."""
    _draw(before, plan, slice(None), titles[0])
    _draw(after, plan, plan.classes != GHOST, titles[1])
    low, high = np.quantile(plan.xyz[:, :2], [0.002, 0.998], axis=0)
    low, high = np.minimum(low, 0), np.maximum(high, 0)
    margin = np.maximum(0.05 * (high - low), 0.01)
    before.set(xlim=(low[0] - margin[0], high[0] + margin[0]), ylim=(low[1] - margin[1], high[1] + margin[1]))
    before.set_ylabel("y (m)")


def draw_legend(figure: Figure, plan_axes: Axes) -> None:
    figure.legend(*plan_axes.get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False)


def _draw(axes: Axes, plan: Plan, rows: Array | slice, title: str) -> None:
    classes = np.maximum(plan.classes[rows], OBJECT)  # An undefined echo is kept.
    for label, (name, colour) in COLOURS.items():
        axes.plot(*plan.xyz[rows][classes == label, :2].T, ",", color=colour, alpha=0.5)
        axes.plot([], [], "o", color=colour, label=name)
    for pane in plan.panes:
        axes.plot(*pane.outline[:, :2].T, color=COLOURS[GLASS][1], linewidth=2)
    axes.plot(0, 0, ">", color="black", label="sensor")
    axes.set(title=title, xlabel="x (m)", aspect="equal")
