"""The ray-path paper's ablations."""

import numpy as np
import pytest
import torch
from samples import changed
from scan_samples import f1, room

from unghost import Cleaner
from unghost.formats.scan_dataset import LabelledScan, write_scan
from unghost.nets.baselines.strip_attention import StripAttention
from unghost.runtime.raypath_model import map_for
from unghost.scan.examples import Example
from unghost.scan.paths import tilted
from unghost.training.recipes import NAMES, load_recipe
from unghost.training.run import train
from unghost.training.sets import Material

XYZ, _, GHOST = room(step_deg=1.5)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("raypath-")])
def test_each_variant_learns_a_scan(name, tmp_path):
    write_scan(scan := LabelledScan(tmp_path / "a.ply"), Example(XYZ.astype(np.float32), None, GHOST.astype(np.int8)))
    recipe = load_recipe(name)
    model = changed(recipe.model, widths=(8, 8), columns=96, most_rows=24)
    # One variant with a mask and one without show that the strips export.
    export = name in ("raypath-window", "raypath-cross")
    train(
        changed(recipe, model=model, epochs=100, learning_rate=0.015),
        tmp_path / "run",
        Material([scan]),
        threads=1,
        export=export,
    )
    found = Cleaner(scan_model=tmp_path / "run", device="cpu" if export else "torch").label_points(XYZ).is_ghost
    assert f1(found, GHOST) > 0.5 > 2 * f1(np.ones_like(GHOST), GHOST)


@pytest.mark.parametrize(
    ("kind", "reach"),
    [
        ("global", lambda v, u: v >= 0),
        ("window", lambda v, u: (v >= 8) & (u < 8)),
        ("horizontal", lambda v, u: v == 9),
        ("cross", lambda v, u: (v == 9) | (u == 3)),
    ],
)
def test_a_pixel_reaches_just_those_that_its_attention_says(kind, reach):
    torch.manual_seed(0)
    x = torch.randn(2, 12, 16, 8, requires_grad=True)
    StripAttention(8, kind)(x, None, None)[1, 9, 3].square().sum().backward()
    np.testing.assert_array_equal(x.grad.abs().sum((0, 3)) > 0, reach(*np.indices((12, 16))))


def test_fixed_intervals_show_the_nearest_point_of_each():
    layers, _ = map_for(XYZ.astype(np.float32), load_recipe("raypath-intervals").model)
    ranges, step = np.linalg.norm(XYZ, axis=1), 2 * layers.distances[0]
    np.testing.assert_array_equal(layers.entry % 4, np.digitize(ranges, step * np.arange(1, 4)))
    nearest = np.full(layers.ranges.size, np.inf)
    np.minimum.at(nearest, layers.entry, ranges)
    np.testing.assert_allclose(layers.ranges.ravel(), np.nan_to_num(nearest, posinf=0), rtol=1e-6)


def test_normals_are_tilted_as_asked():
    angles = np.degrees(np.arccos(tilted(np.tile([0.0, 0, 1], (100, 100, 1)), 9, 0.2)[..., 2]))
    assert ((angles > 30) & (angles < 50)).mean() == pytest.approx(0.2, abs=0.02)
    assert (angles[angles < 30].max(), angles[angles < 30].mean()) == pytest.approx((9, 4.5), abs=0.1)


def test_the_classical_baseline_needs_an_echo_from_the_glass():
    cleaner, (xyz, _, ghost) = Cleaner(scan_model="symmetry"), room()
    glass = xyz[ghost] * 4 / xyz[ghost, :1]
    found = cleaner.label_points(np.vstack([xyz, glass]), origin=(0, 0, 0)).is_ghost[: len(xyz)]
    assert f1(found, ghost) > 0.8
    assert not cleaner.label_points(room("mirror", returns=1)[0]).is_ghost.any()
