import numpy as np
import pytest
from samples import COARSE, SMALL

from unghost.compute import Workers
from unghost.waveform import context, features, patches
from unghost.waveform.echoes import ECHO, Echoes, find_echoes
from unghost.waveform.tokens import grouped, tokenise


def echoes_of(*rows):
    """From (column, row, bin, height, sigmas)."""
    table = [
        (c * SMALL.rows + r, at, height, at - 4, at + 4, 0.05, sigmas, 0) for c, r, at, height, sigmas in sorted(rows)
    ]
    return Echoes(np.array(table, ECHO), SMALL)


def test_only_a_lone_faint_echo_is_pruned():
    lone_faint, lone_clear, faint_pair = (0, 0, 50, 2, 3), (9, 9, 50, 9, 8), [(20, 0, 90, 2, 3), (20, 1, 91, 2, 3)]
    owner = tokenise(echoes_of(lone_faint, lone_clear, *faint_pair), "hilbert").owner
    assert owner[0] == patches.PRUNED
    assert owner[1] != patches.PRUNED
    assert owner[2] == owner[3] != patches.PRUNED


def test_a_busy_scene_does_not_push_out_a_faint_surface():
    bright = [(c, r, at, 100, 30) for c in range(24) for r in range(16) for at in (30, 50, 70, 90, 110)]
    faint = [(0, row, 140, 2, 3) for row in range(2)]
    assert (tokenise(echoes_of(*bright, *faint), "hilbert").owner != patches.PRUNED).all()


def test_features_compare_an_echo_with_the_others_on_its_ray():
    rows = tokenise(echoes_of((0, 0, 40, 30, 9), (0, 0, 60, 10, 9), (0, 0, 100, 10, 9)), "hilbert").echo_features
    np.testing.assert_allclose(rows[:, features.AHEAD], [0, 1.5, 1.5])
    np.testing.assert_allclose(rows[:, features.BEHIND], [0.5, 1, 0])
    np.testing.assert_allclose(rows[:, features.AHEAD_GAP], [0, 2 * 3 / 6, 2 * 9 / 12])
    np.testing.assert_allclose(rows[:, features.PREVIOUS_GAP], [0, 2 * 3 / 6, 2 * 6 / 9])


def test_a_token_pools_the_echoes_of_one_tile_and_one_surface(glazed):
    echoes = find_echoes(glazed[0], COARSE)
    tokens = tokenise(echoes, "hilbert", Workers(3))
    kept = tokens.owner != patches.PRUNED
    owner, table, count = tokens.owner[kept], echoes.table[kept], np.bincount(tokens.owner[kept])
    np.testing.assert_array_equal(tokens.tiles[owner], np.stack(np.divmod(table["ray"], COARSE.rows), 1) // 4)
    assert np.abs(table["bin"] - (np.bincount(owner, table["bin"]) / count)[owner]).max() < 14
    np.testing.assert_allclose(tokens.features[:, patches.COVER], count / 16)
    for k in range(features.OWN_FEATURES):
        mean = np.bincount(owner, tokens.echo_features[kept, k]) / count
        np.testing.assert_allclose(tokens.features[:, k], mean, atol=1e-4)
    np.testing.assert_array_equal(tokens.features, tokenise(echoes, "hilbert").features)


def test_context_equals_plain_sums():
    rng = np.random.default_rng(0)
    table = rng.random((900, patches.PATCH_COLUMNS), np.float32)
    tiles, slabs = rng.integers(0, (20, 30), (900, 2)), rng.integers(0, context.SLABS, 900, np.int32)
    table[:, [patches.TILE_COLUMN, patches.TILE_ROW]] = tiles
    found = np.empty((900, context.CONTEXT_FEATURES), np.float32)
    context.describe_context(table, slabs, context.summed_volume(table, slabs), (0, 0), found)
    for p in range(0, 900, 30):
        expected, deeper = [], slabs - slabs[p]
        values = [table[:, features.LEVEL] - table[p, features.LEVEL], *table[:, [features.AHEAD, features.BEHIND]].T]
        for slack, reach in zip((0, 1, 1, 1), context.WINDOWS, strict=True):
            area = np.prod(np.minimum(tiles[p] + reach + 1, (20, 30)) - np.maximum(tiles[p] - reach, 0))
            for zone in deeper < -slack, abs(deeper) <= slack, deeper > slack:
                cover = table[:, patches.COVER] * zone * (abs(tiles - tiles[p]) <= reach).all(1)
                expected += [2 * np.sqrt(cover.sum() / area)]
                expected += [cover @ value / (cover.sum() + 0.1) for value in (*values, deeper / 4)]
        np.testing.assert_allclose(found[p], expected, atol=0.03)


@pytest.mark.parametrize("count", [1, 3, 8, 13])
def test_groups_are_filled_with_real_tokens(count):
    filled = grouped(np.arange(1, count + 1)[:, None], 8).ravel()
    assert len(filled) == -(-count // 8) * 8
    assert list(filled[:count]) == sorted(set(filled))
