"""`unghost evaluate`."""

import json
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


def evaluate(
    dataset: Annotated[Path, typer.Argument(help="A folder in the Ghost-FWL layout, or one scene of it.")],
    model: shared.Model = None,
    sensor: shared.SensorName = None,
    whole_frame: Annotated[bool, typer.Option("--whole-frame", help="Not just the paper's region.")] = False,
    ghost_threshold: shared.Threshold = None,
    prune_ratio: shared.PruneRatio = None,
    merge_ratio: shared.MergeRatio = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
    as_json: shared.AsJson = False,
) -> None:
    """Score a model per peak on labelled frames, beside the strongest-echo rule.

    unghost evaluate foggy --model runs/mine
    """
    from unghost.cleaner import Cleaner
    from unghost.formats.dataset import find_frames
    from unghost.training import evaluation

    frames = find_frames(dataset, sensor)
    cleaner = Cleaner(
        waveform_model=model,
        ghost_threshold=ghost_threshold,
        prune_ratio=prune_ratio,
        merge_ratio=merge_ratio,
        device=device,
        threads=threads,
    )
    with shared.progress_bar() as progress:
        task = progress.add_task("scoring", total=len(frames))
        result = evaluation.evaluate(
            frames, cleaner, whole_frame=whole_frame, threads=threads, advance=lambda: progress.advance(task)
        )
    for message in result["failed"]:
        shared.print_error(message)
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        _print_table(result)
    raise typer.Exit(shared.FAILED if result["failed"] else 0)


def _print_table(result: dict[str, Any]) -> None:
    rows = {"all": result} | (result["by_kind"] or result["by_scene"])
    width = max(map(len, rows))
    print(f"Frames scored: {result['frames']}. In brackets: the strongest-echo rule.")
    print(" " * width, "scenes", *(title.rjust(16) for title, _ in COLUMNS.values()))
    for name, scores in rows.items():
        rule = scores["strongest_echo_rule"]
        cells = ("-" if scores[k] is None else f"{scores[k]:{s}} ({rule[k]:{s}})" for k, (_, s) in COLUMNS.items())
        print(name.ljust(width), f"{scores['scenes']:6d}", *(cell.rjust(16) for cell in cells))
