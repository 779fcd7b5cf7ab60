"""Draw the shipped models' worst results on a few simulated scenes: python examples/failures.py docs/failures.png"""

import sys

import numpy as np
from matplotlib.figure import Figure

import unghost
from unghost.scan.examples import GHOST
from unghost.simulate.frames import simulate_view
from unghost.simulate.scans import simulate_scan
from unghost.training.sensors import window_of
from unghost.waveform import classes
from unghost.waveform.sensor import GHOST_FWL

SCENES = int(sys.argv[2]) if sys.argv[2:] else 30
SENSOR = window_of(GHOST_FWL, 400, range(88, 424, 2))
KEPT, LOST, MISSED, REMOVED = range(4)
OUTCOMES = {"real, kept": "#b8c0cc", "real, removed": "#d6002a", "ghost, kept": "#6f2dbd", "ghost, removed": "#f2b27a"}
cleaner = unghost.Cleaner()


def scan(number, **setting):
    example, _ = simulate_scan((0, 9, number), **setting)
    removed = cleaner.label_points(example.xyz, intensity=example.intensity, origin=(0, 0, 0)).is_ghost
    return example.xyz, 2 * (example.labels == GHOST) + removed


def frame(number, **setting):
    counts, labels = simulate_view((0, 9, number), SENSOR, weather="dark", **setting).render()
    echoes = cleaner.label_waveforms(counts, sensor=SENSOR)
    bins = np.rint((echoes.range_m - SENSOR.range_offset_m) / SENSOR.bin_width_m).astype(int)
    truth = labels[echoes.column, echoes.row, bins]
    return echoes.xyz[truth > 0], (2 * (truth == classes.GHOST) + echoes.is_ghost)[truth > 0]


PANELS = {
    "Scan of a glazed room": (scan, {"scanner": "spinning", "family": "room", "reflector": "glass"}, LOST),
    "Solid-state scan of glass": (scan, {"scanner": "solid-state", "family": "room", "reflector": "glass"}, MISSED),
    "Scan of a mirror": (scan, {"scanner": "terrestrial", "family": "room", "reflector": "mirror"}, MISSED),
    "Waveforms, glass": (frame, {"family": "room", "reflector": "glass"}, LOST),
    "Waveforms, no glass": (frame, {"family": "room", "reflector": "empty-frames"}, LOST),
    "Waveforms, a mirror": (frame, {"family": "room", "reflector": "mirror"}, MISSED),
}
figure = Figure(figsize=(13, 8), layout="constrained")
for axes, (title, (make, setting, fault)) in zip(figure.subplots(2, 3).flat, PANELS.items(), strict=True):
    xyz, outcome = max((make(number, **setting) for number in range(SCENES)), key=lambda of: (of[1] == fault).mean())
    for kind in KEPT, REMOVED, MISSED, LOST:
        axes.plot(*xyz[outcome == kind, :2].T, ".", markersize=0.7, color=list(OUTCOMES.values())[kind])
    axes.plot(0, 0, ">", color="black")
    low, high = np.quantile(xyz[:, :2], [0.002, 0.998], axis=0)
    share = (outcome == fault).sum() / max(1, (outcome // 2 == fault // 2).sum())
    axes.set(title=f"{title}: {share:.0%} of {'real points lost' if fault == LOST else 'ghosts kept'}", aspect="equal")
    axes.set(xlim=(min(low[0], 0) - 1, max(high[0], 0) + 1), ylim=(min(low[1], 0) - 1, max(high[1], 0) + 1))
for name, colour in OUTCOMES.items():
    axes.plot([], [], "o", color=colour, label=name)
figure.legend(loc="outside upper center", ncols=4, frameon=False)
figure.supxlabel(f"From above, in metres. Each panel is the worst of {SCENES} simulated scenes of its kind.")
figure.savefig(sys.argv[1], dpi=85)
