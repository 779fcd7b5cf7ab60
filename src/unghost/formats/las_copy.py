"""A LAS file again, under a mask, with its header and records."""

import shutil
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

import laspy
import lazrs
from laspy.header import Version
from laspy.vlrs.vlrlist import VLRList

from unghost.compute import Array
from unghost.formats.point_file import Edit
from unghost.formats.records import kept, with_marks

EVLR_HEADER, EVLR_LENGTH_AT = 60, 20
MINOR_VERSION_AT, WAVEFORMS_AT = 25, 227  # in the header
EXTRA_BYTES, WAVEFORMS = ("LASF_Spec", 4), ("LASF_Spec", 65535)


def copy_las(source: Path, original: Any, chunks: Iterator[Array], path: Path, edit: Edit) -> None:
    header, start = _header(original, edit), 0
    evlrs = VLRList(record for record in original.evlrs or () if record.user_id != "copc")
    try:
        with (
            path.open("w+b") as file,
            laspy.LasWriter(file, header, path.suffix.lower() == ".laz", closefd=False) as writer,
        ):
            for chunk in chunks:
                rows, start = slice(start, start + len(chunk)), start + len(chunk)
                records = with_marks(chunk, {name: values[rows] for name, values in edit.marks.items()})
                writer.write_points(
                    laspy.PackedPointRecord(
                        kept(records, edit.keep[rows]).view(header.point_format.dtype()), header.point_format
                    )
                )
            if evlrs:
                writer.write_evlrs(evlrs)
    except lazrs.LazrsError as error:
        raise OSError(str(error)) from error
    _patch(source, original, path, evlrs, writer.header.start_of_first_evlr)


def _header(original: Any, edit: Edit) -> Any:
    """COPC's index cannot hold once points move in the file. laspy would rewrite the entries of extra bytes."""
    header, new = deepcopy(original), [name for name in edit.marks if name not in original.point_format.dimension_names]
    header._version = max(header.version, Version(1, 1))  # It writes no 1.0, whose layout is the same.
    if new:
        header.add_extra_dims([laspy.ExtraBytesParams(name, edit.marks[name].dtype) for name in new])
    entries = b"".join(record.record_data_bytes() for record in original.vlrs if _is(record, EXTRA_BYTES))
    header.vlrs[:] = [
        laspy.VLR(*EXTRA_BYTES, record.description, entries + record.record_data_bytes()[len(entries) :])
        if _is(record, EXTRA_BYTES)
        else record
        for record in header.vlrs
        if record.user_id != "copc"
    ]
    return header


def _is(record: Any, kind: tuple[str, int]) -> bool:
    return (record.user_id, record.record_id) == kind


def _patch(source: Path, original: Any, path: Path, evlrs: list[Any], first_evlr: int) -> None:
    """Put back the version, and the waveform packets, which follow the points and so have moved."""
    with path.open("r+b") as file:
        file.seek(MINOR_VERSION_AT)
        file.write(bytes([original.version.minor]))
        old = original.start_of_waveform_data_packet_record
        if not 0 < old < source.stat().st_size:
            return
        if any(_is(record, WAVEFORMS) for record in evlrs):
            before = evlrs[: [_is(record, WAVEFORMS) for record in evlrs].index(True)]
            new = first_evlr + sum(EVLR_HEADER + len(record.record_data_bytes()) for record in before)
        else:
            new = file.seek(0, 2)
            with source.open("rb") as packets:
                packets.seek(old)
                shutil.copyfileobj(packets, file)
        file.seek(WAVEFORMS_AT)
        file.write(new.to_bytes(8, "little"))
