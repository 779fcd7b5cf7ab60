"""The walls of a building that a scanner sees all round: solid, pierced or glazed, and mirrors hung on them."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.random import Generator

from unghost.simulate.props import paint
from unghost.simulate.scene import Frame, Material, Scene, log_uniform
from unghost.simulate.walls import draw_sheet, open_wall

Style = Literal["solid", "doors", "bays", "windows", "curtain", "parapet", "frameless"]
Span = tuple[float, float]
MOST_OPENINGS = 14


def front(scene: Scene, rng: Generator, wall: Frame, span: Span, height: float, style: Style, glazed: bool) -> float:
    """Build a wall whose near face is the frame's y-z plane, and return its thickness. Curtain walls are glazed."""
    thickness, masonry = log_uniform(rng, 0.08, 0.5), paint(rng)

    def block(y: Span, z: Span, material: Material = masonry, x: Span = (0, thickness)) -> None:
        scene.add(wall.moved(sum(x) / 2, sum(y) / 2, z[0]), (x[1] - x[0], y[1] - y[0], z[1] - z[0]), material)

    if style in ("curtain", "windows", "frameless"):
        _fittings(scene, rng, wall, span, height)
    if style == "curtain":
        aim = -wall.y * np.cos(wall.yaw) + wall.x * np.sin(wall.yaw)  # the point nearest to the sensor
        open_wall(scene, rng, wall.moved(0.075), span, height, "glass", float(np.clip(aim, *span)))
        return 0.15
    if style in ("frameless", "parapet"):
        top = rng.uniform(0.9, 1.3) if style == "parapet" else height
        if glazed:
            block(span, (0, top), draw_sheet(rng, "glass"), (0, 0.01))
        for post in np.linspace(*span, int(np.clip((span[1] - span[0]) / rng.uniform(0.5, 4), 2, 24))):
            block((post, post + 0.04), (0, top * (style == "parapet")), x=(-0.02, 0.03))
        block(span, (top, top + 0.05), x=(-0.02, 0.03))
        return 0.02
    columns, rows = _openings(rng, span, height, style)
    for y in _between(span, columns):
        block(y, (0, height))
    for z in _between((0, height), rows) if columns else []:
        block(span, z)
    if style == "solid":
        for y in rng.uniform(*span, rng.integers(0, 4)):
            foot = rng.uniform(0, 1.5) * rng.integers(2)
            panel = replace(masonry, albedo=log_uniform(rng, 0.002, 0.9))
            relief = (-log_uniform(rng, 0.01, 0.6), 0)
            block((y, min(span[1], y + log_uniform(rng, 0.2, 3))), (foot, foot + rng.uniform(0.5, 4)), panel, relief)
        return thickness
    sheet, trim, recess = draw_sheet(rng, "glass"), paint(rng), rng.uniform(0.01, min(thickness - 0.02, 0.3))
    bar, bars = log_uniform(rng, 0.03, 0.1) * (rng.random() < 0.7), (recess - rng.uniform(0.01, 0.05), recess + 0.04)
    lights, askew = int(rng.integers(1, 4)), 0.006 * rng.random() ** 2
    for low, high in columns:
        if glazed and rng.random() < 0.92:
            at = wall.moved(recess, (low + high) / 2, yaw=rng.normal(0, askew))
            scene.add(at, (0.01, high - low, height), sheet, lean=rng.normal(0, askew))
        if style == "windows" or glazed:
            for post in np.linspace(low, high - bar, lights + 1):
                block((post, post + bar), (0, height), trim, bars)
            if rng.random() < 0.15:
                blind, behind = replace(paint(rng), cover=min(1.0, rng.uniform(0.2, 1.5))), rng.uniform(0.03, 0.4)
                block((low, high), (rng.uniform(0, 2), height), blind, (recess + behind, recess + behind + 0.01))
        elif style == "doors" and rng.random() < 0.5:
            leaf = wall.moved(thickness / 2, low, yaw=rng.uniform(-2, 2)).moved(y=0.45)
            scene.add(leaf, (0.04, 0.9, rows[0][1]), trim)
    return thickness


def _fittings(scene: Scene, rng: Generator, wall: Frame, span: Span, height: float) -> None:
    """What stands just before glass and is mirrored just behind it: posts, rails and ledges. And eaves, beyond it."""
    material, length, middle = paint(rng), span[1] - span[0], sum(span) / 2
    if rng.random() < 0.45:
        depth, width, clear = (
            log_uniform(rng, 0.1, 0.7),
            log_uniform(rng, 0.05, 0.8),
            rng.uniform(0, 0.4) * rng.integers(2),
        )
        for y in np.arange(span[0] + rng.random(), span[1], max(log_uniform(rng, 1.2, 8), length / MOST_OPENINGS)):
            scene.add(wall.moved(0.05 - clear - depth / 2, y), (depth, width, height), material)
    for _ in range(rng.integers(1, 4) * (rng.random() < 0.5)):
        depth, thick, clear = (
            log_uniform(rng, 0.04, 0.5),
            log_uniform(rng, 0.03, 0.4),
            rng.uniform(0, 0.3) * rng.integers(2),
        )
        scene.add(
            wall.moved(0.05 - clear - depth / 2, middle, rng.uniform(0, min(height, 3))),
            (depth, length, thick),
            material,
        )
    for _ in range(rng.integers(1, 3) * (rng.random() < 0.3)):
        depth, foot = log_uniform(rng, 0.1, 3), min(height, 4) - rng.uniform(0, 0.8)
        scene.add(
            wall.moved(rng.uniform(0.3, 3) + depth / 2, middle, foot),
            (depth, length, rng.uniform(0.1, 0.8)),
            paint(rng),
        )


def _openings(rng: Generator, span: Span, height: float, style: Style) -> tuple[list[Span], list[Span]]:
    """An opening lies wherever one of the columns meets one of the rows."""
    if style == "solid":
        return [], []
    width, pier = {
        "doors": (log_uniform(rng, 0.7, 2.5), log_uniform(rng, 0.6, 10)),
        "bays": (log_uniform(rng, 1.5, 7), log_uniform(rng, 0.2, 2)),
        "windows": (log_uniform(rng, 0.7, 5), log_uniform(rng, 0.15, 3)),
    }[style]
    width = min(width, 0.85 * (span[1] - span[0]))
    step = max(width + pier, (span[1] - span[0]) / MOST_OPENINGS)
    first = span[0] + rng.uniform(0.02, 1) * min(pier, span[1] - span[0] - width - 0.01)
    columns = [(y, y + width) for y in np.arange(first, span[1] - width, step).tolist()]
    if style != "windows":
        return columns, [(0, min(height - 0.02, rng.uniform(2, 2.4 if style == "doors" else 5)))]
    sill, head, storey = rng.uniform(0.2, 1.2), min(height - 0.1, rng.uniform(1.9, 2.9)), rng.uniform(3, 3.8)
    return columns, [(z + sill, z + head) for z in np.arange(0, height - head, storey).tolist()]


def _between(whole: Span, parts: list[Span]) -> list[Span]:
    return list(pairwise([whole[0], *(edge for part in parts for edge in part), whole[1]]))[::2]


def hang_mirror(scene: Scene, rng: Generator, wall: Frame, span: Span, height: float) -> None:
    """Anything from a small mirror to a whole wall of it, framed or not."""
    width = min(log_uniform(rng, 0.6, 9), 0.98 * (span[1] - span[0]))
    foot = rng.uniform(0, 1.2) * (rng.random() < 0.75)
    tall = min(height - foot, rng.uniform(0.7, 3))
    at = wall.moved(-log_uniform(rng, 0.008, 0.12), rng.uniform(span[0] + width / 2, span[1] - width / 2), foot)
    scene.add(at, (0.01, width, tall), draw_sheet(rng, "mirror"))
    bar, trim = log_uniform(rng, 0.02, 0.12) * rng.integers(2), paint(rng)
    for side in -1, 1:
        scene.add(at.moved(y=side * width / 2), (0.04, bar, tall), trim)
        scene.add(at.moved(z=tall * (side > 0)), (0.04, width, bar), trim)
