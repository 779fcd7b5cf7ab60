"""What lies behind a candidate plane, as the network's tokens: patches of cells, as fine as their number allows."""

import math
from dataclasses import dataclass

import numpy as np

from unghost.compute import Array, kernel
from unghost.scan.candidates import ASKEW, MEASURES
from unghost.scan.evidence import (
    BEHIND_M,
    CELL_FEATURES,
    FROM_INTENSITY,
    add_pooled,
    describe_cells,
    describe_points,
    pool_by_segment,
)  # fmt: skip
from unghost.scan.survey import INTENSITY_TRAITS, TRAITS, Survey
from unghost.scan.vectors import Vector, dot, facing, place, row, scaled, tangents

MOST_PATCHES, CELLS_PER_PATCH = 160, 8
PLACES = 7  # a patch's first columns: its direction (2), log range, normal (3), and the log of its area
PATCH_FEATURES = PLACES + CELL_FEATURES + MEASURES + 2 + TRAITS
PATCH_INTENSITY = [PLACES + k for k in FROM_INTENSITY if k < CELL_FEATURES] + list(range(-INTENSITY_TRAITS, 0))
LEAST_CELLS = 3
SLOTS = 1024
PADDING = -1e4  # the log area of a patch that is not there


@dataclass(frozen=True)
class Patches:
    survey: Survey
    plane: Array
    cells: Array  # every cell behind the plane
    patch: Array  # and its patch
    tokens: Array  # (patches, PATCH_FEATURES)
    pooled: Array  # see `pool_by_segment`
    samples: Array  # positions in `cells` of the few that describe each patch
    sample_features: Array
    sample_weights: Array  # how many cells each stands for

    def cell_features(self, cells: Array) -> Array:
        features = describe_cells(self.survey, self.plane, cells)
        add_pooled(self.survey, cells, self.pooled, features)
        return features

    def point_features(self, points: Array, cell_features: Array, rows: Array) -> Array:
        return describe_points(self.survey, self.plane, points, cell_features, rows)


def forget_intensity(tokens: Array, point_features: Array) -> None:
    """In place: as they would be in a scan that has none."""
    tokens[:, PATCH_INTENSITY], point_features[:, FROM_INTENSITY] = 0, 0


def padded_tokens(tokens: Array) -> Array:
    """(..., MOST_PATCHES, PATCH_FEATURES), filled up with patches that the network pays no heed to."""
    padded = np.zeros((*tokens.shape[:-2], MOST_PATCHES, PATCH_FEATURES), np.float32)
    padded[..., PLACES - 1] = PADDING
    padded[..., : tokens.shape[-2], :] = tokens
    return padded


def patches_behind(survey: Survey, plane: Array, measures: Array) -> Patches | None:
    cells, places = _behind(survey.cells.table, plane)
    if len(cells) < LEAST_CELLS:
        return None
    patch, sizes = _group(places, survey.cells.pitch)
    samples, weights = _sample(patch, sizes)
    features = describe_cells(survey, plane, cells[samples])
    pooled = pool_by_segment(survey, cells[samples], features, weights)
    add_pooled(survey, cells[samples], pooled, features)
    tokens = _average(survey, plane, cells, places, patch, sizes, samples, features)
    scales = np.where(np.arange(MEASURES) == ASKEW, 1, 0.25)
    tokens[:, PLACES + CELL_FEATURES :] = (
        *measures * scales,
        np.log(plane[3] / 3) / 2,
        abs(plane[:3] @ survey.axes[0]),
        *survey.traits,
    )
    return Patches(survey, plane, cells, patch, tokens, pooled, samples, features, weights)


@kernel
def _behind(table: Array, plane: Array) -> tuple[Array, Array]:
    """The cells, and (cells, 3): their directions on an equal-area map round the plane's normal, and log range."""
    normal: Vector = (plane[0], plane[1], plane[2])
    cells, count, (u, v) = np.empty(len(table), np.int32), 0, tangents(normal)
    for i in range(len(table)):
        cells[count] = i
        count += dot(place(table[i]), normal) > plane[3] + BEHIND_M
    places = np.empty((count, 3), np.float32)
    for j in range(count):
        cell = table[cells[j]]
        stretch = math.sqrt(2 / (cell.range_m * (cell.range_m + dot(place(cell), normal))))
        places[j, 0], places[j, 1] = dot(place(cell), u) * stretch, dot(place(cell), v) * stretch
        places[j, 2] = np.log(cell.range_m)
    return cells[:count].copy(), places


@kernel
def _group(places: Array, pitch: float) -> tuple[Array, Array]:
    """Each cell's patch, and each patch's size. The grid coarsens until there are few enough."""
    patch, sizes = np.empty(len(places), np.int32), np.empty(MOST_PATCHES, np.int32)
    keys, numbers = np.empty(SLOTS, np.int64), np.empty(SLOTS, np.int32)
    width = pitch * max(1.5, math.sqrt(len(places) / MOST_PATCHES))
    while True:
        keys[:], sizes[:], count, done = -1, 0, 0, 0
        across, deep = 1 / width, 1 / (0.1 + 1.2 * width)
        while done < len(places):
            key = int(places[done, 0] * across + 512.5) << 20 | int(places[done, 1] * across + 512.5) << 10
            key |= int(places[done, 2] * deep + 512)
            slot = key * 2654435761 >> 22 & SLOTS - 1
            while keys[slot] != key and keys[slot] >= 0:
                slot = slot + 1 & SLOTS - 1
            if keys[slot] < 0:
                if count == MOST_PATCHES:
                    break
                keys[slot], numbers[slot], count = key, count, count + 1
            patch[done], done = numbers[slot], done + 1
            sizes[numbers[slot]] += 1
        if done == len(places):
            return patch, sizes[:count]
        width *= 1.2


@kernel
def _sample(patch: Array, sizes: Array) -> tuple[Array, Array]:
    """A few cells spread through each patch, and how many each stands for."""
    samples, weights = np.empty(len(sizes) * CELLS_PER_PATCH, np.int32), np.empty(len(sizes) * CELLS_PER_PATCH)
    due, count = sizes // 2, 0
    for j, number in enumerate(patch):
        wanted = min(sizes[number], CELLS_PER_PATCH)
        due[number] += wanted
        if due[number] >= sizes[number]:
            due[number] -= sizes[number]
            samples[count], weights[count], count = j, sizes[number] / wanted, count + 1
    return samples[:count], weights[:count]


@kernel
def _average(
    survey: Survey,
    plane: Array,
    cells: Array,
    places: Array,
    patch: Array,
    sizes: Array,
    samples: Array,
    features: Array,
) -> Array:
    normal: Vector = (plane[0], plane[1], plane[2])
    tokens, (u, v) = np.zeros((len(sizes), PATCH_FEATURES), np.float32), tangents(normal)
    for k, j in enumerate(samples):
        cell, token, share = (
            survey.cells.table[cells[j]],
            patch[j],
            np.float32(1 / min(sizes[patch[j]], CELLS_PER_PATCH)),
        )
        slant = scaled(facing(cell), cell.flat > 0)
        for column, value in enumerate((*row(places, j), dot(slant, u), dot(slant, v), dot(slant, normal))):
            tokens[token, column] += share * value
        for column in range(CELL_FEATURES):
            tokens[token, PLACES + column] += share * features[k, column]
    tokens[:, PLACES - 1] = np.log(sizes * survey.cells.pitch**2 * 100)
    return tokens
