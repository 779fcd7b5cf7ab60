"""Points as lines of text. Lines are copied as they are, so that no digit changes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.point_file import check_count, check_size
from unghost.formats.records import Fields

BLOCK = 1 << 16
LONGEST_HEADER = 10_000  # lines


def open_text(path: Path, mode: str = "r") -> TextIO:
    """Bytes that are not UTF-8, in a title or a comment, pass through unchanged."""
    return path.open(mode, encoding="utf-8", errors="surrogateescape", newline="")  # type: ignore[return-value]


def read_header(path: Path, last: str) -> tuple[list[str], int]:
    """The lines up to the one whose first word is `last`, and their size in bytes."""
    lines: list[str] = []
    with open_text(path) as file:
        while (line := file.readline(1 << 16)) and len(lines) < LONGEST_HEADER:
            lines.append(line)
            if line.lower().split()[:1] == [last.lower()]:
                return lines, len(encoded(lines))
    raise InputError(f"its header has no {last} line: the file is cut short, or not what its name says.")


def encoded(lines: Sequence[str]) -> bytes:
    return "".join(lines).encode("utf-8", "surrogateescape")


def ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def parse_rows(
    rows: Sequence[str], kind: Any, line_number: Callable[[int], int], delimiter: str | None = None
) -> Array:
    """Records from rows that must each fill `kind`. An error names the first line that does not."""

    def parse(some: Sequence[str]) -> Array:
        return np.loadtxt(some, kind, comments=None, delimiter=delimiter, quotechar='"', ndmin=1)

    try:
        return parse(rows) if rows else np.zeros(0, kind)
    except ValueError as error:
        good, bad = 0, len(rows)
        while bad - good > 1:
            try:
                parse(rows[good : (good + bad) // 2])
                good = (good + bad) // 2
            except ValueError:
                bad = (good + bad) // 2
        columns = sum(max(1, int(np.prod(field[0].shape))) for field in (np.dtype(kind).fields or {}).values())
        raise InputError(
            f"line {line_number(good):,} is not a row of {columns} values: {rows[good].strip()[:80]!r}."
        ) from error


def row_blocks(lines: Iterator[str], count: int) -> Iterator[list[str]]:
    """The next `count` lines that are not blank."""
    check_size(count)
    rows, found = filter(str.strip, lines), 0
    while found < count:
        block = list(islice(rows, min(BLOCK, count - found)))
        if not block:
            check_count(found, count)
        found += len(block)
        yield block


def read_rows(lines: Iterator[str], count: int, kind: np.dtype, first_line: int) -> Array:
    """Rows of numbers that spaces part. Coordinates written as text may hold more digits than their declared type."""
    wide = [
        (name, field[0].base if field[0].base.itemsize == 8 else np.float64, field[0].shape)
        for name, field in (kind.fields or {}).items()
    ]
    blocks = [np.zeros(0, wide)]
    for number, block in enumerate(row_blocks(lines, count)):
        blocks.append(parse_rows(block, wide, (first_line + number * BLOCK).__add__))
    return np.concatenate(blocks)


def appended(rows: Sequence[str], marks: Fields, start: int, delimiter: str = " ", point: str = ".") -> Sequence[str]:
    """The rows with the marks from `start` on as further columns."""
    for values in marks.values():
        texts = (f"{value:.6g}".replace(".", point) for value in values[start : start + len(rows)].tolist())
        rows = [row.rstrip(" \r\n") + delimiter + text + ending(row) for row, text in zip(rows, texts, strict=True)]
    return rows


def without(rows: Sequence[str], columns: Sequence[int], delimiter: str | None = None) -> Sequence[str]:
    """For marks that a file already has, and that new ones replace."""
    if not columns:
        return rows
    cells = (row.rstrip("\r\n").split(delimiter) for row in rows)
    kept = ((delimiter or " ").join(cell for k, cell in enumerate(row) if k not in columns) for row in cells)
    return [text + ending(row) for text, row in zip(kept, rows, strict=True)]


def copy_rows(
    lines: Iterator[str], target: TextIO, keep: Array, change: Callable[[Sequence[str], int], Sequence[str]]
) -> None:
    """Copy the next len(keep) rows, under the mask. `change` gets each block and the number of its first row."""
    for number, block in enumerate(row_blocks(lines, len(keep))):
        target.writelines(compress(change(block, number * BLOCK), keep[number * BLOCK :][:BLOCK].tolist()))
