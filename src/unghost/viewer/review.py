"""The inputs under review. They are labelled by the very code that `clean` runs, again for each threshold."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from unghost.batch.jobs import check_model_fits, cleaner_for
from unghost.errors import UsageError
from unghost.pipeline.walk import Reading, Walk
from unghost.viewer.command import clean_command
from unghost.viewer.drawing import Drawing


class Choice(NamedTuple):
    file: int = 0
    stop: int = 0
    threshold: float | None = None  # None is the command line's, or else the model's own.


class Review:
    """Holds the last choice's drawing. Use it from one thread: some formats' readers allow no more.

    `cleaner` has the arguments of Cleaner, and `words` the options of `clean` that stand for those and for `reading`.
    """

    def __init__(
        self, sources: Sequence[Path], cleaner: dict[str, Any], reading: Reading, words: Sequence[str]
    ) -> None:
        self.sources, self._cleaner, self._reading, self._words = sources, cleaner, reading, words
        self._walk = Walk(sources[0], reading)
        self._last: tuple[Choice, dict[str, Any], Drawing] | None = None

    def show(self, choice: Choice) -> tuple[dict[str, Any], Drawing]:
        """Where the choice stands among the inputs, and its drawing."""
        if not self._last or self._last[0] != choice:
            self._last = None  # or two drawings would be in memory
            self._last = choice, *self._label(choice)
        return self._last[1:]

    def close(self) -> None:
        self._walk.rewind()

    def _label(self, choice: Choice) -> tuple[dict[str, Any], Drawing]:
        if not 0 <= choice.file < len(self.sources) or choice.stop < 0:
            raise UsageError("there is no such input, station or sweep.")
        if (source := self.sources[choice.file]) != self._walk.source:
            self.close()
            self._walk = Walk(source, self._reading)
        check_model_fits(source, self._cleaner)
        changed = {} if choice.threshold is None else {"ghost_threshold": choice.threshold}
        cleaner = cleaner_for(**self._cleaner | changed)
        (number, stop), model = self._walk.at(choice.stop), cleaner.models.for_file(source)
        drawing = Drawing(stop(cleaner.models))
        standing = {
            "kind": self._walk.kind,
            "stop": number,
            "more": self._walk.goes_on_after(number),
            "threshold": None if isinstance(model, str) else model[1].ghost_threshold,
            "command": clean_command(source, self._words),
        }
        return standing, drawing
