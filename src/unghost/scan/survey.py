"""All that is worked out once for a scan, whichever planes are then looked at."""

from typing import NamedTuple

import numpy as np

from unghost.compute import SERIAL, Array, Workers, kernel
from unghost.scan.cells import Cells, gather_cells
from unghost.scan.guesses import thinned
from unghost.scan.normals import link_and_orient
from unghost.scan.segments import find_segments
from unghost.scan.vectors import dot, facing, place
from unghost.stages import stage

LEVELS = 255
LEAST_COHERENCE = 0.2
SAMPLES = 4096
TRAITS, INTENSITY_TRAITS = 11, 4  # those of intensity come last


class Survey(NamedTuple):
    cells: Cells
    links: Array  # see `link_and_orient`
    segments: Array  # largest first; a cell's `segment` indexes `segment_cells`, not this
    segment_cells: Array
    axes: Array  # see `scanner_axes`
    band: Array
    levels: Array  # quantiles of intensity; none if there is no intensity worth using
    traits: Array  # TRAITS figures about the scanner and the site
    xyz: Array
    intensity: Array
    owner: Array  # each point's cell
    spot: Array


@stage("cells")
def survey_scan(xyz: Array, intensity: Array | None, workers: Workers = SERIAL) -> Survey:
    """For at least one float32 point, all in range of the scanner, and finite float32 intensities."""
    cells, owner, spot = gather_cells(xyz, intensity, workers)
    table, links = cells.table, link_and_orient(cells, workers)
    segments = find_segments(table, links)
    filled, sample = np.count_nonzero(np.diff(cells.first)), thinned(np.arange(len(table)), SAMPLES)
    axes, band = scanner_axes(cells)
    levels = np.sort(table["brightness"][sample])[np.arange(LEVELS) * len(sample) // LEVELS]
    table["brightness"] = rank(levels, table["brightness"])
    notes = _notes(cells, links, sample)
    brightness, beside, *others = notes[:5]
    # Intensity that does not agree from one cell of a surface to the next says nothing about the surface.
    coherence = _correlation(brightness, beside) if intensity is not None else 0.0
    if coherence < LEAST_COHERENCE:
        table["brightness"], levels = 0, levels[:0]
    shine = (
        [coherence, *(_correlation(brightness, other) for other in others)] if len(levels) else [0.0] * INTENSITY_TRAITS
    )
    scatter = np.average(segments["scatter_m"], weights=segments["cells"]) if len(segments) else 0.03
    traits = [
        np.log(np.degrees(cells.pitch)),
        np.log(filled * cells.pitch**2 / 4) / 2,
        (band[1] - band[0]) / 2,
        np.sqrt(notes[4].mean()),
        notes[5].mean(),
        np.log(min(len(xyz) / filled, 8)) / 2,
        np.log(np.clip(scatter, 0.003, 0.05) / 0.015),
        *shine,
    ]
    largest = segments[np.argsort(-segments["cells"], kind="stable")]
    shown = intensity if intensity is not None and len(levels) else levels[:0]
    sizes = np.ascontiguousarray(segments["cells"])
    return Survey(cells, links, largest, sizes, axes, band, levels, np.array(traits), xyz, shown, owner, spot)


def scanner_axes(cells: Cells) -> tuple[Array, Array]:
    """(3, 3) rows, the first of which the rays keep furthest from; and the least and most that one leans along it."""
    front = cells.table[thinned(cells.first[:-1][np.diff(cells.first) > 0], SAMPLES)]
    rays = np.stack([front[name] / front["range_m"] for name in "xyz"], axis=1).astype(np.float64)
    axes = np.ascontiguousarray(np.linalg.eigh(rays.T @ rays).eigenvectors.T)
    leans = rays @ axes[0]
    return axes, np.array([leans.min(), leans.max()])


@kernel
def rank(levels: Array, intensity: Array) -> Array:
    """From -1, the dimmest, to 1. It is the same for any scale of intensity that keeps the order."""
    ranks = np.empty(len(intensity), np.float32)
    for i in range(len(intensity)):
        below = up_to = 0
        for step in 128, 64, 32, 16, 8, 4, 2, 1:
            below += step * (levels[below + step - 1] < intensity[i])
            up_to += step * (levels[up_to + step - 1] <= intensity[i])
        ranks[i] = (below + up_to) / LEVELS - 1
    return ranks


@kernel
def _notes(cells: Cells, links: Array, sample: Array) -> Array:
    """Rows: brightness, a neighbour's, log range, the cosine of incidence, whether a ray has another echo, flatness."""
    notes, table = np.empty((6, len(sample))), cells.table
    for j, i in enumerate(sample):
        cell, shared = table[i], False
        for other in table[cells.first[cell.bin] : cells.first[cell.bin + 1]]:
            shared |= abs(other.range_m - cell.range_m) > 0.15 + 0.03 * cell.range_m and other.spots & cell.spots > 0
        beside = table[links[i, 2]].brightness if links[i, 2] >= 0 else 0.0
        cosine = -dot(facing(cell), place(cell)) / cell.range_m
        notes[:, j] = cell.brightness * 1.0, beside, np.log(cell.range_m * 1.0), cosine, shared * 1.0, cell.flat * 1.0
    return notes


def _correlation(a: Array, b: Array) -> float:
    a, b = a - a.mean(), b - b.mean()
    return float(a @ b / (np.sqrt((a @ a) * (b @ b)) + 1e-9))
