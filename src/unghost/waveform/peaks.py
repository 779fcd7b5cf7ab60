"""Top-K peak extraction, as a multi-return sensor does it: the highest bins of a ray, a pulse or more apart."""

import numpy as np

from unghost.compute import Array, kernel

DESCRIBED_PEAKS = 4  # what FWL-MAE's pre-training predicts


@kernel
def strongest_peaks(rays: Array, most: int, reach: int) -> tuple[Array, Array]:
    """For (N, bins) counts: (N, most, 3) bin, height and width at half height; and the counts within `reach` of those.

    Peaks come highest first, and are zero where a ray runs out of counts.
    """
    peaks, kept, left = np.zeros((len(rays), most, 3), np.float32), np.zeros_like(rays), np.empty(rays.shape[1])
    for i in range(len(rays)):
        left[:] = rays[i]
        for k in range(most):
            top = int(left.argmax())
            height = left[top]
            if height <= 0:
                break
            peaks[i, k, 0], peaks[i, k, 1] = top, height
            for at in range(max(0, top - reach), min(len(left), top + reach + 1)):
                peaks[i, k, 2] += 2 * rays[i, at] >= height
                kept[i, at], left[at] = rays[i, at], 0
    return peaks, kept
