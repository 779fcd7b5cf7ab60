"""The input of an echo network: one token per patch, in curve order, and one row per echo."""

from dataclasses import dataclass

import numpy as np

from unghost.compute import SERIAL, Array, Workers
from unghost.stages import stage
from unghost.waveform.context import CONTEXT_FEATURES, describe_context, range_slabs, summed_volume
from unghost.waveform.curves import Curve, curve_codes
from unghost.waveform.echoes import Echoes
from unghost.waveform.features import ECHO_FEATURES, describe_echoes, level_scales
from unghost.waveform.patches import BIN, PATCH_FEATURES, PRUNED, TILE_COLUMN, TILE_ROW, gather_patches, tiling
from unghost.waveform.sensor import Sensor

PLACE_FEATURES = 12
TOKEN_FEATURES = PATCH_FEATURES + PLACE_FEATURES + CONTEXT_FEATURES


@dataclass(frozen=True)
class Tokens:
    features: Array  # (T, TOKEN_FEATURES)
    tiles: Array  # (T, 2) column and row of each token's tile
    echo_features: Array  # (N, ECHO_FEATURES), in the echoes' order
    owner: Array  # (N,) each echo's token, or PRUNED
    clear: Array  # (N,) as `Echoes.clear`


def grouped(features: Array, group: int) -> Array:
    """(groups, group, features). The last group is filled up with the tokens before it, so nothing needs a mask."""
    padded = np.pad(features, ((0, -len(features) % group), (0, 0)), mode="symmetric")
    return padded.reshape(-1, group, features.shape[1])


@stage("tokens")
def tokenise(echoes: Echoes, curve: Curve, workers: Workers = SERIAL) -> Tokens:
    """Tiles follow the curve, and a tile's tokens run from near to far, so that a ray's echoes share a group."""
    sensor, clear = echoes.sensor, echoes.clear()
    echo_features, owner = np.empty((len(echoes), ECHO_FEATURES), np.float32), np.empty(len(echoes), np.int32)
    parts = _patches(echoes, clear, echo_features, owner, workers) if len(echoes) else []
    if not sum(len(patches) for _, patches in parts):
        return Tokens(
            np.empty((0, TOKEN_FEATURES), np.float32), np.empty((0, 2), np.int32), echo_features, owner, clear
        )

    patches = np.concatenate([patches for _, patches in parts])
    tiles = patches[:, [TILE_COLUMN, TILE_ROW]].astype(np.int32)
    order = np.argsort(_tile_codes(sensor, curve)[tiles[:, 0], tiles[:, 1]], kind="stable")
    rank = np.argsort(order).astype(np.int32)
    for rows, part in parts:
        owner[rows] = np.append(rank[: len(part)], np.int32(PRUNED))[owner[rows]]
        rank = rank[len(part) :]
    patches, tiles = patches[order], tiles[order]

    features = np.empty((len(patches), TOKEN_FEATURES), np.float32)
    range_m = np.maximum(sensor.range_m(patches[:, BIN]), 0.05)
    slabs, corner = range_slabs(range_m), (int(tiles[:, 0].min()), int(tiles[:, 1].min()))
    volume = summed_volume(patches, slabs)

    def describe(span: range) -> None:
        rows = slice(span.start, span.stop)
        features[rows, :PATCH_FEATURES] = patches[rows, :PATCH_FEATURES]
        features[rows, PATCH_FEATURES:-CONTEXT_FEATURES] = _places(sensor, tiles[rows], range_m[rows]).T
        describe_context(patches[rows], slabs[rows], volume, corner, features[rows, -CONTEXT_FEATURES:])

    workers.map(describe, workers.spans(len(patches), len(patches)))
    return Tokens(features, tiles, echo_features, owner, clear)


def _patches(
    echoes: Echoes, clear: Array, features: Array, owner: Array, workers: Workers
) -> list[tuple[slice, Array]]:
    """Patch tables of strips of the frame, each with the rows of the echoes that it holds."""
    sensor, tiles, scales = echoes.sensor, tiling(echoes.sensor), level_scales(echoes)
    rays, strip = np.ascontiguousarray(echoes.table["ray"]), tiles.tile_columns * sensor.rows

    def gather(span: range) -> tuple[slice, Array]:
        rows = slice(*np.searchsorted(rays, np.array([span.start * strip, span.stop * strip], rays.dtype)))
        table = echoes.table[rows]
        levels = np.log(table["height"] * scales[rays[rows] % sensor.rows])
        describe_echoes(table, levels, sensor.pulse_bins, sensor.bin_width_m, features[rows])
        return rows, gather_patches(table, clear[rows], echoes.strong[rows], tiles, features[rows], owner[rows])

    return workers.map(gather, workers.spans(-(-sensor.columns // tiles.tile_columns), 65536 // strip))


def _tile_codes(sensor: Sensor, curve: Curve) -> Array:
    tiles = tiling(sensor)
    return curve_codes((-(-sensor.columns // tiles.tile_columns), -(-sensor.rows // tiles.tile_rows)), curve)


def _places(sensor: Sensor, tiles: Array, range_m: Array) -> Array:
    """(PLACE_FEATURES, T). Height and range are absolute; the waves let attention find what is near."""
    grid = tiling(sensor)
    middle_rows = np.minimum((tiles[:, 1] + 0.5) * grid.tile_rows, sensor.rows - 1).astype(np.intp)
    rise, depth = np.sin(sensor.elevations()).astype(np.float32)[middle_rows], np.log(range_m / 8)
    left, up = tiles[:, 0] * grid.leftwards, tiles[:, 1] * grid.upwards
    phases = np.array([left / 4, left / 24, up / 8, 4 * depth], np.float32)
    rays = np.full_like(depth, np.log2(grid.tile_columns * grid.tile_rows) / 3 - 1.5)
    return np.vstack(
        [1.5 * depth, np.arcsinh(2 * rise * range_m), np.tanh(5 * rise), rays, np.sin(phases), np.cos(phases)]
    )
