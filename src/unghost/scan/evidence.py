"""What a cell or a point says for and against being the mirror image of something, through one plane.

Every feature is the same however the scan is turned, and roughly within -1 to 1. Trained weights depend on their order.
"""

import math

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.cells import Cells, bits_set
from unghost.scan.lookup import barrier, search, tolerance
from unghost.scan.sphere import NEAREST
from unghost.scan.survey import Survey, rank
from unghost.scan.vectors import Record, Vector, bell, clip, dot, facing, length, place, plus, reflect, row, scaled

MIRROR, SURFACE, ECHOES, BORDER, POOLED = 0, 20, 30, 38, 48  # where each group of a cell's features starts
MATCHED, MATCHED_FACING, SEEN_THROUGH, BARRED, PANE_ECHO = 1, 3, 9, 14, ECHOES + 1
CELL_FEATURES = POOLED + 4
POINT_FEATURES = CELL_FEATURES + 8
FROM_INTENSITY = (15, 16, 17, ECHOES - 1, BORDER - 1, POINT_FEATURES - 1)  # zero in a scan that has none
BEHIND_M = 0.06


@inlined
def _write(features: Array, index: int, start: int, values: tuple[float, ...]) -> None:
    for k in range(len(values)):
        features[index, start + k] = values[k]


@inlined
def _apart(a: float, b: float) -> bool:
    return abs(a - b) > 0.15 + 0.03 * min(a, b)


@inlined
def _on_plane(off_m: float) -> bool:
    """Wide on the scanner's side, where a window's wall and frame stand."""
    return -0.4 < off_m < 0.12


@inlined
def _look(cells: Cells, point: Vector, normal: Vector, distance: float) -> tuple[int, float, float, float, float]:
    """The point's source or -1; a tight and a loose match; and how surely its image is in free or in hidden space."""
    image, allowed = reflect(point, normal, distance), tolerance(abs(dot(point, normal) - distance))
    source, gap, near, far = search(cells, image)
    if source < 0:
        return source, 0.0, 0.0, 0.0, 0.0
    range_m = length(image)
    free, hidden = (
        clip((near - range_m) / (4 * allowed) - 0.25, 0, 1),
        clip((range_m - far) / (4 * allowed) - 0.25, 0, 1),
    )
    return source, bell(gap, allowed), bell(gap, 3.5 * allowed), free, hidden


@kernel
def describe_cells(survey: Survey, plane: Array, which: Array) -> Array:
    """(len(which), POINT_FEATURES), with the pooled features and the point's own still to be filled."""
    features, normal, distance = (
        np.zeros((len(which), POINT_FEATURES), np.float32),
        row(plane.reshape(1, 4), 0),
        plane[3],
    )
    cells, axis = survey.cells, row(survey.axes, 0)
    for j, i in enumerate(which):
        cell = cells.table[i]
        point, size = place(cell), survey.segment_cells[cell.segment] if cell.segment >= 0 else 1
        depth, lean = max(dot(point, normal) - distance, 0.0), abs(dot(facing(cell), normal)) * (cell.flat > 0)
        surface = (
            math.log(depth + 0.05) / 2,
            min(depth, 1.0),
            math.log(cell.range_m / 8) / 2,
            dot(point, normal) / cell.range_m,
            np.float64(cell.flat),
            lean,
            bell(lean, 0.2) * (cell.flat > 0),
            abs(dot(facing(cell), axis)) * (cell.flat > 0),
            math.log(size * cells.pitch**2 * 100) / 4,
            np.float64(cell.brightness),
        )
        _write(features, j, MIRROR, _mirror(cells, cell, normal, distance, axis, survey.band))
        _write(features, j, SURFACE, surface)
        _write(features, j, ECHOES, _echoes(cells, i, normal, distance))
        _write(features, j, BORDER, _border(cells, survey.links, i, normal, distance))
    return features


@inlined
def _mirror(
    cells: Cells, cell: Record, normal: Vector, distance: float, axis: Vector, band: Array
) -> tuple[float, ...]:
    point = place(cell)
    image, depth = reflect(point, normal, distance), max(dot(point, normal) - distance, 0.0)
    other, tight, loose, free, hidden = _look(cells, point, normal, distance)
    source, found, leaning = cells.table[max(other, 0)], other >= 0, dot(image, axis) / (length(image) + 1e-6)
    both_flat = loose * (cell.flat > 0 and source.flat > 0)
    alike = dot(reflect(facing(cell), normal, 0.0), facing(source))
    facing_pane = min(1.0, 3 * abs(dot(facing(source), normal))) * (source.flat > 0)
    dimmer, off = cell.brightness - source.brightness, dot(plus(image, place(source), -1.0), facing(source))
    barred = 0.0
    if free < 0.5:
        barred = barrier(cells, scaled(point, distance / dot(point, normal)), image)
    return (
        tight,
        loose,
        tight * facing_pane,
        loose * facing_pane,
        both_flat * max(-1.0, 1 - 5 * (1 - alike)),
        loose * (source.flat == 0),
        loose * (cell.segment >= 0 and source.segment == cell.segment),
        loose * clip(off / tolerance(depth), -2, 2),
        loose * (other > cells.first[source.bin]),
        free,
        hidden,
        found * clip(math.log(length(image) / source.range_m + 1e-3), -1.5, 1.5),
        1.0 - found,
        clip(10 * max(leaning - band[1], band[0] - leaning), -1, 1),
        min(barred / (0.3 + 0.1 * depth), 1.0),
        loose * dimmer,
        loose * abs(dimmer),
        loose * source.brightness,
        math.log(length(image) / cell.range_m + 0.02) / 2,
        both_flat * facing_pane * -math.log(min(abs(off), 0.2) * 5 + 0.02) / 2,
    )


@inlined
def _echoes(cells: Cells, i: int, normal: Vector, distance: float) -> tuple[float, ...]:
    """Which other echoes the cell's rays have: before the plane, on it, behind it but nearer, and further."""
    cell, none = cells.table[i], np.uint64(0)
    before = on = nearer = further = union = none
    partner, most = -1, 0
    for k in range(cells.first[cell.bin], cells.first[cell.bin + 1]):
        other = cells.table[k]
        off, shared, union = dot(place(other), normal) - distance, other.spots & cell.spots, union | other.spots
        if not _apart(other.range_m, cell.range_m):
            continue
        if k > i:
            further |= shared
        elif _on_plane(off):
            on |= shared
        elif off < 0:
            before |= shared
        else:
            nearer |= shared
        if off > 2 * BEHIND_M and bits_set(shared) > most:
            partner, most = k, bits_set(shared)
    own, rival, outshone = bits_set(cell.spots), (0.0, 0.0), 0.0
    if partner >= 0:
        _, _, loose, free, _ = _look(cells, place(cells.table[partner]), normal, distance)
        rival, outshone = (loose, free), cell.brightness - cells.table[partner].brightness
    return (
        bits_set(before) / own,
        bits_set(on) / own,
        bits_set(nearer) / own,
        bits_set(further) / own,
        own / bits_set(union),
        rival[0],
        rival[1],
        np.float64(outshone),
    )


@inlined
def _border(cells: Cells, links: Array, i: int, normal: Vector, distance: float) -> tuple[float, ...]:
    """What lies round the cell: nothing, its own surface, that surface through the plane, a frame or a screen."""
    cell, point = cells.table[i], place(cells.table[i])
    empty = own = through = flush = frame = wall = recess = screen = spacing = 0.0
    fullest = bits_set(cell.spots)
    for side in range(NEAREST):
        if links[i, side] < 0:
            empty += 1
            continue
        link = cells.table[links[i, side]]
        joined = not _apart(link.range_m, cell.range_m) or abs(dot(plus(place(link), point, -1.0), facing(cell))) < 0.08
        spacing += length(plus(scaled(place(link), 1 / link.range_m), point, -1 / cell.range_m)) / cells.pitch
        own, fullest = own + joined, max(fullest, bits_set(link.spots))
        through += joined and dot(place(link), normal) < distance + BEHIND_M
        for k in range(cells.first[link.bin], cells.first[link.bin + 1]):
            other = cells.table[k]
            off = dot(place(other), normal) - distance
            if _on_plane(off) and not (joined and k == links[i, side]):
                frame, flush, recess = frame + 1, flush + bell(off, 0.1), recess + 3 * off
                wall += other.flat * dot(facing(other), normal) ** 8
                break
        screen += not joined and dot(place(cells.table[cells.first[link.bin]]), normal) < distance - 0.4
    spacing = spacing / max(NEAREST - empty, 1.0) - 1.2
    return (
        empty / 4, 2 - own / 4, through / 3, frame / 3, flush / 3, wall / 3, recess / 3, screen / 3, spacing,
        bits_set(cell.spots) / fullest,
    )  # fmt: skip


@kernel
def pool_by_segment(survey: Survey, which: Array, features: Array, weights: Array) -> Array:
    """(segments, 4): how much of each is matched, seen through and barred, and how many of its cells lie behind."""
    pooled = np.zeros((len(survey.segment_cells), 4), np.float32)
    for j, i in enumerate(which):
        segment = survey.cells.table[i].segment
        if segment >= 0:
            for k, value in enumerate(
                (features[j, MATCHED], features[j, SEEN_THROUGH], features[j, BARRED], np.float32(1))
            ):
                pooled[segment, k] += weights[j] * value
    return pooled


@kernel
def add_pooled(survey: Survey, which: Array, pooled: Array, features: Array) -> None:
    for j, i in enumerate(which):
        segment = survey.cells.table[i].segment
        if segment >= 0 and pooled[segment, 3] > 0:
            for k in range(3):
                features[j, POOLED + k] = pooled[segment, k] / pooled[segment, 3]
            features[j, POOLED + 3] = pooled[segment, 3] / survey.segment_cells[segment]


@kernel
def describe_points(survey: Survey, plane: Array, points: Array, cell_features: Array, rows: Array) -> Array:
    """(len(points), POINT_FEATURES): row `rows[j]` of the cells' features, and what the point itself says."""
    features, normal, distance = (
        np.empty((len(points), POINT_FEATURES), np.float32),
        row(plane.reshape(1, 4), 0),
        plane[3],
    )
    cells, one = survey.cells, np.uint64(1)
    ranks = rank(survey.levels, survey.intensity[points]) if len(survey.levels) else np.zeros(len(points), np.float32)
    for j, i in enumerate(points):
        for k in range(CELL_FEATURES):
            features[j, k] = cell_features[rows[j], k]
        point, cell, first, last = row(survey.xyz, i), cells.table[survey.owner[i]], 1.0, 1.0
        _, tight, loose, free, hidden = _look(cells, point, normal, distance)
        for k in range(cells.first[cell.bin], cells.first[cell.bin + 1]):
            other = cells.table[k]
            if other.spots >> np.uint64(survey.spot[i]) & one and _apart(other.range_m, cell.range_m):
                first, last = (0.0, last) if other.range_m < cell.range_m else (first, 0.0)
        depth = clip(2 * (dot(point, normal) - distance), -1, 1)
        _write(features, j, CELL_FEATURES, (tight, loose, free, hidden, first, last, depth, np.float64(ranks[j])))
    return features
