"""Simulated or planted scans as a dataset on disk."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from unghost.compute import Workers
from unghost.formats.scan_dataset import LabelledScan, write_scan
from unghost.formats.settings_file import write_settings
from unghost.scan.examples import Example
from unghost.simulate.dataset import TEST_STREAM, check_empty
from unghost.simulate.kinds import Family, Reflector, ScannerKind
from unghost.simulate.planting import plant_panes
from unghost.simulate.scans import mark_behind_glass, simulate_scan


def simulate_scans(
    root: Path,
    workers: Workers,
    *,
    scenes: int,
    seed: int = 0,
    scanner: ScannerKind | None = None,
    family: Family | None = None,
    reflector: Reflector | None = None,
    step_deg: float | None = None,
) -> Iterator[Path]:
    def write(number: int) -> Path:
        example, setting = simulate_scan(
            (TEST_STREAM, seed, number), scanner=scanner, family=family, reflector=reflector, step_deg=step_deg
        )
        write_settings(_scan(root, number).setting_path, setting)
        write_scan(_scan(root, number), mark_behind_glass(example))
        return _scan(root, number).path

    check_empty(root)
    for first in range(1, scenes + 1, workers.threads):
        yield from workers.map(write, range(first, min(first + workers.threads, scenes + 1)))


def plant_scans(root: Path, stations: Sequence[Example], *, scenes: int, seed: int = 0) -> Iterator[Path]:
    """Each scene is one of the stations, in turn, with panes of its own."""
    check_empty(root)
    for number in range(1, scenes + 1):
        planted = plant_panes(stations[(number - 1) % len(stations)], np.random.default_rng((seed, number)))
        write_scan(_scan(root, number), mark_behind_glass(planted))
        yield _scan(root, number).path


def _scan(root: Path, number: int) -> LabelledScan:
    return LabelledScan(root / f"scan{number:03d}.ply")
