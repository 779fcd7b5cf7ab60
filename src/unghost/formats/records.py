"""Points as structured arrays, changed without disturbing their bytes."""

from collections.abc import Mapping

import numpy as np

from unghost.compute import Array

INTENSITY_NAMES = ("intensity", "scalar_intensity", "reflectivity", "reflectance", "remission", "signal", "i")
Fields = Mapping[str, Array]


def xyz_of(records: Array, axes: tuple[str, ...] = ("x", "y", "z")) -> Array:
    xyz = np.empty((len(records), 3))
    for k, name in enumerate(axes):
        xyz[:, k] = records[name]
    return xyz


def intensity_of(fields: Fields) -> Array | None:
    numbers = {
        name.lower(): values for name, values in fields.items() if values.ndim == 1 and values.dtype.kind in "iuf"
    }
    return next((numbers[name] for name in INTENSITY_NAMES if name in numbers), None)


def as_records(fields: Fields) -> Array:
    """Packed and little-endian."""
    count = len(next(iter(fields.values())))
    records = np.empty(
        count, [(name, values.dtype.newbyteorder("<"), values.shape[1:]) for name, values in fields.items()]
    )
    for name, values in fields.items():
        records[name] = values
    return records


def as_bytes(records: Array) -> Array:
    return np.ascontiguousarray(records).view(np.uint8).reshape(len(records), records.dtype.itemsize)


def with_marks(records: Array, marks: Fields, order: str = "<") -> Array:
    """The records byte for byte, padding too, with each mark appended, or in place of the field of its name."""
    if not marks:
        return records
    layout = {name: kind[:2] for name, kind in (records.dtype.fields or {}).items()}
    size = records.dtype.itemsize
    for name, values in marks.items():
        if name not in layout:
            layout[name], size = (values.dtype.newbyteorder(order), size), size + values.itemsize  # type: ignore[arg-type]
    kinds, offsets = zip(*layout.values(), strict=True)
    marked = np.empty(
        len(records), np.dtype({"names": list(layout), "formats": kinds, "offsets": offsets, "itemsize": size})
    )
    as_bytes(marked)[:, : records.dtype.itemsize] = as_bytes(records)
    for name, values in marks.items():
        marked[name] = values
    return marked


def kept(records: Array, keep: Array) -> Array:
    """As raw bytes, which is faster than field by field, and keeps padding."""
    return records if keep.all() else as_bytes(records).compress(keep, axis=0).view(records.dtype).ravel()


def no_return(records: Array, axes: tuple[str, ...]) -> float:
    """What this grid's writer puts where a ray met nothing: zeros if it has those and no NaN, otherwise NaN."""
    x, y, z = (records[axis] for axis in axes)
    zeros = x.dtype.kind != "f" or (((x == 0) & (y == 0) & (z == 0)).any() and not np.isnan(x).any())
    return 0.0 if zeros else np.nan


def blanked(records: Array, keep: Array, axes: tuple[str, ...]) -> Array:
    copy, value = as_bytes(records).copy().view(records.dtype).ravel(), no_return(records, axes)
    for axis in axes:
        copy[axis][~keep] = value
    return copy
