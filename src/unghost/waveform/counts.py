"""Bring a user's cube to the form that the kernels read, and find what one photon is worth in it."""

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.waveform.sensor import Sensor

SAMPLED_RAYS = 509
LARGEST_COUNT = 1e18  # Anything above is infinite for sums in float32.


def as_counts(cube: Array, sensor: Sensor) -> Array:
    """The cube as contiguous (column, row, bin) numbers of a type that Numba knows; copied only if it must be."""
    check_dtype(cube.dtype)
    dtype = np.dtype(np.float32) if cube.dtype.char in "eg" else cube.dtype.newbyteorder("=")
    counts = np.ascontiguousarray(sensor.to_grid(cube), dtype).view()
    counts.flags.writeable = False  # Arrays and mapped files then share one compiled kernel.
    return counts


def check_dtype(dtype: np.dtype) -> None:
    if dtype.kind not in "uif":
        raise InputError(f"counts must be integers or floats, not {dtype}.")


def check_counts(counts: Array) -> None:
    if counts.dtype.kind != "u" and not 0 <= counts.min() <= counts.max() <= LARGEST_COUNT:
        raise InputError("the cube holds NaN, infinite or negative counts. Use 0 for bins that recorded nothing.")


def photon_size(counts: Array, pulse_bins: float) -> float:
    """What one photon adds to a bin: 1 for raw counts, something else for scaled, normalised or averaged ones."""
    rays = counts.reshape(-1, counts.shape[-1])
    sample = _spread(rays)
    if counts.dtype.kind == "f" and not sample.any():
        sample = _spread(rays[rays.any(axis=1)])
    if not sample.any():
        return 1.0
    check_counts(sample)
    lit = sample[sample > 0]
    # A noiseless pulse of one or two levels must not be taken for one or two photons.
    largest = float(lit.max()) / 16
    if sample.dtype.kind != "f" or (lit == np.rint(lit)).all():
        step = 1 if lit.min() == 1 else int(np.gcd.reduce(lit.astype(np.int64)))
        return float(step) if step <= largest else 1.0
    return _dispersion(sample.astype(np.float64), round(pulse_bins)) or min(float(np.quantile(lit, 0.1)), largest)


def _spread(rays: Array) -> Array:
    return np.asarray(rays[np.linspace(0, len(rays) - 1, min(len(rays), SAMPLED_RAYS), dtype=np.intp)])


def _dispersion(rays: Array, lag: int) -> float:
    """Variance over mean of the background, which for shot noise is one photon; 0 where background is too sparse."""
    level = np.median(rays, axis=1)
    if np.median(level) == 0:
        return 0.0
    # Bins a pulse apart share fog and ambient light but not noise. 0.954 sigma is their median difference.
    sigma = np.median(np.abs(rays[:, lag:] - rays[:, :-lag]), axis=1) / 0.954
    return float(np.median(sigma[level > 0] ** 2 / level[level > 0]))
