"""Virtual panes and mirrors in a real scan. Their ghosts are the scan's own surfaces, seen along the reflected rays."""

import numpy as np
from numpy.random import Generator

from unghost.compute import Array, kernel
from unghost.errors import InputError
from unghost.scan.cells import Cells
from unghost.scan.examples import GHOST, REAL, Example
from unghost.scan.lookup import glance, squared_gap
from unghost.scan.panes import Pane, axes_along, ring
from unghost.scan.survey import Survey, survey_scan
from unghost.scan.vectors import dot, facing, length, place, plus, reflect, row, scaled, unit
from unghost.simulate.scene import log_uniform

ATTEMPTS, LEAST_GHOSTS = 60, 30
ON_WALL_M, FURTHEST_M = 0.25, 80.0


def plant_panes(scan: Example, rng: Generator) -> Example:
    """One to three reflectors, each on a wall or standing free, and none hiding another."""
    survey, wanted = survey_scan(scan.xyz, None), rng.integers(1, 4)
    taken, gone = np.zeros(len(scan.xyz), np.bool_), np.zeros(len(scan.xyz), np.bool_)
    ranges, added, panes = np.linalg.norm(scan.xyz, axis=1), [], list[Pane]()
    for _ in range(ATTEMPTS):
        pane, mirror = _draw_pane(rng, survey), rng.random() < 0.3
        places, through = pane.crossings(scan.xyz + scan.xyz * (ON_WALL_M / ranges[:, None]))
        rays = np.flatnonzero(through)
        beyond, sources = _sources(survey.cells, places[rays], pane.plane())
        if taken[rays].any() or (sources >= 0).sum() < LEAST_GHOSTS:
            continue
        taken[rays], places, reach = True, places[rays], np.linalg.norm(places[rays], axis=1)
        on_wall, bar = ranges[rays] < reach + ON_WALL_M, log_uniform(rng, 0.02, 0.12) * (rng.random() < 0.8)
        framed = ~Pane(pane.centre, pane.normal, pane.outline - bar * _outwards(pane)).encloses(places)
        gone[rays] = mirror | on_wall | framed | (rng.random(len(rays)) < rng.uniform(-0.3, 0.6))
        lobe = (1 - np.abs(places @ pane.normal) / reach) / log_uniform(rng, 0.001, 0.1)
        glass = framed | (rng.random(len(rays)) < np.exp(-lobe) + rng.uniform(-2, 0.8) * (not mirror))
        seen = (sources >= 0) & ~framed & (rng.random(len(rays)) < (1 if mirror else rng.uniform(0.3, 1.4)))
        dimming = rng.uniform(0.6, 1) if mirror else log_uniform(rng, 0.05, 0.6)
        noise = rng.normal(0, log_uniform(rng, 0.002, 0.025), (2, len(rays)))
        spokesmen = survey.cells.table["spokesman"][sources]
        added.append(
            _points(
                scan,
                (places * (1 + noise[0] / reach)[:, None])[glass],
                rays[glass],
                np.where(framed, 1, dimming)[glass],
                REAL,
            )
        )
        added.append(
            _points(scan, (places * (1 + (beyond + noise[1]) / reach)[:, None])[seen], spokesmen[seen], dimming, GHOST)
        )
        panes.append(pane)
        if len(panes) == wanted:
            break
    if not panes:
        raise InputError("no pane could be placed where it would reflect something that this scan holds.")
    parts = [scan.only(~gone), *added]
    intensity = (
        None
        if scan.intensity is None
        else np.concatenate([part.intensity for part in parts if part.intensity is not None])
    )
    return Example(
        np.vstack([part.xyz for part in parts]),
        intensity,
        np.concatenate([part.labels for part in parts]),
        tuple(panes),
    )


def _points(scan: Example, xyz: Array, like: Array, dimming: Array | float, label: int) -> Example:
    """Intensity is dimmed towards the scan's least, as it may be in decibels."""
    least = 0 if scan.intensity is None else scan.intensity.min()
    intensity = (
        None if scan.intensity is None else (least + (scan.intensity[like] - least) * dimming).astype(np.float32)
    )
    return Example(xyz.astype(np.float32), intensity, np.full(len(xyz), label, np.int8))


def _outwards(pane: Pane) -> Array:
    return np.asarray(ring(4) @ axes_along(pane.normal))


def _draw_pane(rng: Generator, survey: Survey) -> Pane:
    cell = survey.cells.table[rng.integers(len(survey.cells.table))]
    point, normal = (np.array([cell[name] for name in names], np.float64) for names in ("xyz", ("nx", "ny", "nz")))
    if cell["segment"] < 0 or rng.random() < 0.4:
        normal, point = rng.normal(0, 0.4, 3) - point / cell["range_m"], point * rng.uniform(0.4, 0.9)
        normal -= survey.axes[0] * (normal @ survey.axes[0])
        normal /= np.linalg.norm(normal)
    halves = np.array([log_uniform(rng, 0.5, 5), rng.uniform(0.5, 1.8)])
    return Pane(point, normal, point + (ring(4) * halves) @ axes_along(normal))


@kernel
def _sources(cells: Cells, places: Array, plane: Array) -> tuple[Array, Array]:
    """Follow each reflected ray to the first surface that the scan holds: the distance, and its cell or -1."""
    beyond, sources, normal = np.zeros(len(places)), np.full(len(places), -1), (plane[0], plane[1], plane[2])
    for i in range(len(places)):
        start, travelled = row(places, i), ON_WALL_M
        onwards = reflect(unit(start), normal, 0.0)
        while travelled < FURTHEST_M and sources[i] < 0:
            at = plus(start, onwards, travelled)
            step, near = 0.08 + 0.015 * length(at), glance(cells, at)
            if near >= 0 and dot(place(cells.table[near]), normal) < plane[3] - ON_WALL_M:
                cell = cells.table[near]
                left = dot(plus(place(cell), at, -1.0), facing(cell)) / dot(onwards, facing(cell))
                if abs(left) < step and squared_gap(cell, plus(at, scaled(onwards, left), 1.0)) < 0.05**2:
                    beyond[i], sources[i] = travelled + left, near
            travelled += step
    return beyond, sources
