"""`unghost evaluate`."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from unghost.cli import shared
from unghost.cli.printing import plain
from unghost.errors import UsageError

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
        Path, typer.Argument(help="Labelled scans; or Ghost-FWL, or a scene, a shard or a folder like it.")
    ],
    model: shared.Model = None,
    split: Annotated[shared.Split, typer.Option(help="Ghost-FWL's own; other datasets are split by scene.")] = "all",
    one_in: shared.OneIn = 1,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the confusion matrix and threshold curve to this PNG.")
    ] = None,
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
    unghost evaluate ghost-fwl --split test --model runs/mine --plot scores.png
    """
    if plot and plot.suffix.lower() != ".png":
        raise UsageError(f"cannot write {plot}: a plot's name must end in .png.")
    from unghost.cleaner import Cleaner
    from unghost.training import evaluation
    from unghost.training.scan_evaluation import evaluate_scans
    from unghost.training.splits import open_dataset

    found = open_dataset(dataset, sensor, labels, one_in)
    items, scans = found.part(split), found.holds_scans
    print(found.sizes(), file=sys.stderr)
    cleaner = Cleaner(
        waveform_model=None if scans else model,
        scan_model=model if scans else None,
        ghost_threshold=ghost_threshold,
        prune_ratio=prune_ratio,
        merge_ratio=merge_ratio,
        device=device,
        threads=threads,
    )
    score = partial(evaluate_scans, items) if scans else partial(evaluation.evaluate, items, whole_frame=whole_frame)
    with shared.progress_bar() as progress:
        task = progress.add_task("scoring", total=len(items))
        result = score(cleaner, threads=threads, advance=lambda: progress.advance(task))
    for message in result["failed"]:
        shared.print_error(message)
    if plot:
        from unghost.report.scores import draw_scores

        draw_scores(result, plot)
    failed = f" Could not be read: {len(result['failed'])}." * bool(result["failed"])
    if as_json:
        print(json.dumps(result, indent=2))
    elif scans:
        print(f"Scans scored: {result['scenes']}.{failed} In brackets: the first-return rule.")
        _print_table(result, SCAN_COLUMNS, "first_return_rule")
    else:
        print(f"Frames scored: {result['frames']}.{failed} In brackets: the strongest-echo rule.")
        _print_table(result, COLUMNS, "strongest_echo_rule")
        _print_classes(result)
    if not as_json:
        _print_confusion(result["confusion"])
    raise typer.Exit(shared.FAILED if result["failed"] else 0)


def _print_table(result: dict[str, Any], columns: dict[str, tuple[str, str]], rule: str) -> None:
    rows = {"all": result} | (result["by_kind"] or result["by_scene"])
    width = max(map(len, rows))
    print(" " * width, "scenes", *(title.rjust(18) for title, _ in columns.values()))
    for name, scores in rows.items():
        cells = (
            f"{_cell(scores[key], style)} ({_cell(scores[rule][key], style)})" for key, (_, style) in columns.items()
        )
        print(
            plain(name).ljust(width),
            f"{scores['scenes']:6d}",
            *(cell.replace("- (-)", "-").rjust(18) for cell in cells),
        )


def _print_classes(result: dict[str, Any]) -> None:
    print(
        "\n" + " " * 6,
        *(f"{kind} {name}".rjust(16) for kind in ("peak", "voxel") for name in ("precision", "recall", "F1")),
    )
    for name in result["by_class"]:
        scores = (value for kind in (result, result["per_voxel"]) for value in kind["by_class"][name].values())
        print(name.ljust(6), *(_cell(value, ".3f").rjust(16) for value in scores))


def _print_confusion(rows: dict[str, dict[str, int]]) -> None:
    print("\n" + "label \\ result".ljust(17), *(name.rjust(13) for name in rows["ghost"]))
    for name, row in rows.items():
        print(name.ljust(17), *(f"{count:13,d}" for count in row.values()))


def _cell(value: float | None, style: str) -> str:
    return "-" if value is None else f"{value:{style}}"
