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

PHYSICAL_SHARE = 0.35
FAINTEST = 0.01  # of its class's median; fainter light stays unseen rather than being lifted into view


def expose(rng: Generator, hits: Array, extinction_per_m: float, roughness: float) -> Array:
    """Photons per detector cell for each of (columns, rows, hits) traced returns. Roughness 0 keeps them tidy."""
    flux, ghost = hits["flux"], hits["label"] == GHOST
    objects = flux[hits["label"] == OBJECT]
    usual = float(np.median(objects)) if objects.size else 1.0
    exposure = float(np.exp(rng.normal(np.log(1.5), 0.55)))
    physical = rng.random() < (PHYSICAL_SHARE if roughness else 0.8)
    contrast = 1.0 if physical else rng.uniform(0.1, 0.8)
    photons = np.zeros_like(flux)
    for is_ghost in False, True:
        chosen = np.nonzero((ghost == is_ghost) & (flux > 0))
        light = flux[chosen]
        if not light.size:
            continue
        middle, level = (float(np.median(light)) if is_ghost else usual), exposure
        if is_ghost and physical:
            level *= log_uniform(rng, 0.8, 3) * middle / usual
        elif is_ghost:
            # Mirrors and grazing panes stay as bright as the trace made them.
            level *= max(np.exp(rng.normal(np.log(0.2), 0.5)), (middle / usual) ** contrast * rng.uniform(0, 0.5))
        relative = light / middle
        texture = _texture(rng, flux.shape[:2])[chosen[:2]]
        per_solid = rng.normal(0, rng.uniform(0, 0.3), hits["solid"].max() + 1)[hits["solid"][chosen]]
        loosened = np.where(relative > FAINTEST, relative**contrast, relative)
        photons[chosen] = level * loosened * np.exp(roughness * texture + per_solid)
    # Twice the path, less what the sensor's gain wins back at 5 m.
    return np.asarray(photons * np.exp(-2 * extinction_per_m * (hits["range_m"] - 5)), np.float32)


def _texture(rng: Generator, shape: tuple[int, ...]) -> Array:
    """Log gain across the view, smooth or in tiles, for the stains, posters and shadows that solids lack."""
    cells = [max(2, round(log_uniform(rng, 4, 40)))] * 2
    places = np.meshgrid(*(np.linspace(0, c - 1, n) for c, n in zip(cells, shape, strict=True)), indexing="ij")
    field = rng.normal(0, rng.uniform(0.05, 0.6), cells)
    return np.asarray(map_coordinates(field, places, order=int(rng.integers(2))))
