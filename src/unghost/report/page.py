"""The page that `clean --report` writes: one file, with no script, no link and no path of this machine."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from html import escape
from importlib.metadata import version
from pathlib import Path

from unghost.compute import Array
from unghost.formats.atomic import whole_files
from unghost.pipeline.phrases import describe_origin
from unghost.pipeline.sight import kind_of
from unghost.pipeline.summary import Request, Summary
from unghost.report.gallery import Exhibit, Gallery
from unghost.runtime.loading import Chosen

PICTURED_STATIONS, PICTURED_SWEEPS, LISTED_PANES = 12, 3, 10
HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
h1, h3, td { overflow-wrap: anywhere }
h2 { border-bottom: 1px solid #d5dae1; margin-top: 2rem }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: .2rem 1.5rem .2rem 0; border-bottom: 1px solid #e8ebef }
img { width: 100% }
section { break-inside: avoid }
</style>"""
ABOUT = (
    "Glass, mirrors and wet floors reflect a scanner's pulses, which puts ghosts into its data: points where nothing "
    "is. They were found automatically. Some may remain, and some real points may have been taken for ghosts, above "
    "all behind glass."
)
ON_PICTURES = "Plans are in metres from the scanner. Large clouds are drawn thinned; the counts are of all points."


class Report:
    """Give it each sight through `gallery.watch` while the input is cleaned, and then `write`."""

    def __init__(self, request: Request, model: Chosen, settings: Mapping[str, object]) -> None:
        self.request, self.settings = request, _model_settings(model) | dict(settings)
        self.kind = kind_of(request.source)
        self.gallery = Gallery(PICTURED_SWEEPS if self.kind == "sweep" else PICTURED_STATIONS)

    def write(self, path: Path, summary: Summary) -> None:
        with whole_files(path) as (draft,), draft.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{part}\n" for part in self._parts(summary))

    def _parts(self, summary: Summary) -> Iterator[str]:
        request, title = self.request, f"Ghost report: {_name(self.request.source)}"
        yield from (HEAD, _tag("title", title), _tag("h1", title), _tag("p", ABOUT))
        yield _facts(
            {
                "Points": f"{summary.points:,}",
                "Ghosts marked" if request.mark else "Ghosts removed": _share(summary.ghosts, summary.points),
                "Points written": f"{summary.written:,}",
                "Panes that caused ghosts": f"{summary.panes:,}" if summary.panes else None,
                "Result": request.output,
                "The ghosts alone": request.ghosts,
                "The panes alone": request.panes,
            }
        )
        yield from (_tag("p", f"Note: {note}") for note in summary.notes)
        if summary.stations:
            yield _tag("h2", "Topics" if self.kind == "sweep" else "Stations")
            rows = (
                (
                    one["name"] or number,
                    f"{one['points']:,}",
                    _share(one["ghosts"], one["points"]),
                    describe_origin(one),
                )
                for number, one in enumerate(summary.stations, 1)
            )
            yield _table(("Name", "Points", "Ghosts", "Position, and how it was found"), rows)
        yield from self._pictures()
        yield _tag("h2", "Model and settings")
        known = len(request.known) or None
        made = {"Known panes": known, "Software": f"unghost {version('unghost')}", "Date": date.today()}
        yield _facts(self.settings | made)

    def _pictures(self) -> Iterator[str]:
        exhibits, seen = self.gallery.exhibits, self.gallery.seen
        yield _tag("h2", "Before and after")
        if not exhibits:
            yield _tag("p", "There is no point to draw.")
            return
        chosen = f"The {len(exhibits)} of {seen:,} {self.kind}s with the most ghosts. " if len(exhibits) < seen else ""
        yield _tag("p", chosen + ON_PICTURES)
        for one in exhibits:
            title = ": ".join(filter(None, (f"{self.kind.capitalize()} {one.number:,}" if seen > 1 else "", one.name)))
            yield "<section>" + (title and _tag("h3", title))
            yield _tag("p", f"{_share(one.ghosts, one.points)} of {one.points:,} points are ghosts; {one.whereabouts}.")
            picture = b64encode(one.png()).decode()
            yield f'<img alt="Plan and panorama, before and after" src="data:image/png;base64,{picture}">'
            yield from _panes(one)
            yield "</section>"


def _panes(exhibit: Exhibit) -> Iterator[str]:
    rows = [
        (
            number,
            f"{pane.ghosts:,}",
            _vector(pane.centre),
            _vector(pane.normal),
            "{:.1f} x {:.1f}".format(*local.size()),
        )
        for number, (pane, local) in enumerate(zip(exhibit.panes, exhibit.plan.panes, strict=True), 1)
    ]
    if rows:
        yield _table(("Pane", "Ghosts", "Centre", "Normal", "Size (m)"), rows[:LISTED_PANES])
    if rest := exhibit.panes[LISTED_PANES:]:
        yield _tag("p", f"Other panes: {len(rest):,}. Their ghosts: {sum(pane.ghosts for pane in rest):,}.")


def _model_settings(model: Chosen) -> dict[str, object]:
    if isinstance(model, str):
        return {"Model": f"the {model} rule"}
    name, config = _name(model[0]), model[1]
    return {
        "Model": name if name == config.network else f"{name} ({config.network})",
        "Ghost threshold": config.ghost_threshold,
        "Prune ratio": getattr(config, "prune_ratio", None),
        "Merge ratio": getattr(config, "merge_ratio", None),
    }


def _share(part: int, whole: int) -> str:
    return f"{part:,} ({part / max(1, whole):.2%})"


def _vector(values: Array) -> str:
    return " ".join(f"{value:z.3f}" for value in values)


def _name(path: Path) -> str:
    return path.absolute().name


def _tag(name: str, content: object) -> str:
    """All text reaches the page through here. Of a path, only its last name does."""
    return f"<{name}>{escape(_name(content) if isinstance(content, Path) else str(content))}</{name}>"


def _facts(facts: Mapping[str, object]) -> str:
    rows = (f"<tr>{_tag('th', name)}{_tag('td', value)}</tr>" for name, value in facts.items() if value is not None)
    return f"<table>{''.join(rows)}</table>"


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [[_tag("th", head) for head in heads], *([_tag("td", cell) for cell in row] for row in rows)]
    return f"<table>{''.join('<tr>' + ''.join(line) + '</tr>' for line in lines)}</table>"
