"""A frame before and after cleaning."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from unghost.compute import Array
from unghost.formats.atomic import whole_files
from unghost.waveform.classes import GHOST, GLASS, OBJECT
from unghost.waveform.labelled import LabelledEchoes

COLOURS = {OBJECT: ("object", "#44546a"), GLASS: ("glass", "#1f9ed1"), GHOST: ("ghost", "#e8590c")}


def draw_before_after(echoes: LabelledEchoes, path: Path, caption: str) -> None:
    """Two plans of the frame, with the sensor at the left."""
    figure = Figure(figsize=(12, 4.6), layout="constrained")
    before, after = figure.subplots(1, 2, sharex=True, sharey=True)
    _plan(before, echoes.xyz, echoes.echo_class, f"Before: {len(echoes):,} points")
    kept = ~echoes.is_ghost
    _plan(after, echoes.xyz[kept], echoes.echo_class[kept], f"After: {echoes.is_ghost.sum():,} ghosts removed")
    if len(echoes):
        reach = 1.08 * np.quantile(np.abs(echoes.xyz[:, :2]), 0.995, axis=0)
        before.set(xlim=(-0.03 * reach[0], reach[0]), ylim=(-reach[1], reach[1]))
    before.set_ylabel("y (m)")
    before.legend(loc="upper left", frameon=False)
    figure.supxlabel(caption, fontsize="small")
    with whole_files(path) as (draft,):
        figure.savefig(draft, dpi=110)


def _plan(axes: Axes, xyz: Array, classes: Array, title: str) -> None:
    for label, (name, colour) in COLOURS.items():
        axes.plot(*xyz[classes == label, :2].T, ",", color=colour, alpha=0.5)
        axes.plot([], [], "o", color=colour, label=name)
    axes.plot(0, 0, ">", color="black", label="sensor")
    axes.set(title=title, xlabel="x (m)", aspect="equal")
