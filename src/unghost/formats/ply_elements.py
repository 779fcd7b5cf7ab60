"""The elements of a PLY file other than its vertices: faces, edges, cameras."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from unghost.compute import Array

INDEX_NAMES = ("vertex_indices", "vertex_index", "vertex1", "vertex2")
GRID = "range_grid"  # An entry of a grid stays when its vertex goes, and lists none.


class Element(NamedTuple):
    name: str
    count: int  # type: ignore[assignment]
    properties: list[tuple[str, np.dtype, np.dtype | None]]  # name, type, and for a list the type of its length
    lines: list[int]  # in the header: its own, then each property's


def _binary_rows(data: bytes, start: int, element: Element) -> Iterator[tuple[list[Array], int]]:
    """Each row's values by property, and where the row ends."""
    for _ in range(element.count):
        values = []
        for _, kind, counter in element.properties:
            length = 1 if counter is None else int(np.frombuffer(data, counter, 1, start)[0])
            start += 0 if counter is None else counter.itemsize
            values.append(np.frombuffer(data, kind, length, start))
            start += values[-1].nbytes
        yield values, start


def skip_binary(data: bytes, elements: Sequence[Element]) -> int:
    end = 0
    for element in elements:
        end = max((stop for _, stop in _binary_rows(data, end, element)), default=end)
    return end


def _renumbered(values: list[Array], element: Element, numbers: Array) -> list[Array] | None:
    for k, (name, _, _) in enumerate(element.properties):
        if name in INDEX_NAMES:
            new = numbers[values[k].astype(np.int64)]
            if (new < 0).any() and element.name != GRID:
                return None
            values[k] = new[new >= 0].astype(values[k].dtype)
    return values


def rewrite_binary(data: bytes, elements: Sequence[Element], numbers: Array | None) -> tuple[bytes, list[int]]:
    """The elements with each vertex's new number, where -1 is gone; and how many rows are left of each."""
    if numbers is None:
        return data, [element.count for element in elements]
    pieces, counts, end = [], [0] * len(elements), 0
    for k, element in enumerate(elements):
        for values, end in _binary_rows(data, end, element):  # noqa: B007, B020
            if row := _renumbered(values, element, numbers):
                counts[k] += 1
                for value, (_, _, counter) in zip(row, element.properties, strict=True):
                    pieces.append(
                        (b"" if counter is None else np.array(len(value), counter).tobytes()) + value.tobytes()
                    )
    return b"".join(pieces), counts


def rewrite_text(rows: list[str], element: Element, numbers: Array | None) -> list[str]:
    if numbers is None:
        return rows
    rewritten = []
    for row in rows:
        words, values = iter(row.split()), []
        for _, _, counter in element.properties:
            values.append(np.array([next(words) for _ in range(1 if counter is None else int(next(words)))], object))
        if new := _renumbered(values, element, numbers):
            lists = (counter is not None for _, _, counter in element.properties)
            cells = ([len(value)] * is_list + value.tolist() for value, is_list in zip(new, lists, strict=True))
            rewritten.append(" ".join(str(word) for cell in cells for word in cell) + "\n")
    return rewritten
