"""Draw what FWLAug's two mixes make of two simulated frames: python examples/fwlaug.py docs/fwlaug.png"""

import sys

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from unghost.simulate.frames import simulate_view
from unghost.training.fwlaug import cut_mix, shift_mix, usable_area
from unghost.training.remix_cubes import outline_cubes, remix_cubes
from unghost.training.sensors import window_of
from unghost.waveform.sensor import GHOST_FWL

SENSOR = window_of(GHOST_FWL, 400, range(88, 424, 2))
CLASSES = ListedColormap(["white", "#44546a", "#1f9ed1", "#e8590c"])

rng = np.random.default_rng(4)
frames = [
    simulate_view((0, 7, number), SENSOR, family="room", reflector="glass", weather="dark").render()
    for number in (13, 3)
]
outlines = [outline_cubes(frame, SENSOR) for frame in frames]
plans = {
    "FWLCutMix": cut_mix(rng, *outlines, usable_area(SENSOR)),
    "FWLShiftMix, 5 m away": shift_mix(rng, *outlines, 5),
}
shown = {"A frame": frames[0], "Its donor": frames[1]}
shown |= {name: remix_cubes(plan, frames, SENSOR, (0, 0, 0), SENSOR.grid, rng) for name, plan in plans.items()}

figure = Figure(figsize=(13, 5.6), layout="constrained")
for (name, (counts, labels)), (view, row) in zip(shown.items(), figure.subplots(2, 4).T, strict=True):
    image = view.imshow(SENSOR.range_m(counts.argmax(axis=2)).T, vmin=0, vmax=25, aspect="auto", interpolation="none")
    view.set(title=name, xticks=[], yticks=[])
    near, far = SENSOR.range_m(np.array([0, 200]))
    row.imshow(
        labels[:, 80, :200].T,
        CLASSES,
        vmin=0,
        vmax=3,
        origin="lower",
        extent=(0, 1, near, far),
        aspect="auto",
        interpolation="none",
    )
    row.set(xticks=[], ylabel="range (m)")
figure.colorbar(image, label="range of the strongest echo (m)")
figure.supxlabel(
    "Above: the view. Below: the labels of its middle row; objects are grey, glass blue and ghosts orange."
)
figure.savefig(sys.argv[1], dpi=85)
