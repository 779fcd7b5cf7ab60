"""A cloud as its scanner saw it, before and after cleaning."""

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from scipy.ndimage import grey_opening

from unghost.compute import Array
from unghost.report.picture import COLOURS, Plan
from unghost.waveform.classes import GHOST

POINTS_PER_PIXEL, MOST_PIXELS_ACROSS = 2.5, 1200


def draw_panoramas(before: Axes, after: Axes, plan: Plan) -> None:
    """Nearer is darker. Ghosts are drawn over whatever shares their direction."""
    x, y, z = plan.xyz.T
    angles, distance = np.degrees([np.arctan2(z, np.hypot(x, y)), np.arctan2(y, x)]), np.linalg.norm(plan.xyz, axis=1)
    high, span = angles.max(axis=1), np.maximum(np.ptp(angles, axis=1), 1)
    step = max(np.sqrt(span.prod() * POINTS_PER_PIXEL / len(x)), span.max() / MOST_PIXELS_ACROSS)
    pixels, is_ghost = ((high[:, None] - angles) / step).astype(np.intp), plan.classes == GHOST
    nearest = np.full(pixels.max(axis=1) + 1, np.inf, np.float32)
    np.minimum.at(nearest, tuple(pixels[:, ~is_ghost]), distance[~is_ghost])
    nearest = np.where(np.isfinite(nearest), nearest, grey_opening(nearest, 2))  # Fill the pinholes left by thinning.
    cleaned = _shaded(nearest, *np.quantile(distance, [0.01, 0.99]))
    haunted = cleaned.copy()
    haunted[tuple(pixels[:, is_ghost])] = to_rgb(COLOURS[GHOST][1])
    low = high - step * np.array(nearest.shape)
    for axes, image, title in (before, haunted, "Before"), (after, cleaned, "After"):
        axes.imshow(image, extent=(high[1], low[1], low[0], high[0]), aspect="auto", interpolation="nearest")
        axes.set(title=f"{title}, from the scanner", xlabel="azimuth (°)")
    before.set_ylabel("elevation (°)")


def _shaded(distance: Array, near: float, far: float) -> Array:
    depth = np.clip(np.log(distance / near) / np.log(1.01 * far / near), 0, 1)
    return np.where(np.isfinite(distance)[..., None], colormaps["bone"](0.15 + 0.7 * depth)[..., :3], 1.0)
