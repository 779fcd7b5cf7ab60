"""Walls with openings: glazed fronts, rows of windows, doorways and mirrors."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.random import Generator

from unghost.simulate.props import paint
from unghost.simulate.scene import Frame, Material, Scene, log_uniform
from unghost.waveform.classes import GLASS

Filling = Literal["glass", "mirror"]
THICKNESS = 0.15
DETAILED_M = 14.0  # Bays are drawn this far to each side of the view; beyond it a wall is one piece.


def plain_wall(scene: Scene, rng: Generator, wall: Frame, span: tuple[float, float], height: float) -> None:
    """A wall across the frame's x axis, from y = span[0] to span[1], in a few pieces with their own paint."""
    edges = np.sort(np.concatenate([span, rng.uniform(*span, rng.integers(0, 4))]))
    for start, stop in pairwise(edges):
        scene.add(wall.moved(y=(start + stop) / 2), (log_uniform(rng, 0.1, 1.0), stop - start, height), paint(rng))


def draw_sheet(rng: Generator, filling: Filling) -> Material:
    """Most panes return nothing but a glint; dust, film or frosting shows the rest."""
    haze = log_uniform(rng, 0.003, 0.25) if rng.random() < 0.28 else 0.0
    if filling == "mirror":
        return Material(haze / 4, reflectance=rng.uniform(0.6, 0.95), glint=rng.uniform(0, 5), label=GLASS)
    lobe = log_uniform(rng, 0.015, 0.06) if rng.random() < 0.75 else rng.uniform(0.06, 0.35)
    return Material(
        albedo=haze,
        reflectance=log_uniform(rng, 0.08, 0.4),
        transmittance=rng.uniform(0.75, 1.0) if rng.random() < 0.96 else rng.uniform(0.0, 0.5),
        glint=log_uniform(rng, 0.002, 0.15) / lobe * (rng.random() < 0.7),
        glint_radians=lobe,
        label=GLASS,
    )


def screen(scene: Scene, rng: Generator, at: Frame, filling: Filling) -> None:
    """A pane or mirror that stands by itself, framed or not, and perhaps leaning."""
    width, height, foot = log_uniform(rng, 1, 8), rng.uniform(1, 4), rng.uniform(0, 0.8) * rng.integers(2)
    if rng.random() < 0.3:
        scene.add(at.moved(z=foot), (0.01, width, height), draw_sheet(rng, filling), lean=rng.normal(0, 0.15))
        return
    scene.add(at.moved(z=foot), (0.01, width, height), draw_sheet(rng, filling))
    bar, trim = log_uniform(rng, 0.03, 0.15) * (rng.random() < 0.8), replace(paint(rng), label=GLASS)
    for side in -1, 1:
        scene.add(at.moved(y=side * width / 2), (bar, bar, foot + height), trim)
        scene.add(at.moved(z=foot + height * (side > 0)), (bar, width, bar), trim)


def open_wall(
    scene: Scene, rng: Generator, wall: Frame, span: tuple[float, float], height: float, filling: Filling, aim: float
) -> None:
    """A wall of framed openings round y = aim. Whatever lies on a pane is labelled glass, as in Ghost-FWL."""
    masonry, sheet = paint(rng), draw_sheet(rng, filling)
    trim = replace(paint(rng), label=GLASS)
    curtain_wall = filling != "mirror" and rng.random() < 0.65
    bay, mullion, depth = log_uniform(rng, 0.8, 4.5), log_uniform(rng, 0.02, 0.16), rng.uniform(0.04, 0.2)
    mullion *= rng.random() < 0.88  # The rest is frameless.
    pier = 0.0 if curtain_wall else log_uniform(rng, 0.2, 2.0)
    sill = rng.uniform(0.03, 0.3) if curtain_wall or rng.random() < 0.4 else rng.uniform(0.3, 1.0)
    head = max(sill + 0.5, min(height - 0.05, rng.uniform(2.2, 8) if curtain_wall else rng.uniform(1.9, 3.0)))

    def band(start: float, stop: float, low: float, high: float, material: Material, thick: float = THICKNESS) -> None:
        scene.add(wall.moved(y=(start + stop) / 2, z=low), (thick, stop - start, high - low), material)

    start, stop = max(span[0], aim - DETAILED_M), min(span[1], aim + DETAILED_M)
    band(span[0], start, 0, height, masonry)
    band(stop, span[1], 0, height, masonry)
    band(start, stop, 0, sill, trim if sill < 0.3 else masonry)
    band(start, stop, head, height, masonry)
    for rail in rng.uniform(sill, head, rng.choice(3, p=[0.5, 0.35, 0.15])):
        band(start, stop, rail, rail + mullion, trim, depth)
    y = start
    while y < stop:
        end = min(stop, y + bay * rng.uniform(0.85, 1.15))
        band(y - mullion / 2, y + mullion / 2, 0, head, trim, depth)
        luck = rng.random()
        if luck < (0.3 if filling == "mirror" else 0.08):
            band(y, end, sill, head, paint(rng))
        elif luck < 0.94 or filling == "mirror":
            # No two panes are quite parallel, so a reflection jumps at each mullion.
            pane = wall.moved(y=(y + end) / 2, z=sill, yaw=rng.normal(0, 0.004))
            scene.add(pane, (0.01, end - y, head - sill), sheet, lean=rng.normal(0, 0.004))
            if filling == "glass" and rng.random() < 0.25:
                left, low = rng.uniform(y, end), rng.uniform(sill, min(head, 1.8))
                poster = replace(trim, albedo=paint(rng).albedo, cover=min(1.0, rng.uniform(0.3, 2)))
                band(left, min(end, left + rng.uniform(0.1, 1.5)), low, low + log_uniform(rng, 0.04, 0.9), poster, 0.03)
        y = min(stop, end + pier)
        band(end, y, sill, head, masonry)
