"""Scans and point files that the tests share."""

from functools import cache

import laspy
import numpy as np
from pye57 import E57
from scipy.spatial.transform import Rotation

from unghost.simulate.scene import CYLINDER, Frame, Material, Scene
from unghost.simulate.tracer import trace
from unghost.waveform.classes import GHOST

UTM = np.array([512_345.678, 5_432_109.876, 321.5])
PANE_X = 4.0


def rays(step_deg=0.5, low=-40, high=50):
    """Upright profiles, as a terrestrial scanner sends them."""
    azimuth, elevation = np.radians(
        np.meshgrid(np.arange(0, 360, step_deg), np.arange(low, high, step_deg), indexing="ij")
    )
    flat = np.cos(elevation)
    return np.stack([flat * np.cos(azimuth), flat * np.sin(azimuth), np.sin(elevation)], axis=-1).reshape(-1, 3)


@cache
def room(filling="glass", returns=3, step_deg=0.5, at=(0.0, 0.0, 0.0)):
    """A furnished room whose wall at PANE_X has a wide window, and another room behind: xyz, intensity and is_ghost."""
    scene, matt, floor = Scene(), Material(0.5), Frame(z=-1.5)
    for x, y, z, size in [
        (4, 0, -0.2, (24, 20, 0.2)),
        (4, 0, 3.2, (24, 20, 0.2)),
        (-3, 0, 0, (0.2, 9, 3.2)),
        (0.5, 4.2, 0, (7, 0.2, 3.2)),
        (0.5, -3.4, 0, (7, 0.2, 3.2)),
        (PANE_X, 0, 0, (0.2, 20, 0.7)),
        (PANE_X, 0, 2.8, (0.2, 20, 0.4)),
        (PANE_X, 6.5, 0, (0.2, 7, 3.2)),
        (PANE_X, -6.3, 0, (0.2, 7.4, 3.2)),
        (PANE_X, 0.3, 0, (0.08, 0.08, 3.2)),
        (-2.2, 2.5, 0, (0.8, 1.6, 1.9)),
        (1.5, -2.7, 0, (1.2, 0.7, 1.4)),
        (14.5, 0, 0, (0.2, 20, 3.2)),
        (7.3, 1.2, 0, (0.6, 1.4, 2.2)),
    ]:
        scene.add(floor.moved(x, y, z), size, matt)
    scene.add(floor.moved(1.6, 2.4), (0.5, 0.5, 3.2), matt, CYLINDER)
    sheets = {"glass": Material(0, 0.2, 0.9, glint=1), "mirror": Material(0, 0.9)}
    if filling == "hung mirror":
        scene.add(floor.moved(PANE_X - 0.11, 0, 0.7), (0.01, 6, 2.1), sheets["mirror"])
    elif filling:
        scene.add(floor.moved(PANE_X), (0.01, 6, 3), sheets[filling])
    directions, rng = rays(step_deg), np.random.default_rng(0)
    hits = trace(scene.solids(), directions, np.tile(at, (len(directions), 1)))
    hits = np.take_along_axis(hits, np.argsort(-hits["flux"], axis=1)[:, :returns], axis=1)
    hits = np.take_along_axis(hits, np.argsort(hits["range_m"], axis=1), axis=1)
    distinct = np.diff(hits["range_m"], axis=1, prepend=0) > 0.2
    seen = (hits["flux"] > 1e-5) & distinct
    ranges = hits["range_m"][seen] + rng.normal(0, 0.004, seen.sum())
    xyz = (directions[np.nonzero(seen)[0]] * ranges[:, None] + at).astype(np.float32)
    intensity = np.rint(500 * hits["flux"][seen] * ranges**2).astype(np.float32)
    return xyz.astype(np.float64), intensity, hits["label"][seen] == GHOST


def f1(found, true):
    return 2 * (found & true).sum() / (found.sum() + true.sum())


def write_las(path, xyz, unit_m=1.0, step=0.001, crs=None, **fields):
    header = laspy.LasHeader(version="1.4", point_format=6)
    header.scales, header.offsets = np.full(3, step), np.round(xyz[0] / unit_m)
    if crs:
        header.add_crs(crs)
    cloud = laspy.LasData(header, laspy.ScaleAwarePointRecord.zeros(len(xyz), header=header))
    cloud.xyz = xyz / unit_m
    for name, values in fields.items():
        cloud[name] = values
    cloud.write(path)
    return path


def write_e57(path, *stations):
    """Each station is points in its own frame, a heading in degrees, a position, and further fields."""
    with E57(str(path), mode="w") as file:
        for xyz, heading, position, fields in stations:
            turn = np.roll(Rotation.from_euler("z", heading, degrees=True).as_quat(), 1)
            data = {f"cartesian{axis}": xyz[:, k] for k, axis in enumerate("XYZ")} | fields
            file.write_scan_raw(data, rotation=turn, translation=np.asarray(position, float))
    return path
