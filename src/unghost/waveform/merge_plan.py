"""Which tokens of a curve-ordered list others may merge into, and how many stay apart."""

import numpy as np

from unghost.compute import Array


def merge_plan(count: int, destination_ratio: float, merge_ratio: float) -> tuple[Array, int]:
    """Destinations at equal steps along the curve, and so through space, and the number of sources left alone."""
    kept = max(1, round(count * destination_ratio))
    return np.arange(kept, dtype=np.int64) * count // kept, count - kept - int((count - kept) * merge_ratio)
