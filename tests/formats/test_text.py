import numpy as np
import pytest

import unghost
from unghost import InputError, LabelledPoints
from unghost.formats.stations_file import read_stations

ROWS = np.array([[1.5, -2.25, 3, 10], [4, 5.5, -6.125, 20], [-7.75, 8, 9.5, 30], [0.5, 0.25, 12, 40]])


def table(delimiter=",", heading="x,y,z,intensity", cell="{:g}", point=".", end="\n", order=(0, 1, 2, 3)):
    rows = [delimiter.join(cell.format(row[k]).replace(".", point) for k in order) for row in ROWS]
    return "".join(line + end for line in [heading.replace(",", delimiter)] * bool(heading) + rows)


SAVED = {
    "plain": table(),
    "semicolons and decimal commas": table(";", point=","),
    "tabs and decimal commas": table("\t", point=","),
    "spaces and decimal commas": table(" ", point=","),
    "quoted decimal commas": table(cell='"{:g}"', point=","),
    "aligned": table("  ", cell="{:9.3f}"),
    "padded commas": table(" , "),
    "partly padded commas": table(" , ").replace(" , 10", ",10"),
    "exponents": table(cell="{:.5E}"),
    "windows": "\ufeff" + table(end="\r\n"),
    "old mac": table(end="\r"),
    "capitals": table(heading="X,Y,Z,INTENSITY"),
    "cloudcompare": table(" ", heading="//X,Y,Z,Scalar_Intensity"),
    "units": table(heading="X [m],Y [m],Z [m],Intensity"),
    "survey order": table(heading="Intensity,Northing,Easting,Elevation", order=(3, 1, 0, 2)),
    "title": "Site 12, scan 3 of 4\n# made on 2024 05 17\n\n" + table(),
    "title with numbers": "Scan 1 2 3\n" + table(" ", heading=""),
    "empty rows": table(end="\n,,,\n\n"),
    "trailing delimiters": table(";", end=";\n"),
    "trailing delimiters in rows only": table(end=" , \n").replace(" , ", "", 1),
    "no header": "\ufeff" + table(" ", heading=""),
    "no last newline": table().rstrip(),
    "numbered, with a code": "".join(f"{101 + k},{x},{y},{z},{i},wall\n" for k, (x, y, z, i) in enumerate(ROWS)),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_text_as_people_save_it(tmp_path, text):
    (tmp_path / "in.csv").write_bytes(text.encode())
    scan, keep = unghost.read(tmp_path / "in.csv"), np.array([True, False, True, True])
    np.testing.assert_array_equal(np.column_stack([scan.xyz, scan.intensity]), ROWS)
    scan.write(tmp_path / "same.csv")
    assert (tmp_path / "same.csv").read_bytes() == text.encode()
    notes = scan.write(tmp_path / "out.csv", keep=keep, marks=LabelledPoints(keep, np.full(4, 0.25, np.float32), ()))
    again = unghost.read(tmp_path / "out.csv")
    np.testing.assert_array_equal(again.xyz, ROWS[keep, :3])
    assert (
        list((np.load(tmp_path / "out.csv.labels.npy") if notes else again.fields)["ghost_probability"]) == [0.25] * 3
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (table().encode("utf-16"), "UTF-16"),
        (table(point=",", cell="{:.2f}").encode(), "decimal marks"),
        (table(point=",", cell="{:.2f}", heading="").encode(), "decimal marks"),
        (table(heading="lon,lat,alt,intensity").encode(), "Angles cannot be cleaned"),
        (table(heading="a,b,c,d").encode(), "none of its columns"),
        (table(" ").replace("5.5 ", "").encode(), "line 3 "),
        (table(";").replace("9.5", "1.009,5").encode(), "line 4 "),
        (table().replace("1.5", "n/a").encode(), "line 2 "),
        (table(heading="").replace("1.5", "n/a").encode(), "line 1 "),
        (table()[:-7].encode(), "line 5 "),
        (b"just words\n", "no line of it is a point"),
    ],
)
def test_what_is_ambiguous_or_broken_is_named(tmp_path, content, message):
    (tmp_path / "in.txt").write_bytes(content)
    with pytest.raises(InputError, match=message):
        unghost.read(tmp_path / "in.txt")


def test_an_empty_cell_is_a_missing_point(tmp_path):
    (tmp_path / "in.csv").write_text(table() + ",,,50\n")
    assert np.isnan(unghost.read(tmp_path / "in.csv").xyz[4]).all()


@pytest.mark.parametrize("text", ["X;Y;Z;Station\n1,5;2;3;7\n\n4;5;6;hall\n", "7,1.5,2,3\nhall,4,5,6\n"])
def test_stations(tmp_path, text):
    (tmp_path / "stations.csv").write_text(text)
    assert {name: list(place) for name, place in read_stations(tmp_path / "stations.csv").items()} == {
        "7": [1.5, 2, 3],
        "hall": [4, 5, 6],
    }
