"""Options, errors and progress that the commands have in common."""

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from unghost.cli.printing import plain
from unghost.errors import UnghostError, UsageError
from unghost.formats.units import Unit

if TYPE_CHECKING:
    from rich.progress import Progress

FAILED, WRONG_USAGE = 1, 2

Model = Annotated[
    str | None,
    typer.Option(
        help="A trained model's folder. For scans also panecheck (the default), raypath, first-return or symmetry; "
        "for waveforms, topm-echo (the default) or strongest-echo."
    ),
]
Origin = Annotated[
    tuple[float, float, float] | None,
    typer.Option(help="The scanner's position, in the file's coordinates.", metavar="X Y Z"),
]
Units = Annotated[Unit | None, typer.Option(help="Of the coordinates. By default the file's own, or metres.")]
Stations = Annotated[Path | None, typer.Option(help="A CSV of scanner positions: station, x, y, z.")]
Labels = Annotated[
    Literal["binary", "3dref"] | None, typer.Option(help="What scans' labels mean: 1 is a ghost, or as in 3DRef.")
]
Split = Literal["all", "train", "val", "test"]
OneIn = Annotated[int, typer.Option(min=1, help="Use one in so many training and validation frames; the paper uses 3.")]
SensorName = Annotated[str | None, typer.Option("--sensor", help="A sensor's TOML file, or ghost-fwl.")]
Threshold = Annotated[float | None, typer.Option(help="A point is a ghost above this probability. Higher keeps more.")]
PruneRatio = Annotated[float | None, typer.Option(help="For topm: the share of patches to prune.")]
MergeRatio = Annotated[float | None, typer.Option(help="For topm: the share of source tokens to merge.")]
Device = Annotated[str, typer.Option(help="cpu, cuda, cuda:N, or torch for PyTorch on the CPU.")]
Threads = Annotated[int | None, typer.Option(min=1, help="By default, one per core.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Folder = Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")]


def print_error(message: object) -> None:
    print(plain(f"error: {message}"), file=sys.stderr)


def reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        from numba.core.event import install_listener

        from unghost.cli.compiling import CompilingNotice

        try:
            with install_listener("numba:compile", CompilingNotice()):
                command(**arguments)
        except UnghostError as error:
            print_error(error)
            raise typer.Exit(WRONG_USAGE if isinstance(error, UsageError) else FAILED) from error

    return run


def progress_bar() -> Progress:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
