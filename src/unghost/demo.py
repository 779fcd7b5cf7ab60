"""The main job from end to end, on a simulated frame."""

from pathlib import Path

from unghost.cleaner import Cleaner
from unghost.compute import Workers
from unghost.formats.cubes import write_b2
from unghost.pipeline.summary import Summary
from unghost.report.picture import draw_before_after
from unghost.simulate.dataset import TEST_STREAM
from unghost.simulate.frames import simulate_view

SCENE = (TEST_STREAM, 7, 13)
FRAME, MARKED, CLEAN, GHOSTS, PICTURE = "frame.b2", "marked.ply", "clean.ply", "ghosts.ply", "before-after.png"


def run_demo(folder: Path) -> Summary:
    counts, _ = simulate_view(SCENE, family="room", reflector="glass", weather="dark").render(workers=Workers())
    write_b2(folder / FRAME, counts)
    cleaner = Cleaner()
    caption = "A simulated room with a glass wall, from above. Colours are the model's labels."
    draw_before_after(cleaner.label_waveforms(counts), folder / PICTURE, caption)
    cleaner.clean_file(folder / FRAME, folder / MARKED, mark=True)
    return cleaner.clean_file(folder / FRAME, folder / CLEAN, save_ghosts=folder / GHOSTS)
