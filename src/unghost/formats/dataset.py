"""Labelled frames in the Ghost-FWL folder layout."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from unghost.compute import Array
from unghost.errors import InputError, about
from unghost.formats.cubes import read_cube, write_b2
from unghost.formats.settings_file import SensorLike, load_sensor
from unghost.waveform.classes import GHOST, UNDEFINED
from unghost.waveform.counts import as_counts
from unghost.waveform.sensor import Sensor

SENSOR_FILE, SETTING_FILE = "sensor.toml", "setting.toml"
COUNTS_END, LABELS_END = "_voxel.b2", "_annotation_voxel.b2"
OFFICIAL_VERSIONS = {"scene008": 3}  # 1 for the others


@dataclass(frozen=True)
class LabelledFrame:
    counts_path: Path
    labels_path: Path
    sensor: Sensor

    @property
    def scene(self) -> Path:
        return self.counts_path.parents[2]

    def read(self, threads: int | None = None) -> tuple[Array, Array]:
        """Counts and labels, both as (column, row, bin)."""
        paths = self.counts_path, self.labels_path
        counts, labels = (read_cube(path, sensor=self.sensor, threads=threads) for path in paths)
        if labels.dtype.kind == "f" or not UNDEFINED <= int(labels.min()) <= int(labels.max()) <= GHOST:
            raise InputError(f"{self.labels_path}: labels must be integers from {UNDEFINED} to {GHOST}.")
        return as_counts(counts, self.sensor), self.sensor.to_grid(labels)

    def fingerprint(self) -> str:
        """Changes when either file or the sensor does."""
        files = [(p.name, p.stat().st_size, p.stat().st_mtime_ns) for p in (self.counts_path, self.labels_path)]
        place = self.counts_path.parts[-4:]
        return hashlib.sha256(repr((place, files, self.sensor.model_dump_json())).encode()).hexdigest()[:24]


def holds_frames(root: Path) -> bool:
    return any(root.glob(f"data/*/*{COUNTS_END}")) or any(root.glob(f"*/data/*/*{COUNTS_END}"))


def find_frames(root: Path, sensor: SensorLike | None = None) -> list[LabelledFrame]:
    """Every frame of a dataset's folder, or of one scene's. The sensor is the dataset's own unless one is given."""
    root = root.absolute()
    with about(root):
        scenes = [root] if (root / "data").is_dir() else sorted(root.iterdir())
        paths = [path for scene in scenes for path in sorted(scene.glob(f"data/*/[!.]*{COUNTS_END}"))]
        if not paths:
            raise InputError(f"no frames here. Expected sceneNNN/data/histNNN/<id>{COUNTS_END}.")
    own = scenes[0].parent / SENSOR_FILE
    described = load_sensor(sensor or (own if own.exists() else None))
    return [LabelledFrame(path, _labels_of(path), described) for path in paths]


def _labels_of(counts_path: Path) -> Path:
    """Paired by id. Widened labels come before plain ones, and the official version before the newest."""
    scene, name = counts_path.parents[2], counts_path.name.removesuffix(COUNTS_END) + LABELS_END
    ranked = {}
    for folder in scene.glob("annotation_v*"):
        path, parts = folder / counts_path.parent.name / name, re.fullmatch(r"annotation_v(\d+)(_expand)?", folder.name)
        if parts and path.exists():
            ranked[bool(parts[2]), int(parts[1]) == OFFICIAL_VERSIONS.get(scene.name, 1), int(parts[1])] = path
    if not ranked:
        raise InputError(f"{counts_path} has no labels: no annotation folder of its scene holds {name}.")
    return ranked[max(ranked)]


def write_frame(scene: Path, frame: int, counts: Array, labels: Array) -> None:
    """The labels go first, so that an interrupted run leaves no frame without them."""
    write_b2(scene / "annotation_v1_expand" / "hist001" / f"{frame:06d}{LABELS_END}", labels)
    write_b2(scene / "data" / "hist001" / f"{frame:06d}{COUNTS_END}", counts)
