import numpy as np

from unghost.waveform.curves import curve_codes
from unghost.waveform.sensor import GHOST_FWL, PAPER_REGION
from unghost.waveform.windows import cut_patches, cut_window, join_patches, keep_brightest, overlap, window_corners

WINDOW = (200, 168, 300)


def test_the_papers_region_is_four_windows():
    assert window_corners(GHOST_FWL, PAPER_REGION, WINDOW) == [(0, 88, 25), (0, 256, 25), (200, 88, 25), (200, 256, 25)]


def test_windows_cover_the_whole_frame_once_and_include_the_papers():
    corners, visits = window_corners(GHOST_FWL, GHOST_FWL.whole_frame, WINDOW), np.zeros(GHOST_FWL.grid, np.uint8)
    for corner in corners:
        visits[overlap(GHOST_FWL.grid, corner, WINDOW)[0]] += 1
    assert (visits == 1).all()
    assert set(window_corners(GHOST_FWL, PAPER_REGION, WINDOW)) < set(corners)


def test_patches_are_blocks_of_the_window_and_join_again():
    cube = np.random.default_rng(0).integers(1, 99, (6, 8, 10))
    patches = cut_patches(cut_window(cube, (2, 0, -2), (6, 8, 12)), (2, 4, 3))
    np.testing.assert_array_equal(patches[1], cube[2:4, 0:4, 1:4].ravel())
    np.testing.assert_array_equal(
        join_patches(patches, (3, 2, 4), (2, 4, 3)), np.pad(cube[2:], ((0, 2), (0, 0), (2, 0)))
    )


def test_pruning_keeps_the_brightest_in_curve_order_and_breaks_ties_by_index():
    patches = np.zeros((64, 5), np.uint16)
    patches[[3, 9], 2] = 7
    kept = keep_brightest(patches, (4, 4, 4), 0.75, "hilbert")
    assert set(kept) == {3, 9, *range(50, 64)}
    assert (np.diff(curve_codes((4, 4, 4), "hilbert").ravel()[kept]) > 0).all()
