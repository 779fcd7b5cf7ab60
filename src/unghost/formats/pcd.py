"""PCD: text, binary or compressed."""

import struct
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import lzf
import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats import lines
from unghost.formats.point_file import Edit, RecordFile, check_count, check_size, read_records
from unghost.formats.records import Fields, blanked, kept, no_return, with_marks  # fmt: skip

PADDING = "_"
MOST_EXPANSION = 100  # LZF cannot shrink anything further.


def encode(records: Array, origin: Sequence[float] = (0, 0, 0)) -> bytes:
    header = {
        "VERSION": ["0.7"],
        **_layout(records.dtype, records.dtype.names or ()),
        "WIDTH": [len(records)],
        "HEIGHT": [1],
        "VIEWPOINT": [*origin, 1, 0, 0, 0],
        "POINTS": [len(records)],
        "DATA": ["binary"],
    }
    return lines.encoded([_line(key, values) + "\n" for key, values in header.items()]) + records.tobytes()


def _line(key: str, values: Sequence[object]) -> str:
    return " ".join(map(str, (key, *values)))


def _layout(kind: np.dtype, names: Sequence[str]) -> dict[str, Sequence[object]]:
    return {
        "FIELDS": [name.partition(" ")[0] for name in names],
        "SIZE": [kind[name].base.itemsize for name in names],
        "TYPE": [kind[name].base.kind.upper() for name in names],
        "COUNT": [int(np.prod(kind[name].shape)) for name in names],
    }


class PcdFile(RecordFile):
    kind, suffixes = "PCD", (".pcd",)

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.header, start = lines.read_header(path, "DATA")
        entries = {words[0].upper(): words[1:] for words in map(str.split, self.header) if words}
        if not {"FIELDS", "SIZE", "TYPE"} <= entries.keys():
            raise InputError("its header lacks FIELDS, SIZE or TYPE, so it is not PCD.")
        self.encoding, self.declared = "".join(entries["DATA"]).lower(), _dtype(entries)
        width, height = (int(entries.get(key, ["1"])[0]) for key in ("WIDTH", "HEIGHT"))
        count = int(entries["POINTS"][0]) if "POINTS" in entries else width * height
        self.grid = (width, height) if min(width, height) > 1 and width * height == count else None
        viewpoint = np.array(entries.get("VIEWPOINT", [0, 0, 0])[:3], np.float64).reshape(3)
        self.origin, self.poses = (viewpoint, 1) if viewpoint.any() else (None, 0)
        if self.encoding == "ascii":
            with lines.open_text(path) as file:
                self.hold(
                    lines.read_rows(islice(file, len(self.header), None), count, self.declared, len(self.header) + 1)
                )
        elif self.encoding == "binary":
            self.hold(read_records(path, start, self.declared, count))
        elif self.encoding == "binary_compressed":
            self.hold(_decompress(path.read_bytes()[start:], self.declared, count))
        else:
            raise InputError(f"its DATA is {self.encoding!r}, and not ascii, binary or binary_compressed.")

    def fields(self) -> Fields:
        named = {name: values for name, values in super().fields().items() if name.partition(" ")[0] != PADDING}
        return {name: values.astype(self.declared[name].base, copy=False) for name, values in named.items()}

    def extras(self) -> list[str]:
        return ["the grid"] * (self.grid is not None)

    def write(self, path: Path, edit: Edit) -> None:
        whole = self.grid is not None and edit.whole_grid
        count = self.count if whole else int(edit.keep.sum())
        if self.encoding == "ascii":
            self._write_text(path, edit, count, whole)
            return
        records = with_marks(self.records, edit.marks)
        records = blanked(records, edit.keep, self.axes) if whole else kept(records, edit.keep)
        with path.open("wb") as file:
            file.write(lines.encoded(self._header(records.dtype, records.dtype.names or (), count)))
            file.write(records.data if self.encoding == "binary" else _compress(records))

    def _write_text(self, path: Path, edit: Edit, count: int, whole: bool) -> None:
        names, blank = self.declared.names or (), f"{no_return(self.records, self.axes):g}"
        columns = dict(
            zip(
                names,
                np.cumsum([0, *(np.prod(self.declared[name].shape, dtype=int) for name in names)]).tolist(),
                strict=False,
            )
        )

        def change(rows: Sequence[str], start: int) -> Sequence[str]:
            rows = list(rows)
            for k in np.flatnonzero(~edit.keep[start : start + len(rows)]) if whole else ():
                cells = rows[k].split()
                for axis in self.axes:
                    cells[columns[axis]] = blank
                rows[k] = " ".join(cells) + lines.ending(rows[k])
            return lines.appended(
                lines.without(rows, [columns[name] for name in names if name in edit.marks]), edit.marks, start
            )

        kind = with_marks(np.zeros(0, self.declared), {name: values[:0] for name, values in edit.marks.items()}).dtype
        with lines.open_text(self.path) as source, lines.open_text(path, "w") as file:
            file.writelines(
                self._header(kind, [*(name for name in names if name not in edit.marks), *edit.marks], count)
            )
            lines.copy_rows(islice(source, len(self.header), None), file, edit.keep | whole, change)

    def _header(self, kind: np.dtype, names: Sequence[str], count: int) -> list[str]:
        changes = {} if tuple(names) == self.declared.names else _layout(kind, names)
        if count != self.count:
            changes |= {"WIDTH": [count], "HEIGHT": [1], "POINTS": [count]}
        keys = ((line.split() or [""])[0].upper() for line in self.header)
        return [
            _line(key, changes[key]) + lines.ending(line) if key in changes else line
            for key, line in zip(keys, self.header, strict=True)
        ]


def _dtype(entries: dict[str, list[str]]) -> np.dtype:
    """A name that comes again, as padding does, gets a space and its number."""
    names = entries["FIELDS"]
    columns = zip(names, entries["TYPE"], entries["SIZE"], entries.get("COUNT", ["1"] * len(names)), strict=True)
    return np.dtype(
        [
            (
                f"{name} {k}" if name in names[:k] else name,
                f"<{kind.lower()}{size}",
                () if count == "1" else (int(count),),
            )
            for k, (name, kind, size, count) in enumerate(columns)
        ]
    )


def _decompress(data: bytes, kind: np.dtype, count: int) -> Array:
    """Compressed points are stored field by field."""
    check_size(count)
    if not count:
        return np.zeros(0, kind)
    packed, size = struct.unpack_from("<II", data)
    if len(data) < 8 + packed or size > MOST_EXPANSION * packed:
        raise EOFError
    check_count(size // kind.itemsize, count)
    raw, records, start = lzf.decompress(data[8 : 8 + packed], size), np.empty(count, kind), 0
    for name in kind.names or ():
        records[name] = np.frombuffer(raw, kind[name], count, start)
        start += kind[name].itemsize * count
    return records


def _compress(records: Array) -> bytes:
    raw = b"".join(records[name].tobytes() for name in records.dtype.names or ())
    packed = lzf.compress(raw, len(raw) + len(raw) // 16 + 64) if raw else b""
    return struct.pack("<II", len(packed), len(raw)) + packed
