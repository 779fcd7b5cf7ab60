import tarfile
from collections import Counter

import numpy as np
import pytest
from samples import SMALL

from unghost import InputError
from unghost.formats.cubes import write_b2
from unghost.formats.dataset import find_frames
from unghost.training.sets import material_of
from unghost.training.splits import open_dataset


def lay_out(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


@pytest.mark.parametrize(("scene", "version"), [("scene001", "v1"), ("scene008", "v3")])
def test_frames_pair_by_id_with_the_official_widened_labels(tmp_path, scene, version):
    folders = [f"annotation_v{number}{end}" for number in (1, 3, 4) for end in ("", "_expand")]
    lay_out(tmp_path / scene, "data/hist002/b_voxel.b2")
    lay_out(tmp_path / scene, *(f"{f}/hist002/{name}_annotation_voxel.b2" for f in folders for name in "ab"))
    for root in tmp_path, tmp_path / scene:
        (frame,) = find_frames(root)
        assert frame.labels.path == tmp_path / scene / f"annotation_{version}_expand/hist002/b_annotation_voxel.b2"


def test_missing_frames_and_labels_are_named(tmp_path):
    with pytest.raises(InputError, match="no frames here"):
        find_frames(tmp_path)
    lay_out(tmp_path, "scene001/data/hist001/a_voxel.b2")
    with pytest.raises(InputError, match=r"a_voxel\.b2: this frame has no labels"):
        find_frames(tmp_path)[0].read()


@pytest.fixture
def shard(tmp_path):
    (tmp_path / "ghost").mkdir()
    with tarfile.open(tmp_path / "ghost" / "ghost-000000.tar", "w") as archive:
        for key, members in {
            "scene002-hist001-20250101_000007": {"voxel": 7, "annotation": 1, "annotation_expand": 2},
            "003-46-000001": {"voxel": 9, "annotation": 3},
        }.items():
            for name, value in members.items():
                write_b2(tmp_path / "member", np.full(SMALL.grid, value, np.uint8))
                archive.add(tmp_path / "member", f"{key}.{name}.b2")
            archive.add(tmp_path / "member", f"{key}.json")
    return tmp_path / "ghost" / "ghost-000000.tar"


def test_shards_are_read_in_place_with_widened_labels_first(shard):
    for root in shard, shard.parent, shard.parents[1]:
        found = [(f.scene.name, f.hist, *(int(cube.max()) for cube in f.read())) for f in find_frames(root, SMALL)]
        assert found == [("scene003", "hist046", 9, 3), ("scene002", "hist001", 7, 2)]


@pytest.mark.parametrize("past_a_header", [0, 100, 1600])
def test_a_cut_shard_is_named_in_every_split(shard, past_a_header):
    with tarfile.open(shard) as archive:
        end = archive.getmember("003-46-000001.voxel.b2").offset + past_a_header
    shard.write_bytes(shard.read_bytes()[:end])
    dataset = open_dataset(shard.parents[1], SMALL)
    assert dataset.part("test")[0].read()[0].max() == 7
    for split in "train", "val", "test":
        with pytest.raises(InputError, match=r"ghost-000000\.tar: the shard is cut short"):
            dataset.part(split)[-1].read()


def test_the_official_split_and_the_papers_third(tmp_path):
    last = {1: 50, 2: 10, 3: 50, 4: 39, 5: 50, 6: 50, 7: 10, 8: 50, 9: 11, 10: 55}
    hists = [f"scene{scene:03d}/data/hist{hist:03d}" for scene in last for hist in range(1, last[scene] + 1)]
    lay_out(tmp_path, *(f"{hist}/{k}_voxel.b2" for hist in hists for k in "ab"), "mae_dataset/normal/x/a_voxel.b2")
    whole, third = open_dataset(tmp_path), open_dataset(tmp_path, one_in=3)
    assert whole.sizes() == "Frames: 750; in Ghost-FWL's official split, 560 train, 120 val, 60 test, 10 unused."
    assert {frame.scene.name for frame in whole.part("test")} == {"scene002", "scene007", "scene009"}
    assert [len(third.part(split)) for split in ("train", "val", "test")] == [186, 40, 60]
    everything, sampled = (Counter(frame.scene for frame in dataset.part("train")) for dataset in (whole, third))
    assert all(abs(sampled[scene] - count / 3) < 1 for scene, count in everything.items())
    assert (whole.has_own_split, len(material_of(whole, "train").unlabelled)) == (True, 1)


def test_any_other_folder_is_split_by_scene(tmp_path):
    lay_out(tmp_path, *(f"site{k:02d}/data/hist00{hist}/a_voxel.b2" for k in range(20) for hist in (1, 2)))
    dataset = open_dataset(tmp_path)
    scenes = [{frame.scene for frame in dataset.part(split)} for split in ("train", "val", "test")]
    assert ([len(part) for part in scenes], len(set.union(*scenes)), dataset.has_own_split) == ([14, 2, 4], 20, False)
