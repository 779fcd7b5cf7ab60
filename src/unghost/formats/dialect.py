"""How a text file lays out its table. What cannot be told for sure is refused."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from unghost.errors import InputError
from unghost.formats.units import UNITS

NUMBER = re.compile(r"[-+]?((\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?|nan|inf(inity)?)", re.IGNORECASE | re.ASCII)
DIGITS = re.compile(r"\W*\d")
AXES = (
    ("x", "easting", "east", "e", "0"),
    ("y", "northing", "north", "n", "1"),
    ("z", "elevation", "elev", "height", "h", "alt", "altitude", "up", "2"),
)
HEADING = re.compile(
    r"(?:(?:field|points?|pos|position|coord|cartesian|location)[ ._:]?)?"
    r"([a-z]+|(?<=:)\d)"  # the name; ParaView writes Points:0
    r"(?:[ _]?(?:coord(?:inate)?s?|pos(?:ition)?))?"
    r"[ _]*[(\[]?([a-z-]+)?[)\]]?"  # the unit
)
ANGLES = {"lat", "lon", "long", "lng", "latitude", "longitude", "azimuth", "range", "theta", "phi"}
COMMENTS = ("#", "//", "%")


@dataclass(frozen=True)
class Dialect:
    delimiter: str | None  # None for any run of spaces and tabs
    decimal_comma: bool
    first_row: int
    heading: int | None  # the line that names the columns
    names: tuple[str, ...]  # empty if none does
    numeric: tuple[bool, ...]
    axes: tuple[int, ...]  # empty if the columns have no names
    unit: str | None

    def cells(self, line: str) -> list[str]:
        return cells(line, self.delimiter)


def is_row(line: str) -> bool:
    text = line.strip(' \t\r\n,;"\ufeff\x1a')
    return bool(text) and not text.startswith(COMMENTS)


def cells(line: str, delimiter: str | None) -> list[str]:
    line = line.lstrip("\ufeff").rstrip("\r\n")
    line = line if delimiter else line.replace("\t", " ").strip()
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter or " ", skipinitialspace=True), [])]


def _numbers(line: str, delimiter: str | None) -> int:
    found = cells(line, delimiter)
    parted_by_commas = delimiter is None and any(
        cell == "," or NUMBER.fullmatch(cell.removesuffix(",")) for cell in found if cell.endswith(",")
    )
    return 0 if parted_by_commas else sum(bool(NUMBER.fullmatch(cell)) for cell in found)


def _delimiter(line: str) -> str | None:
    """Empty if the line holds no point. A comma comes last, as it may be a decimal mark."""
    return next((delimiter for delimiter in (";", "\t", "|", None, ",") if _numbers(line, delimiter) >= 3), "")


def sniff(lines: Sequence[str]) -> Dialect:
    """From a file's first lines."""
    if any("\0" in line for line in lines):
        raise InputError("this is UTF-16, or not text at all. Save it as UTF-8.")
    rows = [k for k, line in enumerate(lines) if is_row(line) and _delimiter(line) != ""]
    if not rows:
        raise InputError(
            "no line of it is a point: three numbers or more, parted by commas, semicolons, tabs or spaces."
        )
    delimiter = _delimiter(lines[rows[-1]])
    delimiter = (
        None if delimiter == "\t" and all(cells(lines[k], "\t") == cells(lines[k], None) for k in rows) else delimiter
    )
    # A title may hold numbers too, but it starts with a word where the table's rows start with a number.
    numbered = NUMBER.fullmatch(cells(lines[rows[len(rows) // 2]], delimiter)[0] or "0")
    starts = (k for k in rows if _numbers(lines[k], delimiter) >= 3)
    first = next(k for k in starts if not numbered or NUMBER.fullmatch(cells(lines[k], delimiter)[0] or "0"))
    table = [cells(lines[k], delimiter) for k in rows if k >= first]
    width = len(table[0])
    numeric = tuple(
        2 * sum(not row[k] or bool(NUMBER.fullmatch(row[k])) for row in table if len(row) > k) > len(table)
        for k in range(width)
    )
    comma = any("," in cell for row in table for cell, number in zip(row, numeric, strict=False) if number)
    for k in reversed(range(first)):
        if found := _heading(lines[k], delimiter, table[0], k + 1):
            if not all(numeric[column] for column in found[1]):
                raise InputError(f"the x, y and z that line {k + 1} names are not all numbers.")
            first = _first_with_digits(lines, range(k + 1, first), delimiter, 2)
            return Dialect(delimiter, comma, first, k, found[0], numeric, *found[1:])
    _check_unnamed([cells(line, delimiter) for line in lines[:first] if line.strip()], table, delimiter)
    first = _first_with_digits(lines, range(first), delimiter, width if delimiter is None else 3)
    return Dialect(delimiter, comma, first, None, (), numeric, (), None)


def _first_with_digits(lines: Sequence[str], above: range, delimiter: str | None, least: int) -> int:
    """A damaged first row must not pass for a title: it is a row too, so that reading it names the fault."""
    rows = (k for k in above if is_row(lines[k]))
    return next(
        (k for k in rows if sum(bool(DIGITS.match(cell)) for cell in cells(lines[k], delimiter)) >= least), above.stop
    )


def _heading(
    line: str, delimiter: str | None, row: list[str], number: int
) -> tuple[tuple[str, ...], tuple[int, ...], str | None] | None:
    """The names, the columns of x, y and z, and their unit, if this line gives them."""
    text = re.sub(r"\s+(?=[(\[])", "", line.lstrip("\ufeff#/% "))
    for split in dict.fromkeys((delimiter, ",", None)):
        names, width = cells(text, split), len(row)
        if not any(row[len(names) :]) and not any(names[width:]):  # One of them ends in a delimiter.
            names = (names + [""] * width)[:width]
        parsed = [HEADING.fullmatch(name.lower()) for name in names]
        bases = [match[1] if match and match[2] in (None, *UNITS) else "" for match in parsed]
        axes = tuple(next((bases.index(word) for word in words if word in bases), -1) for words in AXES)
        if min(axes) < 0:
            continue
        if len(names) != width and not line.lstrip("\ufeff").startswith(COMMENTS):
            raise InputError(
                f"line {number} names {len(names)} columns, but the first row has {width}. "
                "Are commas both decimal marks and separators?"
            )
        units = {match[2] for match in (parsed[k] for k in axes) if match} - {None}
        if len(units) > 1:
            raise InputError(f"line {number} gives x, y and z different units.")
        if len(names) == width:
            return tuple(names), axes, units.pop() if units else None
    return None


def _check_unnamed(above: list[list[str]], table: list[list[str]], delimiter: str | None) -> None:
    width = len(table[0])
    for words in (words for words in above if len(words) == width):
        if ANGLES & {re.sub("[^a-z].*", "", word.lower().lstrip("#/% ")) for word in words}:
            raise InputError(f"its columns are {', '.join(words)}. Angles cannot be cleaned: export x, y and z.")
        heading = not words[0].startswith(COMMENTS) and not any(map(NUMBER.fullmatch, words))
        if width > 3 and heading and (delimiter or words is above[-1]):
            raise InputError(f"none of its columns is called x, y and z: they are {', '.join(words)}.")
    if delimiter == "," and width >= 6 and all(cell.lstrip("+-").isdecimal() for row in table for cell in row):
        raise InputError("its commas may be decimal marks as well as separators. Add a header that names x, y and z.")
