import numpy as np
import pytest

from unghost.waveform.curves import curve_codes
from unghost.waveform.echoes import ECHO
from unghost.waveform.sensor import GHOST_FWL, PAPER_REGION
from unghost.waveform.windows import (
    Window,
    cut_patches,
    cut_window,
    echoes_in,
    keep_brightest,
    overlap,
    paste_patches,
    window_corners,
)

WINDOW = (200, 168, 300)


def test_the_papers_region_is_four_windows():
    assert window_corners(GHOST_FWL, PAPER_REGION, WINDOW) == [(0, 88, 25), (0, 256, 25), (200, 88, 25), (200, 256, 25)]


def test_windows_cover_the_whole_frame_once_and_include_the_papers():
    corners, visits = window_corners(GHOST_FWL, GHOST_FWL.whole_frame, WINDOW), np.zeros(GHOST_FWL.grid, np.uint8)
    for corner in corners:
        visits[overlap(GHOST_FWL.grid, corner, WINDOW)[0]] += 1
    assert (visits == 1).all()
    assert set(window_corners(GHOST_FWL, PAPER_REGION, WINDOW)) < set(corners)


def plain_patches(cube, corner, grid, patch):
    values = cut_window(cube, corner, tuple(np.multiply(grid, patch)))
    return values.reshape(np.column_stack([grid, patch]).ravel()).transpose(0, 2, 4, 1, 3, 5).reshape(np.prod(grid), -1)


@pytest.mark.parametrize("seed", range(20))
def test_the_kernels_agree_with_plain_slicing_wherever_the_window_lies(seed):
    rng = np.random.default_rng(seed)
    cube, corner = rng.permutation(7 * 9 * 11).reshape(7, 9, 11) + 1, tuple(rng.integers(-5, 6, 3).tolist())
    window = Window(corner, (3, 2, 4), (2, 4, 3))
    expected, kept = plain_patches(cube, *window), keep_brightest(cube, window, 9, "morton")
    assert set(kept) == set(np.argsort(expected.max(axis=1), kind="stable")[-9:])

    patches, pasted = np.full((9, 24), -1), np.zeros_like(cube)
    cut_patches(cube, window, kept, patches)
    np.testing.assert_array_equal(patches, expected[kept])
    paste_patches(pasted, window, kept, patches)
    np.testing.assert_array_equal(pasted, cube * np.isin(cube, patches))

    table = np.zeros(cube.size, ECHO)
    table["ray"], table["bin"] = np.divmod(np.arange(cube.size), 11)
    rows, voxels = echoes_in(table, 9, window, kept)
    np.testing.assert_array_equal(rows, np.flatnonzero(pasted))
    np.testing.assert_array_equal(patches.take(voxels), cube.take(rows))


def test_pruning_keeps_the_brightest_in_curve_order_and_breaks_ties_by_index():
    cube = np.zeros((4, 4, 20), np.uint16)
    cube.reshape(64, 5)[[3, 9], 2] = 7
    kept = keep_brightest(cube, Window((0, 0, 0), (4, 4, 4), (1, 1, 5)), 16, "hilbert")
    assert set(kept) == {3, 9, *range(50, 64)}
    assert (np.diff(curve_codes((4, 4, 4), "hilbert").ravel()[kept]) > 0).all()
