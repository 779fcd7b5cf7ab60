"""A file's stations as examples: in metres from their scanners, with whatever labels they have."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.clouds import open_points, reading
from unghost.formats.panes_file import read_panes
from unghost.formats.point_file import PointFile
from unghost.formats.scan_dataset import LabelledScan
from unghost.pipeline.labelling import finite_intensity
from unghost.pipeline.stations import Placing, stations_of
from unghost.scan.examples import Example
from unghost.scan.panes import Pane
from unghost.scan.points import usable_points
from unghost.scan.viewpoint import LEAST_POINTS


def labelled_examples(scan: LabelledScan) -> Iterator[Example]:
    file, panes = open_points(scan.path), read_panes(scan.panes_path) if scan.panes_path.exists() else None
    # A simulated scan is in its scanner's frame, however oddly its scanner was placed.
    placing = Placing(origin=np.zeros(3) if scan.setting_path.exists() and panes is not None else None)
    with reading(scan.path):
        labels, in_intensity = scan.labels(file)
        for example in _examples(file, placing, labels, panes):
            yield replace(example, intensity=None) if in_intensity else example


def unlabelled_examples(path: Path, placing: Placing) -> list[Example]:
    """Every point is taken to be real."""
    file = open_points(path)
    with reading(path):
        return list(_examples(file, placing, np.zeros(file.count, np.int8), ()))


def _examples(file: PointFile, placing: Placing, labels: Array, panes: tuple[Pane, ...] | None) -> Iterator[Example]:
    for station, part in stations_of(file, placing):
        if station.origin is None:
            raise InputError(station.problem)
        axes = placing.axes_of(file, part)
        xyz, usable = usable_points(part.xyz, station.origin, axes)
        if len(xyz) < LEAST_POINTS:
            raise InputError(f"a station of it has only {len(xyz)} points within range of its scanner.")
        moved = None if panes is None else tuple(pane.within(station.origin, axes) for pane in panes)
        yield Example(
            xyz,
            None if part.intensity is None else finite_intensity(part.intensity[usable]),
            labels[part.rows][usable],
            moved,
        )
