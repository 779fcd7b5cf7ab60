"""Labelled frames in WebDataset shards, read in place. A frame's key is `<scene>-<hist>-<id>`."""

import re
import tarfile
from collections import defaultdict
from pathlib import Path

from unghost.errors import about
from unghost.formats.frames import LabelledFrame, Stored
from unghost.waveform.sensor import Sensor

MEMBER = re.compile(r"(?:.*/)?([^./].*)\.(voxel|annotation|annotation_expand)\.b2")
CUT = "the shard is cut short or damaged, and the frames after that point are lost."


def frames_in_shard(path: Path, sensor: Sensor) -> list[LabelledFrame]:
    """A damaged shard gives the frames that it still holds, and one more that cannot be read."""
    members, frames = defaultdict[str, dict[str, Stored]](dict), []
    with about(path), path.open("rb") as file:
        try:
            with tarfile.open(fileobj=file, mode="r:") as shard:
                for entry in shard:
                    if found := MEMBER.fullmatch(entry.name):
                        members[found[1]][found[2]] = Stored(path, Path(entry.name).name, entry.offset_data, entry.size)
                file.seek(shard.offset)  # tarfile takes a bad or missing header for the end of the archive.
                whole = file.read(tarfile.BLOCKSIZE) == bytes(tarfile.BLOCKSIZE)
        except tarfile.ReadError:
            whole = False
    for key, cubes in sorted(members.items()):
        scene, hist, *_ = *key.split("-"), ""
        labels, damage = (
            cubes.get("annotation_expand", cubes.get("annotation")),
            "" if "voxel" in cubes else "it has no counts.",
        )
        counts = cubes.get("voxel", Stored(path, key))
        frames.append(
            LabelledFrame(counts, labels, sensor, path.parent / _named("scene", scene), _named("hist", hist), damage)
        )
    return frames if whole else [*frames, LabelledFrame(Stored(path), None, sensor, path, "", CUT)]


def _named(kind: str, part: str) -> str:
    return f"{kind}{int(part):03d}" if part.isdecimal() else part
