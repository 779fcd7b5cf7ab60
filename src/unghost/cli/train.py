"""`unghost train` and `unghost export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from unghost.cli import shared
from unghost.errors import InputError, UsageError
from unghost.extras import require_extra

LINES_PER_STAGE = 50


def train(
    output: shared.Folder,
    recipe: Annotated[
        str, typer.Argument(help="topm-echo, topm, panecheck, raypath, or a recipe's TOML file.")
    ] = "topm-echo",
    data: Annotated[
        Path | None, typer.Option(help="Labelled frames or scans. Without it, scenes are simulated.")
    ] = None,
    init: Annotated[str | None, typer.Option(help="Fine-tune this model: a shipped one, or a folder.")] = None,
    labels: shared.Labels = None,
    sensor: shared.SensorName = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
) -> None:
    """Train a model. With only a recipe and -o, this rebuilds a shipped one. Run it again to resume.

    unghost train -o runs/echo
    unghost train topm --data ghost-fwl-train -o runs/topm --device cuda
    unghost train raypath --init raypath --data my-labelled-scans -o runs/mine
    """
    if sensor and not data:
        raise UsageError("--sensor describes the frames of --data. Simulated scenes draw their own sensors.")
    require_extra("train")
    from unghost.formats.dataset import find_frames
    from unghost.formats.scan_dataset import find_scans
    from unghost.runtime.loading import find_model
    from unghost.training import run
    from unghost.training.recipes import load_recipe

    losses: list[float] = []

    # Lines and not a bar: a long run is usually read from its log.
    def report(stage: str, done: int, total: int, loss: float | None) -> None:
        losses.extend([] if loss is None else [loss])
        if done == total or done % max(1, total // LINES_PER_STAGE) == 0:
            mean = f", loss {sum(losses) / len(losses):.4f}" if losses else ""
            print(f"{stage}: {done}/{total}{mean}", file=sys.stderr, flush=True)
            losses.clear()

    chosen = load_recipe(recipe, find_model(init)[1] if init else None)
    frames = (find_scans(data, labels) if chosen.model.input == "scans" else find_frames(data, sensor)) if data else []
    if data and not frames:
        raise InputError(f"{data} holds no labelled scans.")
    run.train(chosen, output, frames=frames, start=init, device=device, threads=threads, report=report)
    print(f"Wrote the model to {output}. Use it with --model {output}")


def export(
    model: Annotated[str, typer.Argument(help="A shipped model, or a trained model's folder.")] = "topm-echo",
    output: Annotated[Path | None, typer.Option("--output", "-o", help="By default, the folder's model.onnx.")] = None,
) -> None:
    """Write a model's network as ONNX, from its weights.

    unghost export runs/echo -o echo.onnx
    """
    require_extra("train")
    from unghost.training.run import export_model

    print(f"Wrote {export_model(model, output)}")
