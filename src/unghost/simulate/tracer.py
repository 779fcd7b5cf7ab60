"""Follow rays through a scene, splitting them at every pane, mirror and puddle."""

import numpy as np

from unghost.compute import Array, kernel
from unghost.simulate.scene import BOX, CYLINDER
from unghost.waveform.classes import GHOST

HIT = np.dtype(
    [("range_m", np.float32), ("flux", np.float32), ("cosine", np.float32), ("label", np.int32), ("solid", np.int32)]
)
MOST_HITS = 8
MOST_BOUNCES = 2
LEAST_WEIGHT = 1e-3
LEAF_LAYERS = 3
EPSILON_M = 1e-3


def trace(solids: Array, directions: Array, starts: Array | None = None) -> Array:
    """(..., MOST_HITS) returns for (..., 3) unit rays, as the sensor would place them; unused ones have no flux.

    Flux is 1 for a white wall square to the ray at 1 m. Light takes the same path out and back, so each
    reflection and transmission counts twice. All that is met after a reflection is a ghost. Rays leave the origin,
    or each its own place in `starts`.
    """
    boxes = np.vstack([solids["centre"].T, solids["axes"].reshape(-1, 9).T, solids["half"].T])
    hits = np.zeros((*directions.shape[:-1], MOST_HITS), HIT)
    rays = np.ascontiguousarray(directions.reshape(-1, 3), np.float64)
    starts = np.zeros_like(rays) if starts is None else np.ascontiguousarray(starts.reshape(-1, 3), np.float64)
    _trace(solids, np.ascontiguousarray(boxes), starts, rays, hits.reshape(-1, MOST_HITS))
    return hits


Vector = tuple[float, float, float]


@kernel
def _trace(solids: Array, boxes: Array, starts: Array, directions: Array, hits: Array) -> None:
    entry = np.empty(len(solids), np.float32)
    met = np.empty((len(solids) * LEAF_LAYERS, 6))  # distance, solid, normal, cover
    legs = np.empty((32, 9))  # origin, direction, metres so far, weight, bounces
    for ray in range(len(directions)):
        for k in range(3):
            legs[0, k], legs[0, 3 + k] = starts[ray, k], directions[ray, k]
        legs[0, 6], legs[0, 7], legs[0, 8] = 0, 1, 0
        leg, waiting, found = 0, 1, 0
        while leg < waiting:
            o, d = (legs[leg, 0], legs[leg, 1], legs[leg, 2]), (legs[leg, 3], legs[leg, 4], legs[leg, 5])
            so_far, weight, bounces = legs[leg, 6], legs[leg, 7], legs[leg, 8]
            leg += 1
            _enter_boxes(boxes, o, d, entry)
            count = _surfaces(solids, entry, o, d, met)
            while weight > LEAST_WEIGHT and count:
                near = 0
                for i in range(1, count):
                    near = i if met[i, 0] < met[near, 0] else near
                t, index, cover = met[near, 0], int(met[near, 1]), met[near, 5]
                if t == np.inf:
                    break
                met[near, 0], solid = np.inf, solids[index]
                facing = d[0] * met[near, 2] + d[1] * met[near, 3] + d[2] * met[near, 4]
                cosine = min(abs(facing), 1.0)
                mirrored = fresnel(solid.reflectance, cosine)
                back = solid.albedo * cosine * (1 - mirrored) ** 2
                if solid.glint > 0:
                    back += solid.glint * np.exp(-2 * (1 - cosine) / solid.glint_radians**2)
                if back * cover > 0 and found < MOST_HITS:
                    hit = hits[ray, found]
                    hit.range_m, hit.flux = so_far + t, weight * cover * back / (so_far + t) ** 2
                    hit.cosine, hit.label, hit.solid = cosine, GHOST if bounces else solid.label, index
                    found += 1
                if weight * mirrored**2 > LEAST_WEIGHT and bounces < MOST_BOUNCES and waiting < len(legs):
                    for k in range(3):
                        legs[waiting, k], legs[waiting, 3 + k] = o[k] + t * d[k], d[k] - 2 * facing * met[near, 2 + k]
                    legs[waiting, 6], legs[waiting, 7], legs[waiting, 8] = so_far + t, weight * mirrored**2, bounces + 1
                    waiting += 1
                weight *= 1 - cover + cover * (solid.transmittance * (1 - mirrored)) ** 2


@kernel
def fresnel(at_normal: float, cosine: float) -> float:
    """Schlick's form of the Fresnel reflectance; 0 for a matt surface."""
    return at_normal + (1 - at_normal) * (1 - cosine) ** 5 if at_normal > 0 else 0.0


@kernel
def _enter_boxes(boxes: Array, origin: Vector, direction: Vector, entry: Array) -> None:
    """Where the ray enters each solid's box, or -1. Free of branches, so that it runs on many boxes at once."""
    ox, oy, oz = np.float32(origin[0]), np.float32(origin[1]), np.float32(origin[2])
    dx, dy, dz = np.float32(direction[0]), np.float32(direction[1]), np.float32(direction[2])
    for i in range(len(entry)):
        x, y, z = boxes[0, i] - ox, boxes[1, i] - oy, boxes[2, i] - oz
        enter, leave = np.float32(-1), np.float32(1e9)
        for k in range(3):
            ax, ay, az = boxes[3 + 3 * k, i], boxes[4 + 3 * k, i], boxes[5 + 3 * k, i]
            slowness = np.float32(1) / (ax * dx + ay * dy + az * dz + np.float32(1e-20))
            middle, reach = (ax * x + ay * y + az * z) * slowness, abs(boxes[12 + k, i] * slowness)
            enter = middle - reach if middle - reach > enter else enter
            leave = middle + reach if middle + reach < leave else leave
        entry[i] = enter if enter <= leave else np.float32(-1)


@kernel
def _surfaces(solids: Array, entry: Array, o: Vector, d: Vector, met: Array) -> int:
    """Fill `met` with the surfaces inside the boxes that the ray enters, and return how many there are."""
    count = 0
    for index in range(len(entry)):
        if entry[index] < EPSILON_M:
            continue
        solid, t = solids[index], float(entry[index])
        p = _local(solid, (o[0] - solid.centre[0], o[1] - solid.centre[1], o[2] - solid.centre[2]))
        v = _local(solid, d)
        x, y, z = p[0] + t * v[0], p[1] + t * v[1], p[2] + t * v[2]
        chord = 0.0
        if solid.shape == BOX:
            gaps = (1 - abs(x)) * solid.half[0], (1 - abs(y)) * solid.half[1], (1 - abs(z)) * solid.half[2]
            x, y, z = 1.0 * (gaps[0] == min(gaps)), 1.0 * (gaps[1] == min(gaps)), 1.0 * (gaps[2] == min(gaps))
        elif solid.shape == CYLINDER and x * x + y * y <= 1:
            x, y, z = 0.0, 0.0, 1.0
        else:
            rounded = 0.0 if solid.shape == CYLINDER else 1.0
            a = v[0] ** 2 + v[1] ** 2 + rounded * v[2] ** 2
            b = p[0] * v[0] + p[1] * v[1] + rounded * p[2] * v[2]
            root = b * b - a * (p[0] ** 2 + p[1] ** 2 + rounded * p[2] ** 2 - 1)
            if root <= 0:
                continue
            t, chord = (-b - np.sqrt(root)) / a, 2 * np.sqrt(root) / a
            if t < EPSILON_M or abs(p[2] + t * v[2]) > 1:
                continue
            x, y, z = p[0] + t * v[0], p[1] + t * v[1], rounded * (p[2] + t * v[2])
        if solid.leaf_m > 0:
            count = _leaves(solid, index, o, d, t, chord, met, count)
            continue
        x, y, z = x / solid.half[0], y / solid.half[1], z / solid.half[2]
        length = np.sqrt(x * x + y * y + z * z)
        for k in range(3):
            met[count, 2 + k] = (x * solid.axes[0, k] + y * solid.axes[1, k] + z * solid.axes[2, k]) / length
        met[count, 0], met[count, 1], met[count, 5] = t, index, solid.cover
        count += 1
    return count


@kernel
def _local(solid: np.recarray, v: Vector) -> Vector:
    """A vector in the solid's own frame, scaled so that the solid spans -1 to 1."""
    return (
        (solid.axes[0, 0] * v[0] + solid.axes[0, 1] * v[1] + solid.axes[0, 2] * v[2]) / solid.half[0],
        (solid.axes[1, 0] * v[0] + solid.axes[1, 1] * v[1] + solid.axes[1, 2] * v[2]) / solid.half[1],
        (solid.axes[2, 0] * v[0] + solid.axes[2, 1] * v[1] + solid.axes[2, 2] * v[2]) / solid.half[2],
    )


@kernel
def _leaves(
    solid: np.recarray, index: int, o: Vector, d: Vector, t: float, chord: float, met: Array, count: int
) -> int:
    """Leaves at a few depths of a crown. They are hashed from position, so neighbouring rays meet the same leaf."""
    for layer in range(LEAF_LAYERS):
        depth, key = t + chord * layer / LEAF_LAYERS, layer
        for k in range(3):
            key = (key * 1000003 + int(np.floor((o[k] + depth * d[k]) / solid.leaf_m))) % 2147483647
        key = (key * key + 12345) % 2147483647 * 48271 % 2147483647
        if (key & 255) / 256 < solid.cover * min(1.0, chord / 0.6):
            met[count, 0], met[count, 1] = depth + (key >> 8 & 255) / 256 * chord / LEAF_LAYERS, index
            met[count, 2], met[count, 3], met[count, 4] = 0.7 * d[0], 0.7 * d[1], 0.7 * d[2]
            met[count, 5] = min(1.0, 0.15 + (key >> 16 & 255) / 256)
            count += 1
    return count
