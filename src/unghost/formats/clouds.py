"""One front door for writing points. A format's library is imported only when that format is written."""

from collections.abc import Mapping
from pathlib import Path

from unghost.compute import Array
from unghost.errors import UsageError
from unghost.formats.atomic import whole_files

SUFFIXES = (".ply", ".pcd", ".las", ".laz")


def check_cloud_path(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise UsageError(f"cannot write {path}: a point cloud's name must end in {', '.join(SUFFIXES)}.")


def write_clouds(clouds: Mapping[Path, Array]) -> None:
    """Write each little-endian record array in the format that its path names: all of them, or none."""
    with whole_files(*clouds) as drafts:
        for draft, (path, records) in zip(drafts, clouds.items(), strict=True):
            check_cloud_path(path)
            draft.write_bytes(_encode(records, path.suffix.lower()))


def _encode(records: Array, suffix: str) -> bytes:
    if suffix == ".ply":
        from unghost.formats import ply

        return ply.encode(records)
    if suffix == ".pcd":
        from unghost.formats import pcd

        return pcd.encode(records)
    from unghost.formats import las

    return las.encode(records, compress=suffix == ".laz")
