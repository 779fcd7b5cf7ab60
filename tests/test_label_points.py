from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scan_samples import PANE_X, UTM, f1, room
from scipy.spatial.transform import Rotation

from unghost import Cleaner, InputError, UsageError, declare_pane
from unghost.simulate.scans import simulate_scan

MODELS = ["panecheck", "raypath", "first-return", "symmetry"]


@pytest.fixture(scope="module", params=MODELS)
def any_model(request):
    return Cleaner(scan_model=request.param)


RECESSED = pytest.mark.xfail(strict=True, reason="A mirror deep in an opening is taken for a look-alike room.")


@pytest.mark.parametrize(
    ("filling", "x"),
    [("glass", PANE_X), ("hung mirror", PANE_X - 0.11), pytest.param("mirror", PANE_X, marks=RECESSED)],
)
def test_ghosts_go_and_what_is_really_behind_stays(cleaner, filling, x):
    xyz, _, ghost = room(filling)
    found = cleaner.label_points(xyz)
    assert f1(found.is_ghost, ghost) > 0.9
    assert found.is_ghost[~ghost].mean() < 0.005
    assert sum(pane.ghosts for pane in found.panes) == found.is_ghost.sum()
    np.testing.assert_allclose([found.panes[0].centre[0], *found.panes[0].normal], [x, -1, 0, 0], atol=0.03)
    assert np.abs(found.panes[0].outline[:, 1:]).max(axis=0).tolist() == [
        pytest.approx(3, abs=0.5),
        pytest.approx(1.3, abs=0.2),
    ]


def test_an_empty_frame_costs_nothing(cleaner):
    assert cleaner.label_points(room(None)[0]).is_ghost.mean() <= 0.001


@pytest.mark.parametrize("seed", range(3))
def test_shuffling_and_moving_change_no_label(any_model, seed):
    example, _ = simulate_scan((0, 42, seed), reflector="glass", family="room")
    xyz, order = example.xyz.astype(np.float64), np.random.default_rng(seed).permutation(len(example.xyz))
    plain = any_model.label_points(xyz, intensity=example.intensity, origin=(0, 0, 0))
    moved = any_model.label_points(xyz[order] + UTM, intensity=example.intensity[order], origin=UTM)
    np.testing.assert_array_equal(moved.is_ghost, plain.is_ghost[order])


@pytest.mark.parametrize("seed", range(4))
def test_turning_changes_few_labels(cleaner, seed):
    xyz = room()[0]
    turned = cleaner.label_points(Rotation.random(rng=seed).apply(xyz))
    assert f1(turned.is_ghost, cleaner.label_points(xyz).is_ghost) > 0.95


def test_the_scale_of_intensity_does_not_matter_and_useless_intensity_is_ignored(cleaner):
    xyz, intensity, ghost = room()
    chances = cleaner.label_points(xyz, intensity=intensity).ghost_probability
    for scaled in intensity / 255, 10 * np.log10(intensity + 1) - 30, intensity.astype(np.uint16):
        np.testing.assert_array_equal(cleaner.label_points(xyz, intensity=scaled).ghost_probability, chances)
    without = cleaner.label_points(xyz).ghost_probability
    for useless in np.full(len(xyz), 7), np.full(len(xyz), np.nan), np.random.default_rng(0).permutation(intensity):
        np.testing.assert_array_equal(cleaner.label_points(xyz, intensity=useless).ghost_probability, without)
    assert f1(cleaner.label_points(xyz, intensity=-intensity).is_ghost, ghost) > 0.9


@pytest.mark.parametrize(
    "xyz",
    [np.zeros((0, 3)), [[1, 2, 3]], np.tile([4.0, 5, 6], (1000, 1)), np.full((100, 3), np.nan), np.zeros((100, 3))],
    ids=["none", "one", "duplicates", "nan", "zeros"],
)
def test_degenerate_clouds_come_back_unchanged(any_model, xyz):
    found = any_model.label_points(xyz)
    assert (len(found), found.is_ghost.sum(), found.panes) == (len(xyz), 0, ())


def test_invalid_points_pass_through_and_change_nothing(cleaner):
    xyz = room()[0] + (1, 2, 3)
    invalid = np.tile([[np.nan] * 3, [0, 0, 0], [np.inf, 0, 1], [1, 2, 3], [1e30, 0, 0]], (200, 1))
    found = cleaner.label_points(np.vstack([invalid, xyz]), origin=(1, 2, 3))
    np.testing.assert_array_equal(
        found.is_ghost, np.append([False] * 1000, cleaner.label_points(xyz, origin=(1, 2, 3)).is_ghost)
    )


def test_feet_give_the_labels_of_metres(cleaner):
    xyz = room()[0]
    in_feet, in_metres = cleaner.label_points(xyz / 0.3048, units="ft"), cleaner.label_points(xyz)
    np.testing.assert_array_equal(in_feet.is_ghost, in_metres.is_ghost)
    np.testing.assert_allclose(in_feet.panes[0].centre * 0.3048, in_metres.panes[0].centre, atol=1e-4)


def test_a_known_pane_settles_a_doubt_and_only_within_its_outline(cleaner):
    """Only the mirror's own sector is left, so no ghost has a source in view."""
    xyz, _, ghost = room("mirror")
    ahead = np.abs(np.arctan2(xyz[:, 1], xyz[:, 0])) < 0.3
    xyz, ghost = xyz[ahead], ghost[ahead]
    plain = cleaner.label_points(xyz).ghost_probability
    known, elsewhere = (
        cleaner.label_points(xyz, known_panes=[declare_pane((PANE_X, y, 0), (1, 0, 0), radius=3)]) for y in (0, 30)
    )
    assert known.ghost_probability[ghost].mean() > plain[ghost].mean() + 0.1
    assert not known.is_ghost[xyz[:, 0] < PANE_X].any()
    np.testing.assert_array_equal(elsewhere.ghost_probability, plain)


def test_a_declared_mirror_is_cleared(cleaner):
    xyz, _, ghost = room("mirror")
    assert f1(cleaner.label_points(xyz, known_panes=[declare_pane((PANE_X, 0, 0), (1, 0, 0))]).is_ghost, ghost) > 0.9


def test_threads_do_not_change_the_labels(cleaner):
    xyz, intensity, _ = room()
    alone = Cleaner(threads=1).label_points(xyz, intensity=intensity).is_ghost
    with ThreadPoolExecutor(3) as pool:
        for found in pool.map(lambda _: cleaner.label_points(xyz, intensity=intensity), range(3)):
            np.testing.assert_array_equal(found.is_ghost, alone)


def test_a_threshold_of_one_removes_nothing():
    assert not Cleaner(ghost_threshold=1).label_points(room("hung mirror")[0]).is_ghost.any()


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"xyz": np.zeros((3, 50))}, InputError, r"shape \(N, 3\)"),
        ({"xyz": [["a", "b", "c"]]}, InputError, "must be numbers"),
        ({"intensity": [1, 2]}, InputError, "one value for each"),
        ({"origin": (0, np.nan, 0)}, UsageError, "three finite numbers"),
        ({"units": "yards"}, UsageError, "units must be"),
        ({"xyz": np.random.default_rng(0).normal(size=(500, 3)) + UTM}, InputError, "--origin"),
    ],
)
def test_bad_arguments_are_named(cleaner, arguments, error, message):
    with pytest.raises(error, match=message):
        cleaner.label_points(**({"xyz": np.ones((5, 3))} | arguments))


def test_a_model_of_the_wrong_kind_is_refused():
    with pytest.raises(UsageError, match="for waveforms, not scans"):
        Cleaner(scan_model="topm-echo")
    with pytest.raises(UsageError, match="only a panecheck model"):
        Cleaner(scan_model="raypath").label_points(room()[0], known_panes=[declare_pane((4, 0, 0), (1, 0, 0))])
