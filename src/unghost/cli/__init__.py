"""The command line: arguments and printing only. Commands import the heavy code when they run."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from unghost.cli import bench, clean, demo, evaluate, info, simulate, table, train, view
from unghost.cli.shared import reporting_errors

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
COMMANDS = (
    demo.demo,
    clean.clean,
    view.view,
    info.info,
    evaluate.evaluate,
    simulate.simulate,
    train.train,
    train.export,
    table.table,
    bench.bench,
)
for command in COMMANDS:
    app.command()(reporting_errors(command))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"unghost {version('unghost')}")
        raise typer.Exit


def _skip_last_collection() -> None:
    """Collecting Numba's objects takes as long as cleaning two sweeps. Triton, though, would report them as leaks."""
    if "triton" not in sys.modules:
        gc.freeze()


@app.callback()
def main(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Remove the ghost points that glass and mirrors put into LiDAR data."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows cannot spell every file's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    atexit.register(_skip_last_collection)
