"""Prepared examples on disk, so that nothing is simulated or decoded inside the training loop."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from unghost.compute import Workers
from unghost.formats.atomic import whole_files
from unghost.training.faults import Faults

Source = Callable[[], Mapping[str, Any]]


def fill_cache(
    folder: Path, sources: Mapping[str, Source], workers: Workers, advance: Callable[[], None], faults: Faults
) -> list[Path]:
    """One file of arrays per source; those that are already there are not made again."""

    def cache(name: str) -> Path:
        path = folder / f"{name}.npz"
        if not path.exists():
            arrays = sources[name]()
            with whole_files(path) as (draft,):
                np.savez(draft, **arrays)
        advance()
        return path

    return [path for paths in workers.map(lambda name: faults.readable(cache, [name]), sources) for path in paths]


def load_arrays(path: Path) -> dict[str, Any]:
    with np.load(path) as stored:
        return dict(stored)
