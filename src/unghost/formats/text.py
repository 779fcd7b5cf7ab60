"""Delimited text, and PTS, which is the same with a count above each station's rows."""

import re
from collections.abc import Iterator
from itertools import compress, islice, pairwise
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats import lines
from unghost.formats.arrays import unnamed_columns
from unghost.formats.dialect import is_row, sniff
from unghost.formats.point_file import Edit, Part, RecordFile, check_count
from unghost.formats.records import Fields, intensity_of, xyz_of
from unghost.formats.units import UNITS

SNIFFED = 300
WORDS = "U1"  # A column of words is only stepped over.


class TextFile(RecordFile):
    kind = "text"
    suffixes: tuple[str, ...] = (".csv", ".txt", ".xyz", ".asc", ".tsv")

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with lines.open_text(path) as file:
            self.dialect = dialect = sniff([file.readline(1 << 16) for _ in range(SNIFFED)])
        kind = [(f"column{k + 1}", np.float64 if number else WORDS) for k, number in enumerate(dialect.numeric)]
        blocks, masks = [], list[Array]()
        with lines.open_text(path) as file:
            while block := list(islice(file, lines.BLOCK)):
                start = len(masks) * lines.BLOCK
                masks.append(self._find_rows(block, start))
                blocks.append(
                    self._parse(list(compress(block, masks[-1].tolist())), kind, start + np.flatnonzero(masks[-1]) + 1)
                )
        self.is_row, records = np.concatenate(masks), np.concatenate(blocks)
        self.columns = self._name(records)
        self.hold(records.view([(name, column[1]) for name, column in zip(self.columns, kind, strict=True)]))
        self.holds_marks, self.unnamed = dialect.heading is not None, dialect.heading is None
        self.units = np.full(3, UNITS[dialect.unit]) if dialect.unit else None

    def _find_rows(self, block: list[str], start: int) -> Array:
        rows = np.fromiter(map(is_row, block), np.bool_, len(block))
        rows[: max(0, self.dialect.first_row - start)] = False
        return rows

    def _parse(self, rows: list[str], kind: object, numbers: Array) -> Array:
        delimiter = self.dialect.delimiter
        rows[:1] = [row.lstrip("\ufeff") for row in rows[:1]]
        if self.dialect.decimal_comma and delimiter == ",":
            rows = [re.sub(r'"\s*([-+]?\d*),(\d+(?:[eE][-+]?\d+)?)\s*"', r"\1.\2", row) for row in rows]
        elif self.dialect.decimal_comma:
            rows = [row.replace(",", ".") for row in rows]
        try:
            return lines.parse_rows(rows, kind, numbers.__getitem__, delimiter)
        except InputError:
            if delimiter is None:
                raise
        # Spreadsheets and data frames leave a missing number's cell empty.
        empty = re.compile("(?:^|(?<={0})) *(?={0}|\r|$)(?<![\r\n])".format(re.escape(delimiter)))
        return lines.parse_rows(
            [empty.sub("nan", row.rstrip("\r\n")) for row in rows], kind, numbers.__getitem__, delimiter
        )

    def _name(self, records: Array) -> list[str]:
        dialect, names = self.dialect, list(records.dtype.names or ())
        if dialect.names:
            for k, name in enumerate(dialect.names):
                names[k] = (
                    name
                    if name and name.lower() not in ("x", "y", "z", *map(str.lower, dialect.names[:k]))
                    else names[k]
                )
            given = dict(zip(dialect.axes, "xyz", strict=True))
        else:
            numbers = [k for k, number in enumerate(dialect.numeric) if number]
            first = records[names[numbers[0]]]
            counted = bool(
                len(numbers) > 3 and len(first) > 2 and (first == np.rint(first)).all() and (np.diff(first) > 0).all()
            )
            given = dict(zip(numbers[counted:], unnamed_columns(len(numbers) - counted), strict=False))
        return [given.get(k, name) for k, name in enumerate(names)]

    def fields(self) -> Fields:
        return {name: values for name, values in super().fields().items() if values.dtype.kind == "f"}

    def extras(self) -> list[str]:
        return [
            f"the words in {name}"
            for name, number in zip(self.columns, self.dialect.numeric, strict=True)
            if not number
        ]

    def _other_lines(self, edit: Edit) -> dict[int, str]:
        """Lines that are not rows and must change, by number."""
        return {}

    def write(self, path: Path, edit: Edit) -> None:
        written, done, changed = np.ones(len(self.is_row), np.bool_), 0, self._other_lines(edit)
        written[self.is_row] = edit.keep
        with lines.open_text(self.path) as source, lines.open_text(path, "w") as file:
            for start in range(0, len(written), lines.BLOCK):
                block = list(islice(source, lines.BLOCK))
                rows = np.flatnonzero(self.is_row[start : start + lines.BLOCK]).tolist()
                if edit.marks and rows:
                    self._mark(block, rows, edit.marks, done)
                for number in (number for number in changed if start <= number < start + len(block)):
                    block[number - start] = changed[number]
                file.writelines(compress(block, written[start : start + lines.BLOCK].tolist()))
                done += len(rows)

    def _mark(self, block: list[str], rows: list[int], marks: Fields, done: int) -> None:
        """Add the marks to a block's rows, and in the first block, their names to the heading."""
        dialect, old = self.dialect, [k for k, name in enumerate(self.columns) if name in marks]
        delimiter = dialect.delimiter or ("\t" if "\t" in block[rows[0]] else " ")
        point = "," if dialect.decimal_comma and delimiter != "," else "."
        bare = lines.without([block[k] for k in rows], old, dialect.delimiter)
        for k, row in zip(rows, lines.appended(bare, marks, done, delimiter, point), strict=True):
            block[k] = row
        if done == 0 and dialect.heading is not None:
            heading = block[dialect.heading]
            opening = heading[: len(heading) - len(heading.lstrip("\ufeff#/% "))]
            names = [f'"{name}"' if delimiter in name else name for name in dialect.names if name not in marks]
            block[dialect.heading] = opening + delimiter.join([*names, *marks]) + lines.ending(heading)


class PtsFile(TextFile):
    kind, suffixes = "PTS", (".pts",)

    def __init__(self, path: Path) -> None:
        self.counts: dict[int, str] = {}
        super().__init__(path)
        firsts = np.cumsum(self.is_row)[list(self.counts)].tolist()
        self.blocks = [slice(*ends) for ends in pairwise([*firsts, self.count])]
        for line, block in zip(self.counts.values(), self.blocks, strict=True):
            check_count(block.stop - block.start, int(line.lstrip("\ufeff")))

    def _find_rows(self, block: list[str], start: int) -> Array:
        rows = super()._find_rows(block, start)
        for k in (k for k, line in enumerate(block) if line.strip("\ufeff \t\r\n").isdecimal()):
            self.counts[start + k], rows[k] = block[k], False
        return rows

    def parts(self) -> Iterator[Part]:
        if len(self.blocks) < 2 or self.blocks[0].start:
            yield from super().parts()
            return
        intensity = intensity_of(self.fields())
        for number, rows in enumerate(self.blocks, 1):
            yield Part(rows, xyz_of(self.records[rows]), None if intensity is None else intensity[rows], str(number))

    def _other_lines(self, edit: Edit) -> dict[int, str]:
        counted = zip(self.counts.items(), self.blocks, strict=True)
        # Rows beyond the count are kept or dropped like the rest, and stay uncounted, as other readers ignore them.
        left = {number: edit.keep[rows][: int(line.lstrip("\ufeff"))] for (number, line), rows in counted}
        return {
            number: f"{keep.sum()}{lines.ending(self.counts[number])}"
            for number, keep in left.items()
            if not keep.all()
        }
