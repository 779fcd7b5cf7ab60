"""One front door for point files. A format's library is imported only when that format is used."""

import csv
import struct
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tokenize import TokenError

from numpy.lib import format as npy

from unghost.compute import Array
from unghost.errors import InputError, UsageError, about
from unghost.extras import require_extra
from unghost.formats.atomic import whole_files
from unghost.formats.point_file import PointFile

SUFFIXES = (".ply", ".pcd", ".las", ".laz")  # Any points can be written as these.
CUBE_SUFFIXES = (".b2", ".b2nd", ".npy", ".npz")
BAG_SUFFIXES, BAG_METADATA = (".bag", ".mcap", ".db3"), "metadata.yaml"
READERS = {
    ".ply": "ply.PlyFile",
    ".pcd": "pcd.PcdFile",
    ".las": "las.LasFile",
    ".laz": "las.LasFile",
    ".e57": "e57.E57File",
    ".ptx": "ptx.PtxFile",
    ".pts": "text.PtsFile",
    ".npy": "arrays.NpyFile",
    ".bin": "arrays.BinFile",
} | dict.fromkeys((".csv", ".txt", ".xyz", ".asc", ".tsv"), "text.TextFile")
DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    EOFError,
    OverflowError,
    RuntimeError,
    StopIteration,
    TokenError,
    struct.error,
    csv.Error,
)
LIBRARY_ERRORS = (
    "laspy",
    "lazrs",
    "pyo3_runtime",
    "rosbags",
    "mcap",
    "sqlite3",
    "zstd",
    "zstandard",
)  # by module, so that none need be imported to catch its errors


def is_bag(path: Path) -> bool:
    return (path / BAG_METADATA).is_file() if path.is_dir() else path.suffix.lower() in BAG_SUFFIXES


def is_cube(path: Path) -> bool:
    """A 3D `.npy` is a cube and a 2D one points. One that cannot be read is left to the reader of cubes to explain."""
    if path.suffix.lower() != ".npy":
        return path.suffix.lower() in CUBE_SUFFIXES
    try:
        array = npy.open_memmap(path, "r")
    except (OSError, *DAMAGE):
        return True
    return array.ndim != 2 and not array.dtype.names


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Name the file in whatever is found wrong with it."""
    with parsing(path), about(path):
        yield


@contextmanager
def parsing(path: Path) -> Iterator[None]:
    """Turn whatever a library makes of a damaged file into an error that names it."""
    try:
        yield
    except BaseException as error:
        if isinstance(error, DAMAGE) or type(error).__module__.partition(".")[0] in LIBRARY_ERRORS:
            detail = str(error).partition("\n")[0][:200] or "it ends early"
            raise InputError(
                f"{path}: the file is cut short, damaged, or not a {path.suffix or 'bag'} file ({detail})."
            ) from error
        raise


def open_points(path: Path) -> PointFile:
    suffix = path.suffix.lower()
    with reading(path):
        if path.is_dir():
            raise InputError("this is a folder. Name a file in it.")
        size = path.stat().st_size
        if suffix not in READERS:
            raise InputError(
                f"this is not a point cloud ({' '.join(READERS)}), a bag ({' '.join(BAG_SUFFIXES)}) "
                f"or a waveform file ({' '.join(CUBE_SUFFIXES)})."
            )
        if size == 0:
            raise InputError("the file is empty.")
        if suffix == ".e57":
            require_extra("e57")
        module, name = READERS[suffix].split(".")
        file: PointFile = getattr(import_module(f"unghost.formats.{module}"), name)(path)
        return file


def check_cloud_path(path: Path, source: Path | None = None) -> None:
    """Points can be written in their source's own format, or as any of SUFFIXES."""
    if source and is_bag(source):
        if not source.is_dir() and path.suffix.lower() != source.suffix.lower():
            raise UsageError(
                f"cannot write {path}: a bag stays a bag, so the name must end in {source.suffix.lower()}."
            )
        return
    if (
        source
        and source.suffix.lower() == path.suffix.lower()
        and path.suffix.lower() not in (*READERS, *CUBE_SUFFIXES)
    ):
        return  # It is the input that is at fault, and reading it will say so.
    own = READERS.get(source.suffix.lower()) if source and not is_cube(source) else None
    allowed = dict.fromkeys([*(suffix for suffix, reader in READERS.items() if reader == own), *SUFFIXES])
    if path.suffix.lower() not in allowed:
        raise UsageError(f"cannot write {path}: the name of this point cloud must end in {', '.join(allowed)}.")


def write_clouds(clouds: Mapping[Path, Array]) -> None:
    """Write each little-endian record array in the format that its path names: all of them, or none."""
    with whole_files(*clouds) as drafts:
        for draft, (path, records) in zip(drafts, clouds.items(), strict=True):
            check_cloud_path(path)
            draft.write_bytes(encode(records, path.suffix.lower()))


def encode(records: Array, suffix: str, origin: Sequence[float] = (0, 0, 0), round_intensity: bool = True) -> bytes:
    if suffix == ".ply":
        from unghost.formats import ply

        return ply.encode(records)
    if suffix == ".pcd":
        from unghost.formats import pcd

        return pcd.encode(records, origin)
    from unghost.formats import las_export

    return las_export.encode(records, suffix == ".laz", round_intensity)
