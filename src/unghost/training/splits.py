"""Which frames or scans train, validate and test."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from unghost.errors import InputError
from unghost.formats.dataset import SETTING_FILE, find_frames, holds_frames
from unghost.formats.frames import LabelledFrame
from unghost.formats.scan_dataset import Scheme, find_scans
from unghost.formats.settings_file import SensorLike

# Ghost-FWL's own split, as hist folders by scene.
TEST = {2: range(1, 11), 7: range(1, 11), 9: range(2, 12)}
VALIDATION = {
    1: (2, 3, 8, 14, 22, 30, 32, 34, 49),
    3: (46, 47, 48, 49, 50),
    4: (15, 17, 30, 33, 36),
    5: (4, 13, 14, 16, 17, 23, 24, 36, 41, 45, 48, 50),
    6: (1, 23, 25, 27, 32, 34, 36, 37, 40, 44, 45),
    8: (1, 2, 3, 5, 6),
    10: (7, 14, 15, 17, 21, 23, 28, 39, 40, 41, 44, 47, 48),
}
LAST_HIST = {4: 39, 10: 55}  # 50 in the others
LEFT_OUT = {8: (4, 17, 20, 21)}
# Any other dataset is dealt by scene, as frames of one scene are nearly the same.
DEALT = ("train", "test", "val", "train", "train", "train", "test", "train", "train", "train")


@dataclass(frozen=True)
class Dataset:
    root: Path
    items: Sequence[Any]  # frames or scans
    official: bool
    splits: dict[str, list[Any]]

    @property
    def holds_scans(self) -> bool:
        return not isinstance(self.items[0], LabelledFrame)

    @property
    def has_own_split(self) -> bool:
        """Whether this is Ghost-FWL, with frames that it holds out, and not a small folder with the same names."""
        return self.official and bool(self.splits["train"] and self.splits["val"] and self.splits["test"])

    def part(self, split: str) -> Sequence[Any]:
        """`all`, `train`, `val` or `test`."""
        if split != "all" and not self.splits[split]:
            raise InputError(f"{self.root}: nothing is in the {split} split. {self.sizes()}")
        return self.items if split == "all" else self.splits[split]

    def sizes(self) -> str:
        parts = ", ".join(f"{len(items):,} {name}" for name, items in self.splits.items() if items or name != "unused")
        how = "Ghost-FWL's official split" if self.official else "a split by scene"
        return f"{'Scans' if self.holds_scans else 'Frames'}: {len(self.items):,}; in {how}, {parts}."


def open_dataset(
    root: Path,
    sensor: SensorLike | None = None,
    labels: Scheme | None = None,
    one_in: int = 1,
    scans: bool | None = None,
) -> Dataset:
    """`one_in` thins the training and validation sets, as the FWL-ToPM paper does with 3. `scans` insists on a kind."""
    found: Sequence[Any] = find_scans(root, labels) if scans or (scans is None and not holds_frames(root)) else []
    if scans and not found:
        raise InputError(f"{root} holds no labelled scans.")
    items: Sequence[Any] = found or find_frames(root, sensor)
    official = not found and all(map(_is_official, (frame for frame in items if frame.hist)))
    scenes = [item.path if found else item.scene for item in items]
    numbers = {scene: k for k, scene in enumerate(sorted(set(scenes)))}
    splits = {name: defaultdict[Path, list[Any]](list) for name in ("train", "val", "test", "unused")}
    for item, scene in zip(items, scenes, strict=True):
        dealt = _official(item) if official else DEALT[numbers[scene] % len(DEALT)]
        # A cut shard's lost frames could be of any split.
        for name in ("train", "val", "test") if not found and not item.hist and item.damage else (dealt,):
            splits[name][scene].append(item)
    return Dataset(
        root,
        items,
        official,
        {name: _sampled(scenes, one_in if name in ("train", "val") else 1) for name, scenes in splits.items()},
    )


def _is_official(frame: LabelledFrame) -> bool:
    named = re.fullmatch(r"scene0(0[1-9]|10)/hist\d+", f"{frame.scene.name}/{frame.hist}")
    return bool(named) and not (frame.scene / SETTING_FILE).exists()


def _official(frame: LabelledFrame) -> str:
    scene, hist = (int(frame.scene.name[-3:]), int(frame.hist.removeprefix("hist"))) if frame.hist else (0, 0)
    if scene not in VALIDATION:
        return "test" if hist in TEST.get(scene, ()) else "unused"
    used = 1 <= hist <= LAST_HIST.get(scene, 50) and hist not in LEFT_OUT.get(scene, ())
    return "val" if hist in VALIDATION[scene] else "train" if used else "unused"


def _sampled(scenes: dict[Path, list[Any]], one_in: int) -> list[Any]:
    """Each scene keeps its share. The draw is the same every time."""
    rng = np.random.default_rng(0)
    orders = [rng.permutation(len(items)) if one_in > 1 else range(len(items)) for items in scenes.values()]
    return [items[k] for items, order in zip(scenes.values(), orders, strict=True) for k in order][one_in - 1 :: one_in]
