"""Panes as JSON, or as points on the glass."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import NonNegativeInt, ValidationError

from unghost.compute import Array
from unghost.errors import InputError, UsageError, about
from unghost.formats.clouds import SUFFIXES, encode
from unghost.formats.records import as_records
from unghost.formats.settings_file import describe_faults
from unghost.scan.panes import Pane, axes_along, declare_pane
from unghost.settings import Settings

Triple = tuple[float, float, float]
STEP_M, MOST_STEPS = 0.05, 1000


class _Pane(Settings):
    centre: Triple
    normal: Triple
    outline: tuple[Triple, ...] = ()
    ghosts: NonNegativeInt = 0


class _Panes(Settings):
    format_version: Literal[1] = 1
    panes: tuple[_Pane, ...]


def check_panes_path(path: Path) -> None:
    if path.suffix.lower() not in (".json", *SUFFIXES):
        raise UsageError(f"cannot write {path}: panes are saved as .json, or as points in {', '.join(SUFFIXES)}.")


def encode_panes(panes: Sequence[Pane], suffix: str, unit_m: float = 1.0) -> bytes:
    if suffix.lower() == ".json":
        entries = [{name: np.round(value, 6).tolist() for name, value in vars(pane).items()} for pane in panes]
        return json.dumps({"format_version": 1, "panes": entries}).replace("{", "\n{").lstrip().encode() + b"\n"
    points = [_on_glass(pane, STEP_M / unit_m) for pane in panes]
    numbers = np.arange(len(panes), dtype=np.uint32).repeat([len(some) for some in points])
    xyz = np.vstack([np.zeros((0, 3)), *points])
    xyz = xyz.astype(np.float32) if np.abs(xyz).max(initial=0) < 1e4 else xyz  # which is what PCL and ROS expect
    return encode(as_records({"x": xyz[:, 0], "y": xyz[:, 1], "z": xyz[:, 2], "pane": numbers}), suffix.lower())


def _on_glass(pane: Pane, step: float) -> Array:
    """The outline's corners, and a grid inside it."""
    axes = axes_along(pane.normal)
    flat = (pane.outline - pane.centre) @ axes.T
    lines = (
        np.linspace(low, high, min(MOST_STEPS, int((high - low) / step) + 2))
        for low, high in zip(flat.min(0), flat.max(0), strict=True)
    )
    grid = np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, 2) @ axes + pane.centre
    return np.vstack([pane.outline, grid[pane.encloses(grid)]])


def read_panes(path: Path) -> tuple[Pane, ...]:
    with about(path):
        try:
            stored = _Panes.model_validate_json(path.read_text(encoding="utf-8-sig", errors="replace"))
            return tuple(declare_pane(pane.centre, pane.normal, outline=pane.outline) for pane in stored.panes)
        except ValidationError as error:
            raise InputError(describe_faults(error)) from error
        except UsageError as error:
            raise InputError(str(error)) from error
