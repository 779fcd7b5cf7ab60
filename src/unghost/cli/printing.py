"""Results as text. Names come from users' files, so nothing here reads markup."""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from unghost.pipeline.phrases import describe_origin

if TYPE_CHECKING:
    from unghost.batch.jobs import Outcome
    from unghost.pipeline.summary import Summary

LINES_PER_STAGE = 50


def plain(text: object) -> str:
    """Without control characters, which a terminal would obey."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in str(text))


def print_note(source: Path, note: str) -> None:
    print(plain(f"note: {source}: {note}"), file=sys.stderr)


def describe(summary: Summary) -> str:
    found = f"{summary.ghosts:,} ghosts in {summary.points:,} points"
    line = f"{summary.input}: {found}; wrote {summary.written:,} to {summary.output} in {summary.seconds:.2f} s"
    return "\n".join([plain(line), *(f"  {describe_station(station)}" for station in summary.stations)])


def describe_station(station: Mapping[str, Any]) -> str:
    name = f"{station['name']}: " if station["name"] else ""
    return plain(name + describe_origin(station))


def print_outcomes(sources: Sequence[Path], outcomes: Sequence[Outcome]) -> None:
    if len(outcomes) == 1:
        if summary := outcomes[0].summary:
            print(
                plain(f"{summary.input}: skipped, as {summary.output} is up to date")
                if outcomes[0].skipped
                else describe(summary)
            )
        return
    rows = [["input", "points", "ghosts", "seconds", "origin", "result"]]
    for source, outcome in zip(sources, outcomes, strict=True):
        done = outcome.summary
        origins = ", ".join(dict.fromkeys(station["origin_source"] for station in done.stations)) if done else ""
        figures = (
            [f"{done.points:,}", f"{done.ghosts:,}", "" if outcome.skipped else f"{done.seconds:.2f}"]
            if done
            else [""] * 3
        )
        rows.append(
            [
                plain(source),
                *figures,
                origins,
                "failed" if not done else "skipped" if outcome.skipped else plain(done.output),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(
                cell.rjust(width) if 0 < k < 4 else cell.ljust(width)
                for k, (cell, width) in enumerate(zip(row, widths, strict=True))
            ).rstrip()
        )
    failed, skipped = sum(not outcome.summary for outcome in outcomes), sum(outcome.skipped for outcome in outcomes)
    print(f"{len(outcomes) - failed - skipped} cleaned, {skipped} skipped, {failed} failed")


def training_log(title: str = "") -> Callable[[str, int, int, float | None], None]:
    """Lines and not a bar: a long run is usually read from its log."""
    losses: list[float] = []

    def report(stage: str, done: int, total: int, loss: float | None) -> None:
        losses.extend([] if loss is None else [loss])
        if done == total or done % max(1, total // LINES_PER_STAGE) == 0:
            mean = f", loss {sum(losses) / len(losses):.4f}" if losses else ""
            print(f"{title}{title and ', '}{stage}: {done}/{total}{mean}", file=sys.stderr, flush=True)
            losses.clear()

    return report
