"""Labelled echoes as the records of a point cloud."""

import numpy as np

from unghost.compute import Array
from unghost.waveform.labelled import LabelledEchoes


def echo_records(echoes: LabelledEchoes, mark: bool) -> Array:
    """One record per echo. Return numbers count ghosts too, so dropping them changes no other point."""
    starts = np.flatnonzero(np.diff(echoes.column * echoes.sensor.rows + echoes.row, prepend=-1))
    returns = np.diff(starts, append=len(echoes))
    fields = {
        "x": ("<f4", echoes.xyz[:, 0]),
        "y": ("<f4", echoes.xyz[:, 1]),
        "z": ("<f4", echoes.xyz[:, 2]),
        "intensity": ("<f4", echoes.height),
        "column": ("<u4", echoes.column),
        "row": ("<u4", echoes.row),
        "return_number": ("u1", np.minimum(np.arange(len(echoes)) - starts.repeat(returns) + 1, 255)),
        "number_of_returns": ("u1", np.minimum(returns, 255).repeat(returns)),
    }
    if mark:
        fields |= {
            "is_ghost": ("u1", echoes.is_ghost),
            "echo_class": ("i1", echoes.echo_class),
            "ghost_probability": ("<f4", echoes.ghost_probability),
        }
    records = np.empty(len(echoes), [(name, kind) for name, (kind, _) in fields.items()])
    for name, (_, values) in fields.items():
        records[name] = values
    return records
