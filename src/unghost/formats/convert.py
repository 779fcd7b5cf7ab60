"""A file's points in another format, and an account of what that cannot keep."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.formats.clouds import encode
from unghost.formats.point_file import Edit, PointFile
from unghost.formats.records import as_records, kept

EXACT_INTEGERS = 2**53


def convert(file: PointFile, path: Path, edit: Edit, origins: Sequence[Array | None]) -> list[str]:
    """Write PLY, PCD, LAS or LAZ, and return what was lost. `origins` has one entry for each station."""
    suffix, lost, keep = path.suffix.lower(), file.extras(), edit.keep
    xyz: Array = np.empty((file.count, 3))
    stations = np.zeros(file.count, np.uint16)
    for number, part in enumerate(file.parts(), 1):
        xyz[part.rows], stations[part.rows] = part.xyz, number
    with np.errstate(over="ignore"):
        single = xyz.astype(np.float32)
    xyz = single if np.array_equal(single, xyz, equal_nan=True) else xyz
    fields = dict(zip("xyz", xyz.T, strict=True)) | {
        re.sub(r"[^!-~]+", "_", name): values for name, values in file.fields().items()
    }
    if stations.max(initial=0) > 1:
        fields = {**fields, "point_source_id": fields.get("point_source_id", stations)}
    fields = _plain(fields | dict(edit.marks), suffix, lost)
    origin = origins[0] if len(origins) == 1 and suffix == ".pcd" else None
    if origin is None and file.poses:
        lost.append("the stored scanner positions")
    if suffix in (".las", ".laz"):
        missing = keep & ~np.isfinite(xyz).all(axis=1)
        lost += [
            "coordinates finer than 0.0001",
            *[f"{missing.sum():,} points with no coordinates"] * bool(missing.any()),
        ]
        keep = keep & ~missing
    path.write_bytes(
        encode(
            kept(as_records(fields), keep),
            suffix,
            (0, 0, 0) if origin is None else origin.tolist(),
            round_intensity=False,
        )
    )
    return lost


def _plain(fields: dict[str, Array], suffix: str, lost: list[str]) -> dict[str, Array]:
    """Only PCD has fields of several numbers, and PLY has no 64-bit integers."""
    plain = {}
    for name, values in fields.items():
        values = values.astype({"b1": np.uint8, "f2": np.float32}.get(values.dtype.str[1:], values.dtype), copy=False)
        if values.dtype.kind not in "iuf":
            lost.append(f"the field {name}")
            continue
        if suffix == ".ply" and values.dtype.kind != "f" and values.itemsize == 8:
            values = values.astype(np.float64)
            lost += [f"the last digits of {name}"] * bool((np.abs(values) > EXACT_INTEGERS).any())
        if values.ndim == 1 or (suffix == ".pcd" and values.ndim == 2):
            plain[name] = values
        else:
            plain |= {
                f"{name}_{k}": column
                for k, column in enumerate(values.reshape(len(values), int(np.prod(values.shape[1:]))).T)
            }
    return plain
