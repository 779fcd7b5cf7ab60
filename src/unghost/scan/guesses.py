"""Planes that might hold a pane, from the edges that things are seen past and from surfaces that mirror each other."""

import numpy as np

from unghost.compute import Array, inlined, kernel
from unghost.scan.vectors import Record, Vector, cross, dot, facing, length, place, plus, row, scaled, unit

LEAST_DISTANCE_M = 0.08
MOST_EDGES = 2048
WALLS, PAIRED, DIRECTIONS, ANCHORS, PARTNERS = 96, 20, 4, 128, 2


@kernel
def find_edges(table: Array, first: Array, links: Array) -> tuple[Array, float]:
    """(E, 2): a cell, and one that is seen through it or just past it. Also how many edges each one stands for."""
    edges, count = np.empty((len(table), 2), np.int32), 0
    for i in range(len(table)):
        cell, later = table[i], first[table[i].bin + 1] - 1 - i
        for attempt in range(5):
            other = links[i, (i + attempt) % 4 * 2] if attempt else (i + 1 + i % later if later else -1)
            if other >= 0 and is_beyond(table[other], cell):
                edges[count, 0], edges[count, 1], count = i, other, count + 1
                break
    return thinned(edges[:count], MOST_EDGES), max(1.0, count / MOST_EDGES)


@kernel
def thinned(items: Array, most: int) -> Array:
    kept = min(most, len(items))
    return items[np.arange(kept) * len(items) // max(kept, 1)]


@kernel
def repeats(planes: Array, which: int) -> bool:
    """Whether an earlier plane is as good as the same."""
    for other in range(which):
        same_way = dot(row(planes, which), row(planes, other)) > 0.9997
        if same_way and abs(planes[which, 3] - planes[other, 3]) < 0.06 + 0.006 * planes[which, 3]:
            return True
    return False


@inlined
def is_beyond(far: Record, near: Record) -> bool:
    """Whether a jump in range parts the two, and not just the slant of one surface."""
    way = plus(place(far), place(near), -1.0)
    jump = far.range_m - near.range_m > 0.15 + 0.02 * near.range_m
    return bool(jump and dot(way, facing(near)) < -0.1 and (far.flat < 0.9 or dot(way, facing(far)) < -0.1))


@inlined
def _put(planes: Array, count: int, normal: Vector, through: Vector) -> int:
    """A plane is its normal, pointing away from the scanner, and its distance."""
    distance = dot(normal, through)
    if not abs(distance) > LEAST_DISTANCE_M:
        return count
    planes[count, 0], planes[count, 1], planes[count, 2] = scaled(normal, np.sign(distance))
    planes[count, 3] = abs(distance)
    return count + 1


@kernel
def wall_planes(largest: Array) -> Array:
    planes, count = np.empty((WALLS, 4)), 0
    for segment in largest[:WALLS]:
        count = _put(planes, count, facing(segment), place(segment))
    return planes[:count]


@kernel
def edge_planes(table: Array, edges: Array, largest: Array) -> Array:
    """Planes through edges: parallel to a main surface, or through other edges."""
    planes, count = np.empty((ANCHORS * (DIRECTIONS + 2 + 3 * PARTNERS), 4)), 0
    directions, found = [(0.0, 0.0, 1.0)] * DIRECTIONS, 0
    for segment in largest[:WALLS]:
        fresh = found < DIRECTIONS
        for k in range(found):
            fresh = fresh and abs(dot(directions[k], facing(segment))) < 0.99
        if fresh:
            directions[found], found = facing(segment), found + 1
    anchors = min(ANCHORS, len(edges))
    for anchor in range(anchors):
        cell = table[edges[anchor * len(edges) // anchors, 0]]
        count = _put(planes, count, facing(cell), place(cell))
        count = _put(planes, count, unit(place(cell)), place(cell))  # A pane glints where the ray is square to it.
        for k in range(found):
            count = _put(planes, count, directions[k], place(cell))
        for partner in range(PARTNERS):
            a = _arm(table, edges, cell, (anchor * PARTNERS + partner) * 2)
            b = _arm(table, edges, cell, (anchor * PARTNERS + partner) * 2 + 1)
            for along in b, directions[0], directions[1 + partner % 2]:
                count = _put(planes, count, unit(cross(a, along)), place(cell))
    return planes[:count]


@inlined
def _arm(table: Array, edges: Array, cell: Record, draw: int) -> Vector:
    """The way to another edge, near enough to be of the same frame."""
    best, state = (1e6, 0.0, 0.0), draw * 7919 + 17
    for _ in range(4 + draw % 3 * 8):
        state = (state * 1103515245 + 12345) % 2147483648
        way = plus(place(table[edges[(state >> 8) % len(edges), 0]]), place(cell), -1.0)
        if 0.4 < length(way) < length(best):
            best = way
    return best


@kernel
def bisecting_planes(largest: Array) -> Array:
    """For each pair of large segments, the one mirror that would show one as the other."""
    planes, count = np.empty((PAIRED * PAIRED // 2, 4)), 0
    for i in range(min(PAIRED, len(largest))):
        for a in largest[:i]:
            b = largest[i]
            normal = plus(facing(a), facing(b), -1.0)
            if length(normal) > 0.3:
                distance = (dot(facing(a), place(a)) - dot(facing(b), place(b))) / length(normal)
                if (dot(unit(normal), place(a)) - distance) * (dot(unit(normal), place(b)) - distance) < 0:
                    count = _put(planes, count, unit(normal), scaled(unit(normal), distance))
    return planes[:count]
