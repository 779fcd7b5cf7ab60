import shlex
import shutil
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect, sync_playwright
from samples import SMALL, noisy, wall
from scan_samples import UTM, room, write_e57
from viewer_samples import cleaned, viewing

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
PATIENCE_MS = 300_000  # A first run compiles kernels.
XYZ, _, _ = room(step_deg=1)


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def page(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, faults, addresses = browser.new_page(viewport={"width": 1000, "height": 600}), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: addresses.append(request.url))
    yield page
    home = page.url
    page.close()
    assert not faults and all(address.startswith(home) for address in addresses)


def settle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def ghost_pixels(page):
    """(N, 2) places in the canvas, below its buttons."""
    page.evaluate("new Promise(requestAnimationFrame)")
    picture = imread(BytesIO(page.locator("canvas").screenshot()))
    orange = (picture[..., 0] > 0.5) & (picture[..., 0] > 2 * picture[..., 2])
    orange[:100] = False
    return np.argwhere(orange)[:, ::-1]


def click_a_ghost(page):
    pixels = ghost_pixels(page)
    x, y = pixels[len(pixels) // 2].tolist()
    page.locator("canvas").click(position={"x": x, "y": y})
    expect(page.locator("#why h2")).to_contain_text("Ghost")


def test_reviewing_stations(page):
    name = "R&amp;D site.e57"
    write_e57(name, (XYZ, 0, UTM, {}), (XYZ[::2], 90, UTM + 50, {}))
    with viewing(name) as viewer:
        page.goto(viewer.url)
        settle(page)
        assert page.locator("#file").inner_text() == name and len(ghost_pixels(page)) > 500
        page.click("#after")
        assert not len(ghost_pixels(page))
        page.keyboard.press("b")
        click_a_ghost(page)
        assert page.locator("#tags span").all_inner_texts() == ["scanner", "pane 1", "mirror source", "ghost"]

        at_first, slider = page.inner_text("#ghosts"), page.locator("#threshold").bounding_box()
        page.mouse.move(slider["x"] + 0.88 * slider["width"], slider["y"] + slider["height"] / 2)
        page.mouse.down()
        while_dragging = page.inner_text("#ghosts")
        page.mouse.up()
        settle(page)
        expect(page.locator("#counts")).not_to_have_class("provisional")
        first, second = cleaned(*shlex.split(page.text_content("#command"))[1:])["stations"]
        assert at_first != while_dragging == page.inner_text("#ghosts") == f"{first['ghosts']:,}"

        page.click("#next")
        settle(page)
        assert page.inner_text("#kept") == f"{second['points'] - second['ghosts']:,}" and page.is_disabled("#next")


def test_reviewing_frames_past_a_bad_one(page, sensor_file):
    Path("frames").mkdir()
    Path("frames/0.npy").write_text("no")
    np.save("frames/1.npy", noisy(wall(SMALL, 6.0) + wall(SMALL, 12.0, height=20)))
    with viewing("frames", "--sensor", sensor_file, "--model", "strongest-echo") as viewer:
        page.goto(viewer.url)
        settle(page)
        assert "0.npy: the file is cut short" in page.inner_text("#problem")
        page.click("#next")
        settle(page)
        assert page.is_hidden("#problem") and page.is_hidden("#threshold")
        click_a_ghost(page)
        assert [text.split()[0] for text in page.locator("#why dt").all_inner_texts()] == ["object", "ghost"]
        assert page.locator("#why svg rect.ghost.chosen").is_visible()
