"""Datasets of labelled frames, in either layout of Ghost-FWL: folders of `.b2` files, or tar shards."""

import re
from pathlib import Path

from unghost.compute import Array
from unghost.errors import InputError, about
from unghost.formats.cubes import write_b2
from unghost.formats.frames import LabelledFrame, Stored
from unghost.formats.settings_file import SensorLike, load_sensor
from unghost.formats.shards import frames_in_shard
from unghost.waveform.sensor import Sensor

SENSOR_FILE, SETTING_FILE = "sensor.toml", "setting.toml"
COUNTS_END, LABELS_END = "_voxel.b2", "_annotation_voxel.b2"
OFFICIAL_VERSIONS = {"scene008": 3}  # 1 for the others
UNLABELLED = "mae_dataset"


def holds_frames(root: Path) -> bool:
    return bool(_shards(root)) or any(root.glob(f"data/*/*{COUNTS_END}")) or any(root.glob(f"*/data/*/*{COUNTS_END}"))


def _shards(root: Path) -> list[Path]:
    if root.is_file():
        return [root] * (root.suffix == ".tar")
    return sorted(root.glob("ghost/[!.]*.tar")) or sorted(root.glob("[!.]*-[0-9]*.tar"))


def find_frames(root: Path, sensor: SensorLike | None = None) -> list[LabelledFrame]:
    """Every frame of a dataset, a scene or a shard. The sensor is the dataset's own unless one is given."""
    root = root.absolute()
    single = root.is_file() or (root / "data").is_dir()
    own = (root.parent if single else root) / SENSOR_FILE
    described = load_sensor(sensor or (own if own.exists() else None))
    with about(root):
        scenes = [root] if single else sorted(path for path in root.iterdir() if path.name != UNLABELLED)
        paths = [path for scene in scenes for path in sorted(scene.glob(f"data/*/[!.]*{COUNTS_END}"))]
    frames = [
        LabelledFrame(Stored(path), _labels_of(path), described, path.parents[2], path.parent.name) for path in paths
    ] or [frame for shard in _shards(root) for frame in frames_in_shard(shard, described)]
    if not frames:
        raise InputError(f"{root}: no frames here. Expected sceneNNN/data/histNNN/<id>{COUNTS_END}, or ghost/*.tar.")
    return frames


def find_unlabelled(root: Path, sensor: Sensor) -> list[LabelledFrame]:
    """The frames that Ghost-FWL sets aside for pre-training."""
    paths = sorted(path for path in (root / UNLABELLED).rglob("[!.]*.b2") if not path.name.endswith(LABELS_END))
    return [LabelledFrame(Stored(path), None, sensor, root / UNLABELLED, "") for path in paths]


def _labels_of(counts_path: Path) -> Stored | None:
    """Paired by id. Widened labels come before plain ones, and the official version before the newest."""
    scene, name = counts_path.parents[2], counts_path.name.removesuffix(COUNTS_END) + LABELS_END
    ranked = {}
    for folder in scene.glob("annotation_v*"):
        path, parts = folder / counts_path.parent.name / name, re.fullmatch(r"annotation_v(\d+)(_expand)?", folder.name)
        if parts and path.exists():
            ranked[bool(parts[2]), int(parts[1]) == OFFICIAL_VERSIONS.get(scene.name, 1), int(parts[1])] = path
    return Stored(ranked[max(ranked)]) if ranked else None


def write_frame(scene: Path, frame: int, counts: Array, labels: Array) -> None:
    """The labels go first, so that an interrupted run leaves no frame without them."""
    write_b2(scene / "annotation_v1_expand" / "hist001" / f"{frame:06d}{LABELS_END}", labels)
    write_b2(scene / "data" / "hist001" / f"{frame:06d}{COUNTS_END}", counts)
