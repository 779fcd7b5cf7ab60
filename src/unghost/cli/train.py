"""`unghost train` and `unghost export`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from unghost.cli import printing, shared
from unghost.errors import UsageError
from unghost.extras import require_extra


def train(
    output: shared.Folder,
    recipe: Annotated[
        str, typer.Argument(help="A built-in recipe, such as panecheck or topm-fwlaug; or a recipe's TOML file.")
    ] = "topm-echo",
    data: Annotated[
        Path | None, typer.Option(help="Labelled frames or scans. Without it, scenes are simulated.")
    ] = None,
    split: Annotated[
        Literal["all", "train"] | None,
        typer.Option(help="train also validates on the val split. By default, train for Ghost-FWL and otherwise all."),
    ] = None,
    one_in: shared.OneIn = 1,
    init: Annotated[str | None, typer.Option(help="Fine-tune this model: a shipped one, or a folder.")] = None,
    labels: shared.Labels = None,
    sensor: shared.SensorName = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
) -> None:
    """Train a model. With only a recipe and -o, this rebuilds a shipped one. Run it again to resume.

    unghost train -o runs/echo
    unghost train topm-fwlaug --data ghost-fwl --one-in 3 -o runs/topm --device cuda
    unghost train raypath --init raypath --data my-labelled-scans -o runs/mine
    """
    if not data and (sensor or split or one_in > 1):
        raise UsageError("--sensor, --split and --one-in are about --data. Simulated scenes draw their own sensors.")
    require_extra("train")
    from unghost.runtime.loading import find_model
    from unghost.training import run
    from unghost.training.recipes import load_recipe
    from unghost.training.sets import material_of
    from unghost.training.splits import open_dataset

    chosen = load_recipe(recipe, find_model(init)[1] if init else None)
    material = None
    if data:
        found = open_dataset(data, sensor, labels, one_in, scans=chosen.model.input == "scans")
        material = material_of(found, split or ("train" if found.has_own_split or one_in > 1 else "all"))
        print(
            found.sizes(),
            f"Training on {len(material.frames):,}, validating on {len(material.validation):,}.",
            file=sys.stderr,
        )
    unread = run.train(
        chosen,
        output,
        material,
        start=init,
        device=device,
        threads=threads,
        report=printing.training_log(),
        tell=shared.print_error,
    )
    print(f"Wrote the model to {output}. Use it with --model {output}")
    if unread:
        shared.print_error(f"left out because they could not be read: {len(unread)}.")
        raise typer.Exit(shared.FAILED)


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
