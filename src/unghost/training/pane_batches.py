"""What `panecheck` learns from: the candidate planes of a scan, each with its patches and some labelled points."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from unghost.compute import Array
from unghost.scan.candidates import find_candidates
from unghost.scan.evidence import MATCHED, POINT_FEATURES
from unghost.scan.examples import GHOST, UNKNOWN, Example
from unghost.scan.panes import Pane
from unghost.scan.patches import MOST_PATCHES, PATCH_FEATURES, Patches, forget_intensity, padded_tokens, patches_behind
from unghost.scan.points import MIRRORED, NO_PANE, THROUGH_PANE
from unghost.scan.survey import survey_scan
from unghost.training.cache import load_arrays

ALWAYS_KEPT, ONE_IN = 2, 5  # Of the lower planes with no pane, one in a few is kept, and its points count for the rest.
SAME_PLANE_COSINE, SAME_PLANE_M = 0.99, 0.3
WITHOUT_INTENSITY = 0.4


def pane_lessons(example: Example, rng: Generator) -> dict[str, Array]:
    """Arrays to cache: for each plane kept, a row of `sizes` says how many `patches` and `points` are its own."""
    patches, points = [np.zeros((0, PATCH_FEATURES))], [np.zeros((0, POINT_FEATURES))]
    owners, classes, sizes = [np.zeros(0)], [np.zeros(0)], []
    survey = survey_scan(example.xyz, example.intensity)
    planes, measures = find_candidates(survey, np.zeros((0, 4)))
    for rank, plane in enumerate(planes):
        alike = [pane for pane in example.panes or () if abs(pane.normal @ plane[:3]) > SAME_PLANE_COSINE]
        alike = [pane for pane in alike if _touches(pane.outline @ plane[:3] - plane[3])]
        rare = rank >= ALWAYS_KEPT and example.panes is not None and not alike
        behind = patches_behind(survey, plane, measures[rank]) if not rare or rng.integers(ONE_IN) == 0 else None
        if behind is None:
            continue
        patch_of = np.full(len(survey.cells.table), -1)
        patch_of[behind.cells] = behind.patch
        pool = np.flatnonzero((patch_of >= 0)[survey.owner] & (example.labels != UNKNOWN))
        chosen = rng.choice(pool, min(len(pool), 12 + int(400 * np.sqrt(len(pool) / len(example.xyz)))), replace=False)
        cells = survey.owner[chosen]
        features = behind.point_features(chosen, behind.cell_features(cells), np.arange(len(cells), dtype=np.int32))
        ghost = example.labels[chosen] == GHOST
        glazed = (
            _guessed(behind, features, patch_of[cells], ghost)
            if example.panes is None
            else _glazed(alike, plane, example.xyz[chosen])
        )
        patches.append(behind.tokens)
        points.append(features)
        owners.append(patch_of[cells])
        classes.append(np.where(glazed, np.where(ghost, MIRRORED, THROUGH_PANE), NO_PANE))
        sizes.append((len(behind.tokens), len(chosen), ONE_IN if rare else 1))
    return {
        "patches": np.vstack(patches).astype(np.float16),
        "points": np.vstack(points).astype(np.float16),
        "owner": np.concatenate(owners).astype(np.int16),
        "classes": np.concatenate(classes).astype(np.int8),
        "sizes": np.array(sizes, np.int32).reshape(-1, 3),
    }


def _touches(corners_off_m: Array) -> bool:
    return bool(corners_off_m.min() < SAME_PLANE_M and corners_off_m.max() > -SAME_PLANE_M)


def _glazed(panes: Sequence[Pane], plane: Array, xyz: Array) -> Array:
    """Which points are seen through a pane that lies in the plane."""
    glazed = np.zeros(len(xyz), np.bool_)
    for pane in panes:
        places, through = pane.crossings(xyz)
        glazed[through] |= np.abs(places[through] @ plane[:3] - plane[3]) < SAME_PLANE_M
    return glazed


def _guessed(behind: Patches, features: Array, patch: Array, ghost: Array) -> Array:
    """With labels but no panes: a plane that mirrors its ghosts onto surfaces has glass in the directions of those."""
    if not ghost.any() or features[ghost, MATCHED].mean() < 0.4:
        return np.zeros(len(ghost), np.bool_)
    directions = behind.tokens[patch, :2]
    return np.asarray(np.linalg.norm(directions[:, None] - directions[ghost], axis=-1).min(axis=1) < 0.15)


def pane_batch(files: Sequence[Path], rng: Generator) -> tuple[tuple[Array, ...], Array] | None:
    scans = [load_arrays(path) for path in files]
    planes = sum(len(scan["sizes"]) for scan in scans)
    patches = padded_tokens(np.zeros((planes, 0, PATCH_FEATURES)))
    points, owners, classes, plane = [], [], [], 0
    for scan in scans:
        patch_counts, point_counts, repeats = scan["sizes"].T
        rows, features = scan["patches"].astype(np.float32), scan["points"].astype(np.float32)
        if rng.random() < WITHOUT_INTENSITY:
            forget_intensity(rows, features)
        patches[plane : plane + len(repeats)][np.arange(MOST_PATCHES) < patch_counts[:, None]] = rows
        owner = scan["owner"] + (plane + np.arange(len(repeats))).repeat(point_counts) * MOST_PATCHES
        each = repeats.repeat(point_counts)
        points.append(features.repeat(each, axis=0))
        owners.append(owner.repeat(each))
        classes.append(scan["classes"].repeat(each))
        plane += len(repeats)
    labels = np.concatenate(classes)
    return ((patches, np.vstack(points), np.concatenate(owners).astype(np.int32)), labels) if len(labels) else None
