import blosc2
import numpy as np
import pytest
from samples import SMALL

from unghost import InputError, read_cube

WRITERS = {
    ".b2": lambda path, cube: path.write_bytes(blosc2.pack_array2(cube)),
    ".b2nd": lambda path, cube: blosc2.asarray(cube, urlpath=str(path), mode="w"),
    ".npy": np.save,
    ".npz": np.savez_compressed,
}


@pytest.fixture(params=WRITERS)
def save(request, tmp_path):
    def saved(cube):
        path = tmp_path / f"frame{request.param}"
        WRITERS[request.param](path, cube)
        return path

    return saved


@pytest.mark.parametrize("dtype", ["u2", "i4", "f4"])
def test_round_trip(save, cube, dtype):
    path = save(cube.astype(dtype))
    found = read_cube(path.rename(path.with_suffix(path.suffix.upper())), sensor=SMALL)
    assert found.dtype == dtype
    np.testing.assert_array_equal(found, cube)


@pytest.mark.parametrize("share", [0, 0.0005, 0.01, 0.5, 0.999])
def test_a_cut_file_is_named(save, cube, share, capfd):
    path = save(cube)
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(InputError, match=f"{path.name}: the file is (empty|cut short)"):
        read_cube(path, sensor=SMALL)
    assert capfd.readouterr() == ("", "")


def test_another_kind_of_file_is_named(save, cube):
    path = save(cube)
    path.write_text("x,y,z\n" * 100)
    with pytest.raises(InputError, match=f"{path.name}: .* not a {path.suffix} file"):
        read_cube(path, sensor=SMALL)


@pytest.mark.parametrize("shape", [(16, 24, 160), (5, 3), (2, 24, 16, 160)])
def test_a_wrong_shape_is_given(save, shape):
    with pytest.raises(InputError, match=rf"frame\.\w+: .*{shape[0]}, {shape[1]}"):
        read_cube(save(np.zeros(shape, np.uint16)), sensor=SMALL)


def test_pickles_are_not_opened(tmp_path):
    np.save(tmp_path / "objects.npy", np.full(SMALL.grid, None))
    with pytest.raises(InputError, match="integers or floats"):
        read_cube(tmp_path / "objects.npy", sensor=SMALL)


def test_an_archive_of_several_cubes_needs_a_telling_name(tmp_path, cube):
    np.savez(tmp_path / "named.npz", labels=0 * cube, Counts=cube, stamp=3)
    np.testing.assert_array_equal(read_cube(tmp_path / "named.npz", sensor=SMALL), cube)
    np.savez(tmp_path / "two.npz", a=cube, b=cube)
    with pytest.raises(InputError, match=r"holds a \(24, 16, 160\), b"):
        read_cube(tmp_path / "two.npz", sensor=SMALL)
