"""Labelled scans: any point file with a label for each point, and perhaps its panes beside it."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.atomic import whole_files
from unghost.formats.clouds import READERS, encode, is_cube
from unghost.formats.panes_file import encode_panes
from unghost.formats.point_file import PointFile
from unghost.formats.records import as_records
from unghost.scan.examples import GHOST, REAL, REAL_BEHIND_GLASS, UNKNOWN, Example

Scheme = Literal["binary", "3dref"]
SCHEMES: dict[Scheme, dict[int, int]] = {
    "binary": {-1: UNKNOWN, 0: REAL, 1: GHOST, 2: REAL_BEHIND_GLASS},
    "3dref": {0: UNKNOWN, 1: REAL, 2: REAL, 3: REAL, 4: REAL, 5: GHOST, 6: REAL_BEHIND_GLASS},
}
LABEL_NAMES = ("label", "labels", "scalar_label", "is_ghost")
FIELDS_OF_3DREF = {"nx", "ring", "return", "label"}


@dataclass(frozen=True)
class LabelledScan:
    path: Path
    scheme: Scheme | None = None

    @property
    def panes_path(self) -> Path:
        return self.path.with_suffix(".panes.json")

    @property
    def setting_path(self) -> Path:
        return self.path.with_suffix(".toml")

    def fingerprint(self) -> str:
        files = [
            (path.parts[-3:], path.stat().st_size, path.stat().st_mtime_ns)
            for path in (self.path, self.panes_path)
            if path.exists()
        ]
        return hashlib.sha256(repr((files, self.scheme)).encode()).hexdigest()[:24]

    def labels(self, file: PointFile) -> tuple[Array, bool]:
        """One of the labels of `Example` for each point; and whether they stand where intensity would."""
        fields = {name.lower(): values for name, values in file.fields().items()}
        unnamed = file.unnamed and bool(fields)
        name = list(fields)[-1] if unnamed else next((name for name in LABEL_NAMES if name in fields), None)
        if name is None:
            raise InputError(f"it has no labels: no field is called {' or '.join(LABEL_NAMES)}.")
        values, places = np.unique(fields[name], return_inverse=True)
        scheme = self.scheme or ("3dref" if fields.keys() >= FIELDS_OF_3DREF else "binary")
        if strange := [value for value in values.tolist() if value not in SCHEMES[scheme]]:
            known = ", ".join(map(str, SCHEMES[scheme]))
            raise InputError(f"its {name} holds {strange[0]:g}, but {scheme} labels are {known}. See --labels.")
        return np.array([SCHEMES[scheme][value] for value in values.tolist()], np.int8)[places], name == "intensity"


def find_scans(root: Path, scheme: Scheme | None = None) -> list[LabelledScan]:
    """A file, or every point file under a folder."""
    paths: Iterator[Path] = iter([root]) if root.is_file() else root.rglob("[!.]*")
    return [
        LabelledScan(path, scheme)
        for path in sorted(paths)
        if path.suffix.lower() in READERS and path.is_file() and not is_cube(path)
    ]


def write_scan(scan: LabelledScan, example: Example) -> None:
    fields = dict(zip("xyz", example.xyz.T, strict=True)) | (
        {} if example.intensity is None else {"intensity": example.intensity}
    )
    with whole_files(scan.panes_path, scan.path) as (panes, cloud):
        panes.write_bytes(encode_panes(example.panes or (), ".json"))
        cloud.write_bytes(encode(as_records(fields | {"label": example.labels}), scan.path.suffix))
