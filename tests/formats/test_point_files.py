"""Each format is written by another library or by hand, masked by unghost, and read by that library again."""

import struct

import laspy
import numpy as np
import pytest
from pye57 import E57
from pypcd4 import Encoding, PointCloud
from pyproj import CRS
from scan_samples import UTM, write_e57, write_las

import unghost
from unghost import InputError, LabelledPoints
from unghost.formats import las

COUNT = 60
RNG = np.random.default_rng(0)
XYZ = RNG.normal(0, 5, (COUNT, 3)).astype(np.float32)
KEEP = RNG.random(COUNT) < 0.6
MARKS = LabelledPoints(~KEEP, RNG.random(COUNT).astype(np.float32), ())


def ply(encoding, tail=b"", elements=""):
    order = {"binary_little_endian": "<", "binary_big_endian": ">", "ascii": "="}[encoding]
    records = np.zeros(COUNT, [("x", order + "f4"), ("y", order + "f4"), ("z", order + "f4"), ("Ring", order + "u2")])
    (records["x"], records["y"], records["z"]), records["Ring"] = XYZ.T, np.arange(COUNT)
    properties = "property float x\nproperty float y\nproperty float z\nproperty ushort Ring\n"
    header = f"ply\nformat {encoding} 1.0\ncomment caf\xe9\nelement vertex {COUNT}\n{properties}{elements}end_header\n"
    rows = [
        " ".join(map(repr, row)).encode() + b"\n" if order == "=" else row
        for row in (records.tolist() if order == "=" else map(bytes, records))
    ]
    return header.encode("latin-1"), rows, tail


@pytest.mark.parametrize("encoding", ["ascii", "binary_little_endian", "binary_big_endian"])
def test_ply_keeps_its_header_and_rows_byte_for_byte(tmp_path, encoding):
    header, rows, _ = ply(encoding)
    (tmp_path / "in.PLY").write_bytes(header + b"".join(rows))
    scan = unghost.read(tmp_path / "in.PLY")
    np.testing.assert_array_equal(scan.xyz, XYZ)
    scan.write(tmp_path / "out.ply", keep=KEEP)
    expected = header.replace(b"vertex 60", b"vertex %d" % KEEP.sum()) + b"".join(np.array(rows, object)[KEEP])
    assert (tmp_path / "out.ply").read_bytes() == expected


@pytest.mark.parametrize("encoding", ["ascii", "binary_big_endian"])
def test_faces_go_with_their_vertices_and_the_rest_are_renumbered(tmp_path, encoding):
    def faces(*lists):
        if encoding == "ascii":
            return "".join(f"{len(face)} {' '.join(map(str, face))} 7\n" for face in lists).encode()
        return b"".join(struct.pack(f">B{len(face)}iB", len(face), *face, 7) for face in lists)

    header, rows, _ = ply(
        encoding, elements="element face 2\nproperty list uchar int vertex_indices\nproperty uchar tag\n"
    )
    (tmp_path / "mesh.ply").write_bytes(header + b"".join(rows) + faces([0, 1, 2], [2, 3, 4, 5]))
    unghost.read(tmp_path / "mesh.ply").write(tmp_path / "out.ply", keep=np.arange(COUNT) != 1)
    written = (tmp_path / "out.ply").read_bytes()
    assert b"element face 1\n" in written
    assert written.endswith(rows[-1] + faces([1, 2, 3, 4]))


def pcd(path, encoding, height=1):
    stamps = 1_700_000_000_123_456_789 + np.arange(COUNT, dtype=np.uint64)
    cloud = PointCloud.from_points([*XYZ.T, stamps], ("x", "y", "z", "stamp"), (np.float32,) * 3 + (np.uint64,))
    cloud.metadata.width, cloud.metadata.height, cloud.metadata.viewpoint = (
        COUNT // height,
        height,
        (1, 2, 3, 1, 0, 0, 0),
    )
    cloud.save(path, Encoding(encoding))
    return PointCloud.from_path(path).pc_data


@pytest.mark.parametrize("encoding", ["ascii", "binary", "binary_compressed"])
def test_pcd_drops_from_a_list_and_blanks_in_a_grid(tmp_path, encoding):
    for height in 1, 4:
        before = pcd(tmp_path / "in.pcd", encoding, height)
        unghost.read(tmp_path / "in.pcd").write(tmp_path / "out.pcd", keep=KEEP)
        after = PointCloud.from_path(tmp_path / "out.pcd")
        assert (after.metadata.height, after.metadata.viewpoint[:3]) == (height, (1, 2, 3))
        np.testing.assert_array_equal(after.pc_data if height == 1 else after.pc_data[KEEP], before[KEEP])
    assert np.isnan(after.pc_data["x"][~KEEP]).all()
    np.testing.assert_array_equal(after.pc_data["stamp"], before["stamp"])


def sample(folder, name):
    path, columns = folder / name, np.column_stack([XYZ, np.arange(COUNT), np.arange(COUNT) % 32]).astype(np.float32)
    rows = "".join(" ".join(map(repr, row)) + "\n" for row in columns[:, :4].tolist())
    if name.endswith(".ply"):
        header, body, _ = ply(name.removesuffix(".ply"))
        path.write_bytes(header + b"".join(body))
    elif name.endswith(".pcd"):
        pcd(path, name.removesuffix(".pcd"))
    elif name.endswith((".las", ".laz")):
        write_las(path, XYZ.astype(float), step=1e-7, intensity=np.arange(COUNT))
    elif name.endswith(".e57"):
        write_e57(path, (XYZ, 0, (0, 0, 0), {"intensity": np.arange(COUNT)}))
    elif name.endswith(".bin"):
        columns[:, : 5 if "pcd" in name else 4].tofile(path)
    elif name.endswith(".npy"):
        np.save(path, np.rec.fromarrays(columns.T, names="x,y,z,intensity,ring") if "records" in name else columns)
    else:
        pose = "6\n10\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1\n"
        path.write_text({".ptx": pose, ".pts": "60\n", ".xyz": "", ".txt": "x y z intensity\n"}[path.suffix] + rows)
    return path


NAMES = ["ascii.ply", "binary_big_endian.ply", "ascii.pcd", "binary.pcd", "binary_compressed.pcd", "records.npy"]
NAMES += [f"a.{suffix}" for suffix in ("las", "laz", "e57", "bin", "pcd.bin", "npy", "ptx", "pts", "xyz", "txt")]


@pytest.mark.parametrize("name", NAMES)
def test_every_format_drops_marks_and_converts(tmp_path, name):
    scan = unghost.read(sample(tmp_path, name))
    np.testing.assert_allclose(scan.xyz, XYZ, atol=1e-6)
    for suffix in name, ".ply", ".pcd", ".laz":
        scan.write(tmp_path / f"kept{suffix}", keep=KEEP)
        kept = unghost.read(tmp_path / f"kept{suffix}")
        valid = np.isfinite(kept.xyz[:, 0])
        np.testing.assert_allclose(kept.xyz[valid], scan.xyz[KEEP], atol=6e-5 * (suffix == ".laz"))
        for field in scan.fields.keys() - {"stamp"}:
            np.testing.assert_array_equal(kept.fields[field][valid], scan.fields[field][KEEP])
    scan.write(tmp_path / f"once{name}", marks=LabelledPoints(KEEP, 1 - MARKS.ghost_probability, ()))
    notes = unghost.read(tmp_path / f"once{name}").write(tmp_path / f"marked{name}", marks=MARKS)
    marked = unghost.read(tmp_path / f"marked{name}")
    np.testing.assert_array_equal(marked.xyz, scan.xyz)
    fields = np.load(tmp_path / f"marked{name}.labels.npy") if notes else marked.fields
    np.testing.assert_array_equal(fields["is_ghost"], ~KEEP)
    np.testing.assert_allclose(fields["ghost_probability"], MARKS.ghost_probability, rtol=1e-5)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("a.xyz", "a.txt")])
def test_a_cut_or_empty_file_is_named(tmp_path, name):
    content = sample(tmp_path, name).read_bytes()
    for size in 0, 7, len(content) // 2 + 1, len(content) - 101:
        (tmp_path / name).write_bytes(content[:size])
        with pytest.raises(InputError, match=name):
            unghost.read(tmp_path / name)


@pytest.mark.parametrize("name", ["binary_big_endian.ply", "ascii.pcd", "binary.pcd", "a.pts"])
def test_a_header_that_promises_too_much_is_refused_at_once(tmp_path, name):
    path = sample(tmp_path, name)
    path.write_bytes(path.read_bytes().replace(b"60\n", b"60000000000\n", 2 if "pcd" in name else 1))
    with pytest.raises(InputError, match="promises 60,000,000,000"):
        unghost.read(path)


def test_las_keeps_its_records_across_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(las, "CHUNK", 7)
    cloud = laspy.read(
        write_las(tmp_path / "in.laz", XYZ + UTM, crs=CRS("EPSG:32632"), point_source_id=np.arange(COUNT) // 20)
    )
    cloud.add_extra_dim(laspy.ExtraBytesParams("amplitude", "i2", scales=[0.01], offsets=[0.0]))
    cloud.amplitude, cloud.evlrs = (
        np.arange(COUNT) / 100,
        laspy.vlrs.vlrlist.VLRList([laspy.VLR("maker", 1, "", b"kept")]),
    )
    cloud.write(tmp_path / "in.laz")
    scan = unghost.read(tmp_path / "in.laz")
    assert [(station.name, station.points) for station in scan.stations] == [("0", 20), ("1", 20), ("2", 20)]
    assert scan.write(tmp_path / "out.las", keep=KEEP, marks=MARKS) == []
    after = laspy.read(tmp_path / "out.las")
    assert (after.header.parse_crs().to_epsg(), after.evlrs[0].record_data) == (32632, b"kept")
    for name in cloud.point_format.dimension_names:
        np.testing.assert_array_equal(after[name], np.asarray(cloud[name])[KEEP])
    assert "coordinate system" in scan.write(tmp_path / "out.ply")[0]
    np.testing.assert_array_equal(unghost.read(tmp_path / "out.ply").xyz, cloud.xyz)


def test_e57_keeps_poses_and_blanks_a_grid(tmp_path):
    grid = {"rowIndex": np.arange(COUNT) % 6, "columnIndex": np.arange(COUNT) // 6}
    scan = unghost.read(write_e57(tmp_path / "in.e57", (XYZ, 90, UTM, grid), (XYZ, 0, UTM + 5, {})))
    np.testing.assert_allclose(scan.xyz[:COUNT], XYZ[:, [1, 0, 2]] * (-1, 1, 1) + UTM, atol=1e-6, rtol=0)
    scan.write(tmp_path / "out.e57", keep=np.tile(KEEP, 2))
    with E57(str(tmp_path / "out.e57")) as file:
        gridded, plain = file.read_scan_raw(0), file.read_scan_raw(1)
        np.testing.assert_array_equal(file.get_header(1).translation, UTM + 5)
    np.testing.assert_array_equal(gridded["cartesianInvalidState"], 2 * ~KEEP)
    np.testing.assert_array_equal(gridded["cartesianX"], XYZ[:, 0])
    np.testing.assert_array_equal(plain["cartesianX"], XYZ[KEEP, 0])
    scan.write(tmp_path / "none.e57", keep=np.zeros(2 * COUNT, bool))
    with E57(str(tmp_path / "none.e57")) as file:
        assert file.get_header(1).point_count == 0


def test_writing_refuses_the_input_a_wrong_mask_and_a_changed_source(tmp_path):
    scan = unghost.read(sample(tmp_path, "a.txt"))
    with pytest.raises(unghost.UsageError, match="never overwritten"):
        scan.write(scan.path)
    with pytest.raises(unghost.UsageError, match="60 booleans"):
        scan.write(tmp_path / "out.txt", keep=np.arange(COUNT))
    scan.path.write_text("1 2 3\n")
    with pytest.raises(InputError, match="has changed"):
        scan.write(tmp_path / "out.txt")
