import numpy as np
import pytest
from scan_samples import PANE_X, room

from unghost.compute import Workers
from unghost.scan.candidates import find_candidates
from unghost.scan.cells import gather_cells
from unghost.scan.rays import earlier_echoes
from unghost.scan.sphere import NEAREST, REACH, STEPS, TURN, angles, filled_neighbours, row_starts
from unghost.scan.survey import survey_scan


def test_angles_equal_the_librarys():
    for x, y, z in np.random.default_rng(0).normal(size=(500, 3)):
        wanted = np.arctan2(y, x) / (2 * np.pi) + 0.5, np.arctan2(z, np.hypot(x, y)) / np.pi + 0.5
        np.testing.assert_allclose(angles((x, y, z)), np.multiply(wanted, TURN), atol=1.5)


def test_neighbours_equal_a_plain_search():
    starts = row_starts(14)
    filled = np.random.default_rng(0).random(starts[-1]) < 0.3
    around = filled_neighbours(starts, np.append(0, np.cumsum(filled)).astype(np.int32))
    for row in range(14):
        columns = starts[row + 1] - starts[row]
        for column, (side, (up, right)) in ((c, s) for c in range(columns) for s in enumerate(STEPS)):
            line = [
                (row + k * up, (column + k * right) % columns) for k in range(1, REACH + 1) if 0 <= row + k * up < 14
            ]
            bins = [starts[v] + int((u + 0.5) * (starts[v + 1] - starts[v]) / columns - 1e-4) for v, u in line]
            found = around[starts[row] + column, side]
            assert found < 0 or filled[found]
            assert abs(found - next((index for index in bins if filled[index]), -1)) <= 0 or _is_a_tie(
                starts, line, columns
            )
    np.testing.assert_array_equal(around[filled, NEAREST], np.flatnonzero(filled))


def _is_a_tie(starts, line, columns):
    return any((2 * u + 1) * (starts[v + 1] - starts[v]) % (2 * columns) == 0 for v, u in line)


def test_a_cell_is_the_mean_of_its_points_on_any_number_of_threads():
    xyz = room()[0].astype(np.float32)
    cells, owner, _ = gather_cells(xyz, None)
    for k, name in enumerate("xyz"):
        np.testing.assert_allclose(cells.table[name], np.bincount(owner, xyz[:, k]) / np.bincount(owner), atol=2e-4)
    np.testing.assert_array_equal(gather_cells(xyz, None, Workers(3))[1], owner)


def test_normals_are_those_of_the_walls():
    table = survey_scan(room()[0].astype(np.float32), None).cells.table
    wall = table[(np.abs(table["x"] + 2.9) < 0.03) & (np.abs(table["z"]) < 1) & (np.abs(table["y"]) < 1)]
    assert len(wall) > 500
    assert np.quantile(wall["nx"], 0.01) > 0.999


@pytest.mark.parametrize("filling", ["glass", "mirror"])
def test_the_first_candidate_is_the_glass_and_not_the_wall_round_it(filling):
    planes, _ = find_candidates(survey_scan(room(filling)[0].astype(np.float32), None), np.zeros((0, 4)))
    np.testing.assert_allclose(planes[0], [1, 0, 0, PANE_X], atol=0.02)


def test_echoes_of_a_pulse_are_found_without_their_order():
    xyz, _, _ = room(step_deg=1)
    rays = xyz / np.linalg.norm(xyz, axis=1)[:, None]
    later = np.append(False, np.linalg.norm(np.diff(rays, axis=0), axis=1) < 1e-5)
    order = np.random.default_rng(0).permutation(np.append(np.arange(len(xyz)), np.arange(500)))
    np.testing.assert_array_equal(earlier_echoes(xyz[order])[0] > 0, later[order])
