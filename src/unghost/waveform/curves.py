"""Space-filling curves: sort cells by their code, and neighbours in space stay near in the list."""

from functools import lru_cache, reduce
from operator import xor
from typing import Literal

import numpy as np

from unghost.compute import Array

Curve = Literal["morton", "hilbert"]


@lru_cache(maxsize=64)
def curve_codes(grid: tuple[int, ...], curve: Curve) -> Array:
    """The position along the curve of every cell of a 2D or 3D grid, in the grid's shape."""
    bits = max(1, (max(grid) - 1).bit_length())
    axes = list(np.indices(grid, np.int64))
    if curve == "hilbert":
        axes = _hilbert_axes(axes, bits)
    code = np.zeros(grid, np.int64)
    for bit in reversed(range(bits)):
        for axis in axes:
            code = code << 1 | axis >> bit & 1
    code.flags.writeable = False
    return code


def _hilbert_axes(axes: list[Array], bits: int) -> list[Array]:
    """Turn coordinates into those whose interleaved bits count along the Hilbert curve (Skilling's method)."""
    levels = [1 << bit for bit in reversed(range(1, bits))]
    for level in levels:
        for i in range(len(axes)):
            upper = axes[i] & level > 0
            swapped = np.where(upper, 0, (axes[0] ^ axes[i]) & level - 1)
            axes[0] = axes[0] ^ np.where(upper, level - 1, swapped)
            axes[i] = axes[i] ^ swapped
    for i in range(1, len(axes)):
        axes[i] = axes[i] ^ axes[i - 1]
    flips = reduce(xor, (np.where(axes[-1] & level, level - 1, 0) for level in levels), 0 * axes[0])
    return [axis ^ flips for axis in axes]
