"""What lies behind one point's label: its pane and mirror source, or its ray's waveform."""

from typing import Any

import numpy as np

from unghost.compute import Array
from unghost.pipeline.sight import Sight, Waveforms
from unghost.scan.panes import Pane
from unghost.scan.vectors import reflect
from unghost.waveform.classes import CLASS_NAMES, UNDEFINED

REACH_M = 0.5  # How far round a mirror source to look for a kept point.


def explain(sight: Sight, row: int) -> dict[str, Any]:
    """`position`s are in the file's coordinates, and `place`s in metres from the sight's centre."""
    place = (sight.xyz[row] - sight.centre) * sight.metres
    facts = {
        "ghost": bool(sight.labels.is_ghost[row]),
        "probability": float(sight.labels.ghost_probability[row]),
        "position": sight.xyz[row].tolist(),
        "place": place.tolist(),
    }
    if sight.waveforms:
        return facts | {"waveform": _waveform(sight.waveforms, row)}
    return facts | {"mirror": _mirror(sight, place) if facts["ghost"] else None}


def _mirror(sight: Sight, place: Array) -> dict[str, Any] | None:
    """Of the panes that the ray goes through, the one with the most ghosts; failing those, the nearest miss."""
    panes = sight.local_panes
    crossings = [Pane(pane.centre, pane.normal, pane.outline[:0]).crossings(place[None]) for pane in panes]
    misses = [(_miss(panes[k], at[0]), k) for k, (at, behind) in enumerate(crossings) if behind[0]]
    if not misses:
        return None
    number = min(misses)[1]
    x, y, z, distance = panes[number].plane()
    source = np.array(reflect((place[0], place[1], place[2]), (x, y, z), distance))
    position = sight.centre + source / sight.metres
    return {
        "pane": number,
        "crossing": crossings[number][0][0].tolist(),
        "place": source.tolist(),
        "position": position.tolist(),
        "gap": _gap_to_kept(sight, position),
        "reach": REACH_M,
    }


def _miss(pane: Pane, crossing: Array) -> float:
    """Metres outside the outline, which cuts corners and so leaves out a few of the pane's own ghosts."""
    if pane.encloses(crossing[None])[0]:
        return 0.0
    sides, offsets = np.roll(pane.outline, -1, axis=0) - pane.outline, crossing - pane.outline
    along = np.clip((offsets * sides).sum(axis=1) / np.maximum((sides**2).sum(axis=1), 1e-12), 0, 1)
    return float(np.linalg.norm(offsets - along[:, None] * sides, axis=1).min())


def _gap_to_kept(sight: Sight, position: Array) -> float | None:
    slab = (np.abs(sight.xyz[:, 0] - position[0]) < REACH_M / sight.metres[0]) & ~sight.labels.is_ghost
    gaps = np.linalg.norm((sight.xyz[slab] - position) * sight.metres, axis=1)
    return float(near.min()) if len(near := gaps[gaps < REACH_M]) else None


def _waveform(waveforms: Waveforms, row: int) -> dict[str, Any]:
    cube, echoes = waveforms
    sensor, ray = echoes.sensor, (int(echoes.column[row]), int(echoes.row[row]))
    return {
        "ray": ray,
        "counts": np.nan_to_num(sensor.to_grid(cube)[ray].astype(np.float64)).tolist(),
        "ranges": sensor.range_m(np.arange(sensor.bins)).tolist(),
        "echoes": [
            {
                "label": "undefined" if echoes.echo_class[k] == UNDEFINED else CLASS_NAMES[echoes.echo_class[k]],
                "range": float(echoes.range_m[k]),
                "width": float(echoes.width_bins[k] * sensor.bin_width_m),
                "probability": float(echoes.ghost_probability[k]),
                "place": echoes.xyz[k].tolist(),
                "chosen": bool(k == row),
            }
            for k in np.flatnonzero((echoes.column == ray[0]) & (echoes.row == ray[1]))
        ],
    }
