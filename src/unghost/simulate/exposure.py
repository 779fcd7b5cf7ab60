"""From the light that a scene returns to the photons that reach the sensor.

Traced brightness alone is too tidy: a network trained on it learns that range fixes height, which real
surfaces do not honour. So most frames loosen it, and set ghosts against objects at a drawn ratio.
"""

import numpy as np
from numpy.random import Generator
from scipy.ndimage import map_coordinates

from unghost.compute import Array
from unghost.simulate.scene import log_uniform
from unghost.waveform.classes import GHOST, OBJECT

PHYSICAL_SHARE = 0.33
GHOST_RATIO = 0.22
FAINTEST = 0.01  # of its class's median; fainter light stays unseen rather than being lifted into view


def expose(rng: Generator, hits: Array, extinction_per_m: float, roughness: float) -> Array:
    """Photons per detector cell for each of (columns, rows, hits) traced returns. Roughness 0 keeps them tidy."""
    met = np.nonzero(hits["flux"] > 0)
    haunted, returns = (hits["label"] == GHOST).any(axis=-1), hits[met]
    # Rough surfaces return more at a slant than Lambert's law says.
    flux = returns["flux"] / np.maximum(returns["cosine"], 0.02) ** (rng.uniform(0, 0.8) * rng.integers(2))
    ghost, objects = returns["label"] == GHOST, returns["label"] == OBJECT
    physical = rng.random() < (PHYSICAL_SHARE if roughness else 0.85)
    contrast = 1.0 if physical else rng.uniform(0.1, 0.7)
    exposure = np.exp(rng.normal(np.log(1.6), 0.7 if physical else 0.5))

    photons = np.zeros_like(flux)
    photons[~ghost] = exposure * _loosen(flux[~ghost] / _median(flux[objects], 1), contrast)
    if physical:
        photons[ghost] = exposure * log_uniform(rng, 0.7, 2.2) * flux[ghost] / _median(flux[objects], 1)
    else:
        # Ghosts are set against the objects on their own rays. Where those are few, as at a mirror, against all.
        rivals = photons[objects & haunted[met[:2]]]
        rival = _median(rivals, exposure) if rivals.size > 0.3 * haunted.sum() else 1.5 * exposure
        level = max(rival, 0.4 * exposure) * np.exp(rng.normal(np.log(GHOST_RATIO), 0.5))
        photons[ghost] = level * _loosen(flux[ghost] / _median(flux[ghost], 1), contrast)
    for chosen in ghost, ~ghost:
        per_solid = rng.normal(0, rng.uniform(0, 0.3), hits["solid"].max() + 1)[returns["solid"]]
        photons *= np.exp(chosen * (roughness * _texture(rng, haunted.shape)[met[:2]] + per_solid))
    # Twice the path, less what the sensor's gain wins back at 5 m.
    exposed = np.zeros(hits.shape, np.float32)
    exposed[met] = photons * np.exp(-2 * extinction_per_m * (returns["range_m"] - 5))
    return exposed


def _median(values: Array, otherwise: float) -> float:
    return float(np.median(values)) if values.size else otherwise


def _loosen(relative: Array, contrast: float) -> Array:
    return np.where(relative > FAINTEST, relative**contrast, relative)


def _texture(rng: Generator, shape: tuple[int, ...]) -> Array:
    """Log gain across the view, smooth or in tiles, for the stains, posters and shadows that solids lack."""
    cells = [max(2, round(log_uniform(rng, 4, 40)))] * 2
    places = np.meshgrid(*(np.linspace(0, c - 1, n) for c, n in zip(cells, shape, strict=True)), indexing="ij")
    field = rng.normal(0, rng.uniform(0.05, 0.6), cells)
    return np.asarray(map_coordinates(field, places, order=int(rng.integers(2))))
