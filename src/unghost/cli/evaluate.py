"""`unghost evaluate`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from unghost.cli import shared

COLUMNS = {
    "f1_mean": ("F1-mean", ".3f"),
    "f1_ghost": ("ghost F1", ".3f"),
    "ghosts_removed": ("ghosts removed", ".1%"),
    "objects_kept": ("objects kept", ".1%"),
}
SCAN_COLUMNS = {
    "f1_ghost": ("ghost F1", ".3f"),
    "precision": ("precision", ".1%"),
    "ghosts_removed": ("ghosts removed", ".1%"),
    "objects_kept": ("real kept", ".2%"),
    "behind_glass_kept": ("behind glass", ".1%"),
}


def evaluate(
    dataset: Annotated[
        Path, typer.Argument(help="Labelled scans; or a folder in the Ghost-FWL layout, or one scene of it.")
    ],
    model: shared.Model = None,
    labels: shared.Labels = None,
    sensor: shared.SensorName = None,
    whole_frame: Annotated[bool, typer.Option("--whole-frame", help="Not just the paper's region.")] = False,
    ghost_threshold: shared.Threshold = None,
    prune_ratio: shared.PruneRatio = None,
    merge_ratio: shared.MergeRatio = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
    as_json: shared.AsJson = False,
) -> None:
    """Score a model on labelled scans or waveform frames, beside a simple rule.

    unghost evaluate sweeps --model raypath
    unghost evaluate foggy --model runs/mine
    """
    from unghost.cleaner import Cleaner
    from unghost.formats.dataset import find_frames, holds_frames
    from unghost.formats.scan_dataset import find_scans
    from unghost.training import evaluation
    from unghost.training.scan_evaluation import evaluate_scans

    scans = [] if holds_frames(dataset) else find_scans(dataset, labels)
    frames = [] if scans else find_frames(dataset, sensor)
    cleaner = Cleaner(
        waveform_model=None if scans else model,
        scan_model=model if scans else None,
        ghost_threshold=ghost_threshold,
        prune_ratio=prune_ratio,
        merge_ratio=merge_ratio,
        device=device,
        threads=threads,
    )
    score = partial(evaluate_scans, scans) if scans else partial(evaluation.evaluate, frames, whole_frame=whole_frame)
    with shared.progress_bar() as progress:
        task = progress.add_task("scoring", total=len(scans or frames))
        result = score(cleaner, threads=threads, advance=lambda: progress.advance(task))
    for message in result["failed"]:
        shared.print_error(message)
    if as_json:
        print(json.dumps(result, indent=2))
    elif scans:
        print(f"Scans scored: {result['scenes']}. In brackets: the first-return rule.")
        _print_table(result, SCAN_COLUMNS, "first_return_rule")
    else:
        print(f"Frames scored: {result['frames']}. In brackets: the strongest-echo rule.")
        _print_table(result, COLUMNS, "strongest_echo_rule")
    raise typer.Exit(shared.FAILED if result["failed"] else 0)


def _print_table(result: dict[str, Any], columns: dict[str, tuple[str, str]], rule: str) -> None:
    rows = {"all": result} | (result["by_kind"] or result["by_scene"])
    width = max(map(len, rows))
    print(" " * width, "scenes", *(title.rjust(18) for title, _ in columns.values()))
    for name, scores in rows.items():
        cells = (
            f"{_cell(scores[key], style)} ({_cell(scores[rule][key], style)})" for key, (_, style) in columns.items()
        )
        print(name.ljust(width), f"{scores['scenes']:6d}", *(cell.replace("- (-)", "-").rjust(18) for cell in cells))


def _cell(value: float | None, style: str) -> str:
    return "-" if value is None else f"{value:{style}}"
