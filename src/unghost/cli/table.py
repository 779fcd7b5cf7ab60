"""`unghost table`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from unghost.cli import printing, shared
from unghost.errors import UsageError
from unghost.extras import require_extra
from unghost.tables.catalogue import TABLES

PAPERS_ONE_IN = 3


def table(
    name: Annotated[str, typer.Argument(help=", ".join(TABLES) + ".")],
    dataset: Annotated[Path, typer.Argument(help="Labelled frames, which are split; or labelled scans to test on.")],
    output: shared.Folder,
    scale: Annotated[Literal["smoke", "small", "paper"], typer.Option(help="paper needs a GPU.")] = "small",
    seeds: Annotated[int, typer.Option(min=1, help="Runs for each row.")] = 3,
    epochs: Annotated[int | None, typer.Option(min=1, help="In place of a reduced scale's own.")] = None,
    ood: Annotated[Path | None, typer.Option(help="Also score on these frames, from other places.")] = None,
    tune_on: Annotated[Path | None, typer.Option(help="Other labelled scans, for the fine-tuned row.")] = None,
    labels: shared.Labels = None,
    sensor: shared.SensorName = None,
    device: shared.Device = "cpu",
    threads: shared.Threads = None,
) -> None:
    """Make one of the papers' tables or figures again, as Markdown and a plot. Run it again to resume.

    unghost table methods ghost-fwl -o results --scale paper --device cuda
    unghost table fwlaug rooms --ood facades -o results
    unghost table scan-methods 3drn --tune-on unist -o results --scale paper
    """
    if name not in TABLES:
        raise UsageError(f"{name} is not a table. Give one of {', '.join(TABLES)}.")
    chosen = TABLES[name]
    if (ood and chosen.scans) or (tune_on and not chosen.scans) or (epochs and scale == "paper"):
        raise UsageError("--ood is for waveforms, --tune-on for scans, and --epochs for the reduced scales.")
    require_extra("train")
    from unghost.tables.bench import Bench
    from unghost.tables.page import write_page
    from unghost.tables.scales import SCALES
    from unghost.training.faults import Faults
    from unghost.training.splits import open_dataset

    found = open_dataset(dataset, sensor, labels, PAPERS_ONE_IN if scale == "paper" else 1, chosen.scans)
    other = open_dataset(second, sensor, labels, scans=chosen.scans) if (second := ood or tune_on) else None
    sizes = f"Scans tested: {len(found.items):,}." if chosen.scans else found.sizes()
    print(sizes, file=sys.stderr)
    reduced, faults = SCALES[scale], Faults(shared.print_error)
    reduced = reduced._replace(epochs=epochs, scan_epochs=epochs) if reduced and epochs else reduced
    bench = Bench(
        found, other, output.absolute() / "runs", reduced, seeds, device, threads, printing.training_log, faults
    )
    results = [bench.result(row) for row in chosen.rows if tune_on or not row.tuned]
    method = (
        f"Scale: {scale}, {bench.recipe(chosen.rows[-1]).epochs} epochs. Seeds: {seeds}; cells are mean ± standard "
        f"deviation. Device: {device}. {sizes} Could not be read: {len(faults.messages)}."
    )
    print(write_page(output / f"{name}.md", chosen, results, method))
    raise typer.Exit(shared.FAILED if faults.messages else 0)
