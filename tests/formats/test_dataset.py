import pytest

from unghost import InputError
from unghost.formats.dataset import find_frames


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
        assert frame.labels_path == tmp_path / scene / f"annotation_{version}_expand/hist002/b_annotation_voxel.b2"


def test_missing_frames_and_labels_are_named(tmp_path):
    with pytest.raises(InputError, match="no frames here"):
        find_frames(tmp_path)
    lay_out(tmp_path, "scene001/data/hist001/a_voxel.b2")
    with pytest.raises(InputError, match=r"a_voxel\.b2 has no labels"):
        find_frames(tmp_path)
