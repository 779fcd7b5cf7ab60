"""`unghost clean`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from unghost.cli import shared
from unghost.errors import InputError, OutputError

if TYPE_CHECKING:
    from unghost.cleaner import Summary


def clean(
    inputs: Annotated[list[Path], typer.Argument(help="Waveform frames: .b2, .b2nd, .npy or .npz.", readable=False)],
    output: Annotated[Path, typer.Option("--output", "-o", help="A .ply, .pcd, .las or .laz file, or a folder.")],
    mark: Annotated[bool, typer.Option("--mark", help="Keep the ghosts, flagged, instead of dropping them.")] = False,
    save_ghosts: Annotated[Path | None, typer.Option(help="Also write the ghosts, to this file or folder.")] = None,
    kind: Annotated[Literal["ply", "pcd", "las", "laz"], typer.Option("--format", help="For a folder.")] = "ply",
    sensor: shared.SensorName = None,
    region: Annotated[Literal["paper"] | None, typer.Option(help="Only rows 88-423 and bins 25-324.")] = None,
    model: shared.Model = None,
    ghost_threshold: shared.Threshold = None,
    prune_ratio: shared.PruneRatio = None,
    merge_ratio: shared.MergeRatio = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
    as_json: shared.AsJson = False,
) -> None:
    """Turn waveform frames into point clouds without ghosts.

    unghost clean frame.b2 -o clean.ply
    unghost clean frames/*.npy -o clouds --format laz --sensor my-sensor.toml
    """
    from unghost.cleaner import Cleaner
    from unghost.formats.settings_file import load_sensor
    from unghost.pipeline.paths import check_outputs, output_paths

    outputs = output_paths(inputs, output, f".{kind}")
    ghost_outputs = output_paths(inputs, save_ghosts, f"-ghosts.{kind}") if save_ghosts else []
    check_outputs(inputs, outputs + ghost_outputs)
    described = load_sensor(sensor)
    cleaner = Cleaner(
        waveform_model=model,
        ghost_threshold=ghost_threshold,
        prune_ratio=prune_ratio,
        merge_ratio=merge_ratio,
        device=device,
        threads=threads,
    )
    results: dict[str, list[dict[str, Any]]] = {"cleaned": [], "failed": []}
    for index, (source, target) in enumerate(zip(inputs, outputs, strict=True)):
        ghosts = ghost_outputs[index] if save_ghosts else None
        try:
            summary = cleaner.clean_file(source, target, mark=mark, save_ghosts=ghosts, sensor=described, region=region)
        except (InputError, OutputError) as error:
            shared.print_error(error)
            results["failed"].append({"input": str(source), "error": str(error)})
            continue
        results["cleaned"].append(asdict(summary))
        if not as_json:
            print(describe(summary), flush=True)
    if as_json:
        print(json.dumps(results, indent=2))
    raise typer.Exit(shared.FAILED if results["failed"] else 0)


def describe(summary: "Summary") -> str:
    found = f"{summary.ghosts:,} ghosts in {summary.points:,} points"
    return f"{summary.input}: {found}; wrote {summary.written:,} to {summary.output} in {summary.seconds:.2f} s"
