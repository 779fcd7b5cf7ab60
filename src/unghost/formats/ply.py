"""PLY: text, or binary in either byte order."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats import lines
from unghost.formats.ply_elements import INDEX_NAMES, Element, rewrite_binary, rewrite_text, skip_binary
from unghost.formats.point_file import Edit, RecordFile, read_records
from unghost.formats.records import Fields, kept, with_marks

NAMES = {
    "i1": "char",
    "u1": "uchar",
    "i2": "short",
    "u2": "ushort",
    "i4": "int",
    "u4": "uint",
    "f4": "float",
    "f8": "double",
}
TYPES = {name: code for code, name in NAMES.items()} | {np.dtype(code).name: code for code in (*NAMES, "i8", "u8")}
ORDERS = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}


def encode(records: Array) -> bytes:
    properties = "".join(f"property {NAMES[kind[1:]]} {name}\n" for name, kind, *_ in records.dtype.descr)
    header = f"ply\nformat binary_little_endian 1.0\nelement vertex {len(records)}\n{properties}end_header\n"
    return lines.encoded([header]) + records.tobytes()


class PlyFile(RecordFile):
    kind, suffixes = "PLY", (".ply",)

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.header, self.start = lines.read_header(path, "end_header")
        self.order, self.elements = _parse(self.header)
        self.at = next((k for k, element in enumerate(self.elements) if element.name == "vertex"), -1)
        if self.at < 0 or any(counter for _, _, counter in self.elements[self.at].properties):
            raise InputError("it has no vertex element of plain numbers.")
        vertex, before = self.elements[self.at], self.elements[: self.at]
        self.declared = np.dtype([(name, kind) for name, kind, _ in vertex.properties])
        if self.order == "=":
            with lines.open_text(path) as file:
                rows = filter(str.strip, islice(file, len(self.header), None))
                skipped = sum(len(block) for element in before for block in lines.row_blocks(rows, element.count))
                self.hold(lines.read_rows(rows, vertex.count, self.declared, len(self.header) + skipped + 1))
        else:
            self.before = path.read_bytes()[self.start :] if before else b""
            self.before = self.before[: skip_binary(self.before, before)]
            self.hold(read_records(path, self.start + len(self.before), self.declared, vertex.count))

    def fields(self) -> Fields:
        return {name: values.astype(self.declared[name], copy=False) for name, values in super().fields().items()}

    def extras(self) -> list[str]:
        return [
            f"the {element.name} elements" for element in self.elements if element.name != "vertex" and element.count
        ]

    def write(self, path: Path, edit: Edit) -> None:
        # Faces and edges that lose a vertex go with it, and the others are renumbered.
        linked = any(name in INDEX_NAMES for element in self.elements for name, _, _ in element.properties)
        numbers = np.where(edit.keep, np.cumsum(edit.keep) - 1, -1) if linked and not edit.keep.all() else None
        (self._write_text if self.order == "=" else self._write_binary)(path, edit, numbers)

    def _write_binary(self, path: Path, edit: Edit, numbers: Array | None) -> None:
        with self.path.open("rb") as source:
            source.seek(self.start + len(self.before) + self.records.nbytes)
            before, first_counts = rewrite_binary(self.before, self.elements[: self.at], numbers)
            after, last_counts = rewrite_binary(source.read(), self.elements[self.at + 1 :], numbers)
        with path.open("wb") as file:
            file.write(
                lines.encoded(self._header([*first_counts, int(edit.keep.sum()), *last_counts], edit.marks, ()))
                + before
            )
            file.write(kept(with_marks(self.records, edit.marks, self.order), edit.keep).data)
            file.write(after)

    def _write_text(self, path: Path, edit: Edit, numbers: Array | None) -> None:
        others: dict[int, list[str]] = {}
        old = [k for k, name in enumerate(self.declared.names or ()) if name in edit.marks]
        with lines.open_text(self.path) as source:
            rows = islice(source, len(self.header), None)
            for k, element in enumerate(self.elements if len(self.elements) > 1 else ()):
                blocks = (block for block in lines.row_blocks(rows, element.count) if k != self.at)
                others[k] = rewrite_text([row for block in blocks for row in block], element, numbers)
        counts = [int(edit.keep.sum()) if k == self.at else len(others[k]) for k in range(len(self.elements))]
        with lines.open_text(self.path) as source, lines.open_text(path, "w") as file:
            file.writelines(self._header(counts, edit.marks, list(edit.marks)))
            file.writelines(row for k in range(self.at) for row in others[k])
            skipped = sum(element.count for element in self.elements[: self.at])
            rows = islice(filter(str.strip, islice(source, len(self.header), None)), skipped, None)
            lines.copy_rows(
                rows, file, edit.keep, lambda block, start: lines.appended(lines.without(block, old), edit.marks, start)
            )
            file.writelines(row for k in range(self.at + 1, len(counts)) for row in others[k])

    def _header(self, counts: Sequence[int], marks: Fields, moved: Sequence[str]) -> list[str]:
        """`moved` are marks that go to the end of a row even if the file has them."""
        header, end, vertex = list(self.header), lines.ending(self.header[0]), self.elements[self.at]
        for element, count in zip(self.elements, counts, strict=True):
            if count != element.count:
                header[element.lines[0]] = f"element {element.name} {count}{end}"
        for (name, _, _), number in zip(vertex.properties, vertex.lines[1:], strict=True):
            header[number] *= name not in moved
        for name, values in marks.items():
            if name in moved or name not in (self.declared.names or ()):
                header[vertex.lines[-1]] += f"property {NAMES[values.dtype.str[1:]]} {name}{end}"
        return header


def _parse(header: Sequence[str]) -> tuple[str, list[Element]]:
    order, elements = "", []
    for number, line in enumerate(header):
        try:
            match line.split():
                case ["format", encoding, *_]:
                    order = ORDERS[encoding]
                case ["element", name, count] if count.isdecimal():
                    elements.append(Element(name, int(count), [], [number]))
                case ["property", *kinds, name]:
                    counter = np.dtype(order + TYPES[kinds[1]]) if kinds[0] == "list" else None
                    elements[-1].properties.append((name, np.dtype(order + TYPES[kinds[-1]]), counter))
                    elements[-1].lines.append(number)
                case ["element", *_]:
                    raise KeyError
        except (KeyError, IndexError) as error:
            raise InputError(f"line {number + 1} of its header is not PLY: {line.strip()[:80]!r}.") from error
    if not order:
        raise InputError("its header has no format line, so it is not PLY.")
    return order, elements
