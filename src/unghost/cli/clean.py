"""`unghost clean`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from unghost.cli import labelling, printing, shared
from unghost.errors import UsageError

if TYPE_CHECKING:
    from unghost.batch.jobs import Outcome

Format = Literal["ply", "pcd", "las", "laz"]


def clean(
    inputs: labelling.Inputs,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", help="A file in the input's format or .ply, .pcd, .las, .laz; or a folder."),
    ],
    mark: Annotated[bool, typer.Option("--mark", help="Keep the ghosts, flagged, instead of dropping them.")] = False,
    save_ghosts: Annotated[Path | None, typer.Option(help="Also write the ghosts, to this file or folder.")] = None,
    save_panes: Annotated[
        Path | None, typer.Option(help="Also write the panes found: .json, a cloud, or a folder.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(help="Also write a page with pictures and counts, to this .html file or folder.")
    ] = None,
    known_pane: labelling.KnownPanes = None,
    origin: shared.Origin = None,
    stations: shared.Stations = None,
    units: shared.Units = None,
    kind: Annotated[
        Format | None, typer.Option("--format", help="For a folder. By default the input's; for waveforms, ply.")
    ] = None,
    sensor: shared.SensorName = None,
    region: labelling.Region = None,
    model: shared.Model = None,
    ghost_threshold: shared.Threshold = None,
    prune_ratio: shared.PruneRatio = None,
    merge_ratio: shared.MergeRatio = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
    jobs: Annotated[int, typer.Option(min=1, help="Clean this many inputs at once.")] = 1,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler, whose workers see the same files.")] = None,
    as_json: shared.AsJson = False,
) -> None:
    """Remove the ghosts from scans, bags and waveform frames.

    unghost clean station.laz -o clean.laz --save-ghosts ghosts.laz --report station.html
    unghost clean drive.mcap -o clean.mcap
    unghost clean survey/ -o cleaned/ --jobs 4
    unghost clean frames/*.npy -o clouds --format laz --sensor my-sensor.toml
    """
    from unghost.batch.executors import run_jobs
    from unghost.batch.jobs import Job
    from unghost.batch.receipts import fingerprint
    from unghost.compute import available_cores
    from unghost.formats.settings_file import load_sensor
    from unghost.pipeline.paths import check_results, find_inputs, is_folder, output_paths

    found = find_inputs(inputs, [path for path in (output, save_ghosts, save_panes, report, stations) if path])
    suffix, none = kind and f".{kind}", [None] * len(found)
    outputs = output_paths(found, output, suffix)
    ghosts = output_paths(found, save_ghosts, suffix, "-ghosts") if save_ghosts else none
    panes = output_paths(found, save_panes, ".json", "-panes") if save_panes else none
    reports = output_paths(found, report, ".html", "-report") if report else none
    results = list(zip((source for source, _ in found), outputs, ghosts, panes, reports, strict=True))
    check_results(results, [path for path in (stations, *map(Path, known_pane or ())) if path])
    cleaner = labelling.cleaner_arguments(
        model,
        ghost_threshold=ghost_threshold,
        prune_ratio=prune_ratio,
        merge_ratio=merge_ratio,
        device=device,
        threads=threads or (max(1, available_cores() // min(jobs, len(found))) if not scheduler else None),
    )
    options: dict[str, Any] = {
        "mark": mark,
        "origin": origin,
        "stations": stations,
        "units": units,
        "sensor": load_sensor(sensor),
        "region": region,
        "known_panes": labelling.declared_panes(known_pane),
    }
    settings = fingerprint(cleaner, options) if is_folder(output, found) else None
    outcomes: list[Outcome] = []
    with shared.progress_bar() as progress:
        running = run_jobs([Job(paths, cleaner, options, settings) for paths in results], jobs, scheduler)
        for outcome in progress.track(running, total=len(results), description="cleaning"):
            outcomes.append(outcome)
            if outcome.error:
                shared.print_error(outcome.error)
            for note in outcome.summary.notes if outcome.summary and not outcome.skipped else ():
                printing.print_note(results[outcome.number][0], note)
    outcomes.sort(key=lambda outcome: outcome.number)
    failed = [
        {"input": str(results[outcome.number][0]), "error": str(outcome.error)} for outcome in outcomes if outcome.error
    ]
    if as_json:
        cleaned = [asdict(outcome.summary) | {"skipped": outcome.skipped} for outcome in outcomes if outcome.summary]
        print(json.dumps({"cleaned": cleaned, "failed": failed}, indent=2))
    else:
        printing.print_outcomes([source for source, _ in found], outcomes)
    misused = all(isinstance(outcome.error, UsageError) for outcome in outcomes)
    raise typer.Exit(shared.WRONG_USAGE if misused else shared.FAILED if failed else 0)
