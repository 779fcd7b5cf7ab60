"""A table's results, as Markdown and a plot."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from unghost.compute import Array
from unghost.formats.atomic import whole_files
from unghost.tables.bench import Result, Scores
from unghost.tables.catalogue import Table

# The first column ranks the rows.
WAVEFORMS = {
    "f1_mean": "F1-mean",
    "f1_object": "Object",
    "f1_glass": "Glass",
    "f1_ghost": "Ghost",
    "objects_kept": "Objects kept",
}
SCANS = {"f1_ghost": "Ghost F1", "precision": "Precision", "recall": "Recall", "objects_kept": "Real kept"}


def write_page(path: Path, table: Table, results: Sequence[Result], method: str) -> str:
    """Write `path`, and the plot beside it. Return the Markdown."""
    columns, rule = (SCANS, "first_return_rule") if table.scans else (WAVEFORMS, "strongest_echo_rule")
    main, name = next(iter(columns)), "First-return rule" if table.scans else "Strongest-echo rule"
    lines, bar = [f"# {table.title}", "", method], results[0].test[0][rule][main] or 0.0
    for heading, sets in ("Test set", [r.test for r in results]), ("Out of distribution", [r.other for r in results]):
        if sets[0]:
            simple = sets[0][0][rule]
            lines += ["", f"## {heading}", "", _line("", *columns.values(), "Per second", "Beats the rule")]
            lines += [
                _line(*["---"] * (len(columns) + 3)),
                _line(name, *(_cell([simple], key) for key in columns), "", ""),
            ]
            for result, seeds in zip(results, sets, strict=True):
                beats = "yes" if (_values(seeds, main) > (simple[main] or 0)).all() else "no"
                cells = (_cell(seeds, key) for key in columns)
                lines.append(_line(result.row.label, *cells, f"{result.per_second:.1f}", beats))
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    (_against_speed if table.against_speed else _side_by_side)(axes, results, main, columns[main])
    (axes.axhline if table.against_speed else axes.axvline)(bar, color="grey", linestyle=":", label=name)
    axes.set_title(table.title)
    figure.legend(loc="outside right upper", frameon=False)
    text = "\n".join([*lines, "", f"![{table.title}]({path.stem}.png)", ""])
    with whole_files(path, path.with_suffix(".png")) as (page, picture):
        page.write_text(text, encoding="utf-8")
        figure.savefig(picture, dpi=110)
    return text


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _values(seeds: Sequence[Scores], key: str) -> Array:
    return np.array([scores[key] for scores in seeds], float)


def _cell(seeds: Sequence[Scores], key: str) -> str:
    values = _values(seeds, key)
    spread = f" ± {values.std(ddof=1):.3f}" if len(values) > 1 else ""
    return "-" if np.isnan(values).any() else f"{values.mean():.3f}{spread}"


def _against_speed(axes: Axes, results: Sequence[Result], key: str, name: str) -> None:
    for series in dict.fromkeys(result.row.series or result.row.label for result in results):
        own = [result for result in results if series in (result.row.series, result.row.label)]
        axes.plot([r.per_second for r in own], [_values(r.test, key).mean() for r in own], "o-", label=series)
    axes.set(xscale="log", xlabel="frames per second, network only", ylabel=name)


def _side_by_side(axes: Axes, results: Sequence[Result], key: str, name: str) -> None:
    """A dot for each seed."""
    for label, sets in ("test set", [r.test for r in results]), ("out of distribution", [r.other for r in results]):
        if sets[0]:
            rows = [row for row, seeds in enumerate(sets) for _ in seeds]
            axes.plot(np.concatenate([_values(seeds, key) for seeds in sets]), rows, "o", alpha=0.7, label=label)
    axes.set_yticks(range(len(results)), [result.row.label for result in results])
    axes.set(xlabel=name, ylim=(len(results) - 0.5, -0.5))
