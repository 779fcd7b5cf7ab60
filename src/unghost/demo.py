"""The main job from end to end, on a simulated scan and a simulated waveform frame."""

from pathlib import Path

import numpy as np

from unghost.cleaner import Cleaner
from unghost.compute import Workers
from unghost.formats.clouds import write_clouds
from unghost.formats.cubes import write_b2
from unghost.formats.records import as_records
from unghost.pipeline.summary import Summary
from unghost.report.picture import Plan, draw_before_after
from unghost.simulate.dataset import TEST_STREAM
from unghost.simulate.frames import simulate_view
from unghost.simulate.scans import simulate_scan
from unghost.waveform.classes import GHOST, OBJECT

FRAME_SCENE, SCAN_SCENE = (TEST_STREAM, 7, 13), (TEST_STREAM, 7, 5)
PICTURE = "before-after.png"


def run_demo(folder: Path) -> list[Summary]:
    cleaner = Cleaner()
    results = _scan(cleaner, folder), _frame(cleaner, folder)
    plans = [plan for _, plan in results]
    draw_before_after(
        plans, folder / PICTURE, "Simulated rooms with glass walls, from above. Colours are the models' labels."
    )
    return [summary for summary, _ in results]


def _scan(cleaner: Cleaner, folder: Path) -> tuple[Summary, Plan]:
    scan, _ = simulate_scan(SCAN_SCENE, scanner="terrestrial", family="room", reflector="glass", step_deg=0.35)
    assert scan.intensity is not None
    write_clouds(
        {folder / "scan.pcd": as_records(dict(zip("xyz", scan.xyz.T, strict=True)) | {"intensity": scan.intensity})}
    )
    points = cleaner.label_points(scan.xyz, intensity=scan.intensity)
    summary = cleaner.clean_file(
        folder / "scan.pcd",
        folder / "scan-clean.pcd",
        save_ghosts=folder / "scan-ghosts.pcd",
        save_panes=folder / "scan-panes.json",
    )
    return summary, Plan("A scan", scan.xyz, np.where(points.is_ghost, GHOST, OBJECT), points.panes)


def _frame(cleaner: Cleaner, folder: Path) -> tuple[Summary, Plan]:
    counts, _ = simulate_view(FRAME_SCENE, family="room", reflector="glass", weather="dark").render(workers=Workers())
    write_b2(folder / "frame.b2", counts)
    echoes = cleaner.label_waveforms(counts)
    cleaner.clean_file(folder / "frame.b2", folder / "marked.ply", mark=True)
    summary = cleaner.clean_file(folder / "frame.b2", folder / "clean.ply", save_ghosts=folder / "ghosts.ply")
    return summary, Plan("A waveform frame", echoes.xyz, echoes.echo_class)
