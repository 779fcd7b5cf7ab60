"""Between labels on echoes and labels on voxels."""

import numpy as np

from unghost.compute import Array, kernel
from unghost.waveform.echoes import Echoes


def paint(echoes: Echoes, classes: Array) -> Array:
    """A (column, row, bin) int8 cube with each echo's class over its half-maximum width, and noise elsewhere."""
    labels = np.zeros(echoes.sensor.grid, np.int8)
    _paint(echoes.table, classes, labels.reshape(-1, echoes.sensor.bins))
    return labels


def at_echoes(table: Array, cube: Array, first_column: int = 0) -> Array:
    """(N,) the value at the centre of each echo, from a (column, row, bin) block that starts at `first_column`."""
    column, row = np.divmod(table["ray"], cube.shape[1])
    return np.asarray(cube[column - first_column, row, np.rint(table["bin"]).astype(np.intp)])


@kernel
def _paint(table: Array, classes: Array, rays: Array) -> None:
    for i in range(len(table)):
        echo = table[i]
        rays[echo.ray, int(np.ceil(echo.left)) : int(echo.right) + 1] = classes[i]
