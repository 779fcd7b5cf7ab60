from itertools import count, islice

import numpy as np
import pytest
from samples import SMALL, noisy, wall
from scan_samples import room

from unghost import Cleaner, InputError
from unghost.compute import MOST_AHEAD


def refilled(arrays):
    """As a driver delivers them: in one buffer."""
    buffer = np.empty_like(arrays[0])
    for array in arrays:
        buffer[...] = array
        yield buffer
    buffer[...] = 0


@pytest.mark.parametrize("threads", [1, 2, 8])
def test_streamed_frames_come_in_order_and_equal_single_calls(threads):
    cleaner, cubes = Cleaner(threads=threads), [noisy(wall(SMALL, 3.0 + k) + 0.05, k) for k in range(10)]
    for cube, found in zip(cubes, list(cleaner.stream_waveforms(refilled(cubes), sensor=SMALL)), strict=True):
        expected = cleaner.label_waveforms(cube, sensor=SMALL)
        np.testing.assert_array_equal(found.xyz, expected.xyz)
        np.testing.assert_array_equal(found.ghost_probability, expected.ghost_probability)


@pytest.mark.parametrize("with_intensity", [False, True])
def test_streamed_clouds_come_in_order_and_equal_single_calls(cleaner, with_intensity):
    xyz, intensity, _ = room(step_deg=1.0)
    tables = [np.random.default_rng(k).permutation(np.column_stack([xyz, intensity])) for k in range(5)]
    clouds = ((table[:, :3], table[:, 3]) if with_intensity else table[:, :3] for table in refilled(tables))
    for table, found in zip(tables, list(cleaner.stream_points(clouds)), strict=True):
        expected = cleaner.label_points(table[:, :3], intensity=table[:, 3] if with_intensity else None)
        assert found.is_ghost.any()
        np.testing.assert_array_equal(found.is_ghost, expected.is_ghost)


def test_an_endless_source_is_drawn_only_a_little_ahead(cube):
    drawn = count()
    results = Cleaner(threads=16).stream_waveforms((cube for _ in drawn), sensor=SMALL)
    assert len(list(islice(results, 20))) == 20
    assert next(drawn) <= 20 + MOST_AHEAD


@pytest.mark.parametrize("bad", [np.zeros((5, 2)), (np.ones((500, 3)), np.ones(7))])
def test_a_bad_cloud_fails_after_the_results_before_it(cleaner, bad):
    good = room(step_deg=1.0)[0]
    results = cleaner.stream_points([good, good, bad, good], origin=(0, 0, 0))
    assert [len(next(results)), len(next(results))] == [len(good)] * 2
    with pytest.raises(InputError, match="must have"):
        next(results)
