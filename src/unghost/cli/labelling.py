"""The options that decide labels, which `clean` and `view` must read alike."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from unghost.errors import UsageError

if TYPE_CHECKING:
    from unghost.scan.panes import Pane

Inputs = Annotated[
    list[Path], typer.Argument(help="Scans, bags or waveform frames; or folders or patterns of them.", readable=False)
]
KnownPanes = Annotated[
    list[str] | None, typer.Option(help="X,Y,Z,NX,NY,NZ and perhaps a radius; or a JSON file of panes.")
]
Region = Annotated[Literal["paper"] | None, typer.Option(help="For waveforms: only rows 88-423 and bins 25-324.")]


def cleaner_arguments(model: str | None, **settings: Any) -> dict[str, Any]:
    """The arguments of Cleaner. They are tried here, so that a wrong one is told once and not for each input."""
    from unghost.batch.jobs import cleaner_for
    from unghost.models import SHIPPED_MODELS
    from unghost.runtime.loading import is_for_scans

    chosen = Path(model) if model and model not in SHIPPED_MODELS and Path(model).is_dir() else model
    for_scans = chosen and is_for_scans(chosen)
    arguments = {
        "waveform_model": None if for_scans else chosen,
        "scan_model": chosen if for_scans else None,
    } | settings
    cleaner_for.cache_clear()
    cleaner_for(**arguments)
    return arguments


def declared_panes(texts: list[str] | None) -> list[Pane]:
    return [pane for text in texts or () for pane in _declared(text)]


def _declared(text: str) -> tuple[Pane, ...]:
    from unghost.formats.panes_file import read_panes
    from unghost.scan.panes import declare_pane

    if text.lower().endswith(".json"):
        return read_panes(Path(text))
    try:
        x, y, z, nx, ny, nz, *rest = map(float, text.replace(",", " ").split())
        (radius,) = [*rest] or (None,)
    except ValueError as error:
        raise UsageError(
            f"--known-pane is X,Y,Z,NX,NY,NZ and perhaps a radius, or a .json file; not {text!r}."
        ) from error
    return (declare_pane((x, y, z), (nx, ny, nz), radius=radius),)
