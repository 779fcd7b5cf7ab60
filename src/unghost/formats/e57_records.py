"""The records of an E57 compressed vector, as arrays that lose nothing."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from typing import Any

import numpy as np
from pye57 import libe57
from pye57.utils import get_node

from unghost.compute import Array
from unghost.errors import InputError

CHUNK = 1 << 18


def children(node: Any) -> dict[str, Any]:
    nodes = [get_node(node, index) for index in range(node.childCount())]
    return {child.elementName(): child for child in nodes}


def leaves(node: Any, prefix: str = "") -> dict[str, Any]:
    """The fields of a prototype, by path."""
    found: dict[str, Any] = {}
    for name, child in children(node).items():
        if isinstance(child, libe57.StringNode):
            raise InputError(f"its points have a field of text, {prefix}{name}, which cannot be copied.")
        nested = isinstance(child, libe57.StructureNode | libe57.VectorNode)
        found |= leaves(child, f"{prefix}{name}/") if nested else {prefix + name: child}
    return found


def prototype(vector: Any) -> dict[str, Any]:
    return leaves(libe57.StructureNode(vector.prototype()))


def make_buffers(image: Any, fields: Mapping[str, Any], size: int, scaled: bool) -> tuple[dict[str, Array], Any]:
    """Integers go through `q`, as pye57 gives wrong values for `l`. Unscaled, scaled integers stay as stored."""
    arrays, buffers = {}, libe57.VectorSourceDestBuffer()
    for name, node in fields.items():
        real = isinstance(node, libe57.FloatNode) or (scaled and isinstance(node, libe57.ScaledIntegerNode))
        arrays[name] = np.zeros(size, "d" if real else "q")
        buffers.append(libe57.SourceDestBuffer(image, name, arrays[name], size, True, scaled))
    return arrays, buffers


def read_chunks(
    image: Any, vector: Any, names: Sequence[str] | None = None, scaled: bool = True
) -> Generator[dict[str, Array]]:
    """Each chunk's arrays are overwritten by the next."""
    if not vector.childCount():
        return
    fields = {name: node for name, node in prototype(vector).items() if names is None or name in names}
    arrays, buffers = make_buffers(image, fields, min(CHUNK, vector.childCount()), scaled)
    total = 0
    with closing(vector.reader(buffers)) as reader:
        while count := reader.read():
            total += count
            yield {name: values[:count] for name, values in arrays.items()}
    if total < vector.childCount():
        raise EOFError


def read_all(image: Any, vector: Any, names: Sequence[str] | None = None) -> dict[str, Array]:
    with closing(read_chunks(image, vector, names)) as reading:
        chunks = [{name: values.copy() for name, values in chunk.items()} for chunk in reading]
    wanted = [name for name in prototype(vector) if names is None or name in names]
    return {name: np.concatenate([chunk.pop(name) for chunk in chunks] or [np.zeros(0)]) for name in wanted}
