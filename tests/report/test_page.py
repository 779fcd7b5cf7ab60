import json
import re
from base64 import b64decode
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.image import imread
from scan_samples import UTM, room, write_las
from typer.testing import CliRunner

from unghost.cli import app
from unghost.pipeline.sight import Sight
from unghost.report.gallery import Gallery
from unghost.report.picture import COLOURS
from unghost.scan.points import METRES, LabelledPoints
from unghost.scan.viewpoint import Viewpoint
from unghost.waveform.classes import GHOST

XYZ, _, _ = room(step_deg=1)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.pictures, self.source = set(), [], [], Path(path).read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "img":
            self.pictures.append(imread(BytesIO(b64decode(dict(attributes)["src"].partition(",")[2]))))

    def handle_data(self, text):
        self.texts.append(text)

    def fact(self, name):
        return self.texts[self.texts.index(name) + 1]


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def clean(*arguments, code=0):
    result = CliRunner().invoke(app, ["clean", *map(str, arguments), "--json"], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.stderr if code else json.loads(result.stdout)["cleaned"]


def test_the_page_tells_what_was_done_and_needs_nothing_else(tmp_path):
    source = write_las(tmp_path / "R&amp;D.laz", XYZ + UTM)
    Path("stations.csv").write_text("<script>," + ",".join(map(str, UTM)))
    options = "--report", "page.html", "--ghost-threshold", 0.7, "--stations", "stations.csv"
    (done,) = clean(source, "-o", tmp_path / "clean.laz", *options)
    page = Page("page.html")
    assert "Ghost report: R&amp;D.laz" in page.texts
    assert page.fact("Ghosts removed").startswith(f"{done['ghosts']:,} (") and done["ghosts"] > 1000
    assert (page.fact("Model"), page.fact("Ghost threshold"), page.fact("Result")) == ("panecheck", "0.7", "clean.laz")
    assert "scanner at 512345.678 5432109.876 321.500, as given" in page.texts
    assert re.search(r"<td>512349\.[67]\d\d 54321", page.source), "the pane is listed in the file's coordinates"
    assert not page.tags & {"script", "link", "a"} and tmp_path.name not in page.source
    (picture,) = page.pictures
    orange = (np.abs(picture[60:, :, :3] - to_rgb(COLOURS[GHOST][1])) < 0.02).all(axis=2)
    before, after = np.array_split(orange, 2, axis=1)
    assert before.sum() > 1000 and not after.any()


def test_a_folder_gets_a_page_for_each_input_and_a_lost_page_is_made_again(cube, sensor_file):
    np.save("frame.npy", cube)
    np.save("empty.npy", np.zeros((0, 3)))
    command = "frame.npy", "empty.npy", "-o", "out", "--report", "pages", "--sensor", sensor_file
    clean(*command)
    assert Page("pages/frame-report.html").fact("Sensor") == "small"
    assert "There is no point to draw." in Page("pages/empty-report.html").texts
    Path("pages/empty-report.html").unlink()
    assert [done["skipped"] for done in clean(*command)] == [True, False]


def test_a_report_must_be_named_as_a_page():
    np.save("scan.npy", XYZ)
    assert "must end in .html" in clean("scan.npy", "-o", "clean.npy", "--report", "page.pdf", code=2)
    assert not Path("clean.npy").exists()


def test_the_gallery_keeps_the_sights_with_the_most_ghosts_in_their_order():
    gallery = Gallery(room=3)
    for ghosts in 5, 1, 9, 2, 7, 5:
        labels = LabelledPoints(np.arange(20) < ghosts, np.zeros(20), ())
        gallery.watch(Sight("", XYZ[:20], None, labels, Viewpoint(np.zeros(3), "zero"), METRES))
    assert [(one.number, one.ghosts) for one in gallery.exhibits] == [(1, 5), (3, 9), (5, 7)]
