"""From a caller's arrays, in any frame and unit, to a scan model's labels."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Array, Workers
from unghost.errors import InputError, UsageError
from unghost.formats.point_file import check_size
from unghost.formats.units import UNITS
from unghost.runtime.loading import ScanModel
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints, usable_points
from unghost.scan.viewpoint import LEAST_POINTS


def as_points(xyz: ArrayLike) -> Array:
    points = _numbers(xyz, "points")
    points = points.reshape(0, 3) if points.shape == (0,) else points
    if points.ndim != 2 or points.shape[1] != 3:
        raise InputError(f"points must have the shape (N, 3), not {points.shape}.")
    check_size(len(points))
    return points


def copy_cloud(cloud: Any) -> tuple[Array, Array | None]:
    """From xyz, or from a pair of xyz and intensity."""
    paired = isinstance(cloud, tuple) and len(cloud) == 2 and _numbers(cloud[0], "points").ndim == 2
    xyz, intensity = cloud if paired else (cloud, None)
    return as_points(xyz).copy(), None if intensity is None else _numbers(intensity, "intensity").copy()


def as_origin(origin: ArrayLike) -> Array:
    position = _numbers(origin, "an origin").astype(np.float64)
    if position.shape != (3,) or not np.isfinite(position).all():
        raise UsageError(f"an origin is three finite numbers, not {position.tolist()}.")
    return position


def as_metres(units: str) -> Array:
    if units not in UNITS:
        raise UsageError(f"units must be one of {', '.join(UNITS)}, not {units!r}.")
    return np.full(3, UNITS[units])


def _numbers(values: ArrayLike, what: str) -> Array:
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise InputError(f"{what} must be an array of numbers: {error}") from error
    if array.dtype.kind not in "biuf":
        raise InputError(f"{what} must be numbers, not {array.dtype}.")
    return array


def _all_in_one_place(xyz: Array) -> bool:
    return bool((xyz[-1] == xyz[0]).all() and (xyz == xyz[0]).all())


def finite_intensity(intensity: Array) -> Array:
    """As float32. Where it is missing, it is the dimmest."""
    with np.errstate(over="ignore"):
        single = intensity.astype(np.float32)
    finite = np.isfinite(single)
    return single if finite.all() else np.where(finite, single, single.min(where=finite, initial=0))


def label(
    model: ScanModel,
    xyz: Array,
    intensity: ArrayLike | None,
    origin: Array,
    axes: Array,
    known: Sequence[Pane],
    workers: Workers,
) -> tuple[LabelledPoints, int]:
    """The labels, and how many points could be judged. The model sees (xyz - origin) @ axes, which must be metres."""
    given = None if intensity is None else _numbers(intensity, "intensity")
    if given is not None and given.shape not in ((len(xyz),), (len(xyz), 1)):
        raise InputError(
            f"intensity must have one value for each of the {len(xyz):,} points, not the shape {given.shape}."
        )
    local, usable = usable_points(xyz, origin, axes, workers)
    is_ghost, probability = np.zeros(len(xyz), np.bool_), np.zeros(len(xyz), np.float32)
    if len(local) < LEAST_POINTS or _all_in_one_place(local):
        return LabelledPoints(is_ghost, probability, ()), len(local)
    rows = slice(None) if len(local) == len(xyz) else usable
    brightness = None if given is None else finite_intensity(given.reshape(-1)[rows])
    found = model(local, brightness, [pane.within(origin, axes) for pane in known])
    is_ghost[rows], probability[rows] = found.is_ghost, found.ghost_probability
    return LabelledPoints(
        is_ghost, probability, tuple(pane.within(-origin @ axes, np.linalg.inv(axes)) for pane in found.panes)
    ), len(local)
