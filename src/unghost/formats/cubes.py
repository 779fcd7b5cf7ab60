"""Waveform cubes: `.b2`, `.b2nd`, `.npy` and `.npz`. A cube's shape is checked before it is decoded."""

import math
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import IO

import blosc2
import numpy as np
from numpy.lib import format as npy

from unghost.compute import Array, available_cores
from unghost.errors import InputError, about
from unghost.formats.atomic import whole_files
from unghost.formats.settings_file import SensorLike, load_sensor
from unghost.waveform.counts import check_dtype
from unghost.waveform.sensor import Sensor

DAMAGE = (ValueError, TypeError, EOFError, RuntimeError, TokenError, zipfile.BadZipFile, zlib.error)
COUNT_NAMES = ("counts", "cube", "data", "voxel", "waveforms")


def read_cube(path: str | Path, *, sensor: SensorLike | None = None, threads: int | None = None) -> Array:
    """The cube as stored, for `Cleaner.label_waveforms` with the same sensor. Errors name the file."""
    path, sensor = Path(path), load_sensor(sensor)
    with about(path):
        if path.is_dir():
            raise InputError("this is a folder. Name the frames in it.")
        size, suffix = path.stat().st_size, path.suffix.lower()
        if suffix not in READERS:
            raise InputError(f"this is not a waveform file; those end in {', '.join(READERS)}.")
        if size == 0:
            raise InputError("the file is empty.")
        with _decoding(suffix):
            return READERS[suffix](path, sensor, threads or available_cores())


@contextmanager
def _decoding(suffix: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise InputError(f"the file is cut short, damaged, or not a {suffix} file.") from error


def decode_b2(content: bytes, sensor: Sensor, threads: int | None) -> Array:
    with _decoding(".b2"):
        return _decode_blosc(content, sensor, threads or available_cores())


def write_b2(path: Path, cube: Array) -> None:
    with whole_files(path) as (draft,):
        draft.write_bytes(blosc2.pack_array2(np.ascontiguousarray(cube), cparams={"clevel": 1}))


def _read_blosc(path: Path, sensor: Sensor, threads: int) -> Array:
    return _decode_blosc(path.read_bytes(), sensor, threads)


def _decode_blosc(frame: bytes, sensor: Sensor, threads: int) -> Array:
    # Not `blosc2.open`, which follows whatever a file says: stored expressions, and proxies of remote arrays.
    chunks = blosc2.schunk_from_cframe(frame, copy=False)
    if "b2nd" in chunks.meta:
        array = blosc2.ndarray_from_cframe(frame, copy=False)
        _check(array.shape, array.dtype, sensor)
        array.schunk.dparams = blosc2.DParams(nthreads=threads)
        return np.asarray(array[...])
    if "__pack_tensor__" not in chunks.vlmeta:
        raise InputError("this Blosc2 file holds no array. Save cubes with blosc2.pack_array2.")
    _, shape, dtype = chunks.vlmeta["__pack_tensor__"]
    _check(tuple(shape), np.dtype(dtype), sensor)
    if chunks.nbytes != math.prod(shape) * np.dtype(dtype).itemsize:
        raise EOFError
    cube = np.empty(shape, dtype)
    chunks.dparams = blosc2.DParams(nthreads=threads)
    chunks.get_slice(out=cube)
    return cube


def _read_npy(path: Path, sensor: Sensor, threads: int) -> Array:
    with path.open("rb") as file:
        _check(*_header(file), sensor)
    return np.asarray(np.load(path, mmap_mode="r"))


def _read_npz(path: Path, sensor: Sensor, threads: int) -> Array:
    with zipfile.ZipFile(path) as archive:
        headers = {name: _header(archive.open(name)) for name in archive.namelist() if name.endswith(".npy")}
        cubes = [name for name, (shape, _) in headers.items() if len(shape) == 3]
        chosen = cubes if len(cubes) == 1 else [name for name in cubes if Path(name).stem.lower() in COUNT_NAMES]
        if len(chosen) != 1:
            held = ", ".join(f"{Path(name).stem} {shape}" for name, (shape, _) in headers.items()) or "nothing"
            raise InputError(f"it must hold one 3D array, or one named 'counts', but it holds {held}.")
        _check(*headers[chosen[0]], sensor)
        return npy.read_array(archive.open(chosen[0]))


def _header(file: IO[bytes]) -> tuple[tuple[int, ...], np.dtype]:
    read = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
    shape, _, dtype = read(file)
    return shape, dtype


def _check(shape: tuple[int, ...], dtype: np.dtype, sensor: Sensor) -> None:
    sensor.check_shape(shape)
    check_dtype(dtype)


READERS: dict[str, Callable[[Path, Sensor, int], Array]] = {
    ".b2": _read_blosc,
    ".b2nd": _read_blosc,
    ".npy": _read_npy,
    ".npz": _read_npz,
}
