"""Proof that a result is finished and current, so that a rerun can skip it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from unghost.formats.atomic import whole_files
from unghost.formats.panes_file import encode_panes
from unghost.models import DEFAULT_MODEL, DEFAULT_SCAN_MODEL, RULES
from unghost.pipeline.paths import Results, ghost_list_beside, labels_beside
from unghost.pipeline.summary import Summary
from unghost.runtime.loading import find_model

FOLDER = ".unghost"  # beside the outputs


def fingerprint(cleaner: dict[str, Any], options: dict[str, Any]) -> str:
    """Changes with whatever could change a result: a setting, a file that one names, the weights or the release."""
    models = cleaner["waveform_model"] or DEFAULT_MODEL, cleaner["scan_model"] or DEFAULT_SCAN_MODEL
    files = [path for model in models if model not in RULES for path in sorted(find_model(model)[0].glob("model.*"))]
    settings = (
        version("unghost"),
        cleaner | {"threads": None},
        options | {"known_panes": encode_panes(options["known_panes"], ".json")},
    )
    contents = [path.read_bytes() for path in (*files, options["stations"]) if path and path.is_file()]
    return hashlib.sha256(b"".join([repr(settings).encode(), *contents])).hexdigest()


class Receipt:
    """Make it before cleaning, so that an input that changes meanwhile is cleaned again."""

    def __init__(self, paths: Results, settings: str) -> None:
        self.paths, self.settings, self.source = paths, settings, _stamps(paths[:1])
        self.path = paths[1].parent / FOLDER / f"{paths[1].name}.json"

    def earlier(self) -> Summary | None:
        """The result that stands, if the input, the settings and every output are just as they were then."""
        try:
            stored, made = json.loads(self.path.read_text()), _stamps(self.paths[1:2])
            newer = min(time for *_, time in made) >= max(time for *_, time in self.source)
            named = {"input": str(self.paths[0]), "output": str(self.paths[1])}
            return Summary(**stored["summary"] | named) if newer and stored["state"] == self._state() else None
        except OSError, ValueError, KeyError, TypeError:
            return None

    def write(self, summary: Summary) -> None:
        unnamed = asdict(replace(summary, input="", output=""))
        with whole_files(self.path) as (draft,):
            draft.write_text(json.dumps({"format_version": 1, "state": self._state(), "summary": unnamed}))

    def _state(self) -> str:
        """A digest, so that a folder of results gives away no path."""
        made = _stamps([*self.paths[1:], labels_beside(self.paths[1]), ghost_list_beside(self.paths[1])])
        asked = [path is None for path in self.paths]
        return hashlib.sha256(repr((self.settings, asked, self.source, made)).encode()).hexdigest()


def _stamps(paths: Sequence[Path | None]) -> list[tuple[str, int, int]]:
    there = [path for path in paths if path and path.exists()]
    files = [file for path in there for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    return [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
