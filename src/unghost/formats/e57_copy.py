"""An E57 file again, under a mask: its whole tree, every field as stored, and its images."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from pye57 import libe57
from pye57.utils import copy_node

from unghost.compute import Array
from unghost.formats.e57_records import CHUNK, children, make_buffers, prototype, read_all, read_chunks
from unghost.formats.point_file import Edit
from unghost.formats.records import Fields

CARTESIAN = ("cartesianX", "cartesianY", "cartesianZ")
SPHERICAL = ("sphericalRange", "sphericalAzimuth", "sphericalElevation")
INVALID: dict[tuple[str, ...], str] = {CARTESIAN: "cartesianInvalidState", SPHERICAL: "sphericalInvalidState"}
NO_RETURN = 2
PREFIX, NAMESPACE = "unghost", "urn:unghost:e57:1"
GROUPS = "pointGroupingSchemes"


def copy_e57(source: Any, path: Path, edit: Edit) -> None:
    try:
        target = libe57.ImageFile(os.fspath(path), "w")
        try:
            _copy(source, target, edit)
            target.close()
        finally:
            if target.isOpen():
                target.cancel()
    except libe57.E57Exception as error:
        raise OSError(str(error).splitlines()[0]) from error


def _copy(source: Any, target: Any, edit: Edit) -> None:
    extensions = {source.extensionsPrefix(k): source.extensionsUri(k) for k in range(source.extensionsCount())}
    for prefix, uri in (extensions | ({PREFIX: NAMESPACE} if edit.marks else {})).items():
        target.extensionsAdd(prefix, uri)
    for name, node in children(source.root()).items():
        if name != "data3D":
            _attach(source, target, target.root(), name, node)
            continue
        stations, start = libe57.VectorNode(target, True), 0
        target.root().set(name, stations)
        for scan in children(node).values():
            rows = slice(start, start + children(scan)["points"].childCount())
            stations.append(station := libe57.StructureNode(target))
            marks = {f"{PREFIX}:{mark}": values[rows] for mark, values in edit.marks.items()}
            _copy_station(source, target, children(scan), station, Edit(edit.keep[rows], marks, edit.whole_grid))
            start = rows.stop


def _attach(
    source: Any, target: Any, parent: Any, name: str, node: Any, changes: Callable[[Any], Fields] = lambda _: {}
) -> None:
    copy, vectors, blobs = copy_node(node, target)
    parent.set(name, copy)
    for pair in vectors:
        _copy_records(
            source,
            target,
            pair["in"],
            pair["out"],
            Edit(np.ones(pair["in"].childCount(), np.bool_), changes(pair["in"])),
            [],
        )
    for pair in blobs:
        content = pair["in"].read_buffer()
        pair["out"].write(content, 0, len(content))


def _copy_station(source: Any, target: Any, nodes: dict[str, Any], station: Any, edit: Edit) -> None:
    points, fields = nodes["points"], prototype(nodes["points"])
    blanking = edit.whole_grid and not edit.keep.all() and ("rowIndex" in fields or "columnIndex" in fields)
    states = [state for axes, state in INVALID.items() if axes[0] in fields and blanking]
    layout = libe57.StructureNode(target)
    for name, node in children(libe57.StructureNode(points.prototype())).items():
        layout.set(name, libe57.IntegerNode(target, 0, 0, NO_RETURN) if name in states else copy_node(node, target)[0])
    for name in (name for name in (*states, *edit.marks) if name not in fields):
        real = name in edit.marks and edit.marks[name].dtype.kind == "f"
        layout.set(
            name,
            libe57.FloatNode(target, 0.0, libe57.E57_SINGLE, 0.0, 1.0)
            if real
            else libe57.IntegerNode(target, 0, 0, NO_RETURN),
        )
    for name, node in nodes.items():
        if name == "points":
            station.set(
                name, copy := libe57.CompressedVectorNode(target, layout, copy_node(points.codecs(), target)[0])
            )
            _copy_records(source, target, points, copy, edit, states)
        elif name == GROUPS and not blanking and not edit.keep.all():
            _attach(source, target, station, name, node, partial(_recounted, source, points, edit.keep))
        else:
            _attach(source, target, station, name, node)


def _recounted(source: Any, points: Any, keep: Array, groups: Any) -> Fields:
    """Where each group of points starts, and how many it has, once some are dropped."""
    stored, before = read_all(source, groups), np.append(0, np.cumsum(keep))
    if "startPointIndex" in stored:
        first = stored["startPointIndex"]
        starts, ends = before.take(first), before.take(first + stored.get("pointCount", first * 0))
        return {
            name: values
            for name, values in (("startPointIndex", starts), ("pointCount", ends - starts))
            if name in stored
        }
    if "pointCount" not in stored:
        return {}
    key = children(libe57.StructureNode(groups.parent()))["idElementName"].value()
    ids = np.sort(read_all(source, points, [key])[key][keep])
    return {
        "pointCount": ids.searchsorted(stored["idElementValue"], "right") - ids.searchsorted(stored["idElementValue"])
    }


def _copy_records(source: Any, target: Any, vector: Any, copy: Any, edit: Edit, states: list[str]) -> None:
    """With `states`, what is not kept is marked as no return in those fields, and not dropped."""
    arrays, buffers = make_buffers(target, prototype(copy), max(1, min(CHUNK, vector.childCount())), scaled=False)
    # A writer or reader that outlives its file crashes the process, so both are closed whatever happens.
    with closing(copy.writer(buffers)) as writer, closing(read_chunks(source, vector, scaled=False)) as chunks:
        start = 0
        for chunk in chunks:
            rows = slice(start, start + len(next(iter(chunk.values()))))
            keep, start = edit.keep[rows], rows.stop
            chunk |= {name: values[rows] for name, values in edit.marks.items()}
            chunk |= {name: np.where(keep, chunk.get(name, 0), NO_RETURN) for name in states}
            count = len(keep) if states else int(keep.sum())
            for name, values in chunk.items():
                arrays[name][:count] = values if count == len(keep) else values[keep]
            writer.write(count)
        if not start:
            writer.write(0)
