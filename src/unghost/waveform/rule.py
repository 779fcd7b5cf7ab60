"""The strongest-echo rule: the baseline that needs no training."""

import numpy as np

from unghost.compute import Array, kernel
from unghost.waveform.classes import GHOST, GLASS, OBJECT


@kernel
def strongest_echo_rule(table: Array) -> Array:
    """(N,) classes: a ray's strongest echo is the object, earlier echoes are glass and later ones ghosts."""
    classes = np.empty(len(table), np.int8)
    first = strongest = 0
    for i in range(len(table)):
        if table[i].ray != table[first].ray:
            first = strongest = i
        classes[i] = GHOST
        if i == first or table[i].height > table[strongest].height:
            classes[first:i], classes[i], strongest = GLASS, OBJECT, i
    return classes
