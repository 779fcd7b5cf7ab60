import numpy as np
import pytest

from unghost.waveform.curves import curve_codes


@pytest.mark.parametrize("grid", [(2, 2), (16, 16), (8, 8, 8)])
def test_hilbert_steps_to_a_neighbour_each_time(grid):
    path = np.stack(np.unravel_index(np.argsort(curve_codes(grid, "hilbert").ravel()), grid), axis=1)
    assert (np.abs(np.diff(path, axis=0)).sum(axis=1) == 1).all()


def test_morton_interleaves_bits():
    assert curve_codes((4, 4, 4), "morton")[0b10, 0b11, 0b01] == 0b110_011


@pytest.mark.parametrize("curve", ["morton", "hilbert"])
def test_codes_are_unique_on_the_papers_grid(curve):
    assert len(np.unique(curve_codes((50, 21, 15), curve))) == 15750
