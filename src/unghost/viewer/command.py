"""The `clean` command that gives what the viewer shows."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from unghost.pipeline.paths import output_paths


def clean_command(source: Path, options: Sequence[str], windows: bool = os.name == "nt") -> str:
    """To be run in the current folder, and to write there. The page adds the threshold."""
    (output,) = output_paths([(source, Path(source.absolute().name))], Path(), None, "-clean")
    name = f".{os.sep}{source}" if str(source).startswith("-") else str(source)
    words = ["unghost", "clean", name, "-o", str(output), *options]
    return " ".join(map(_for_windows if windows else shlex.quote, words))


def _for_windows(word: str) -> str:
    """For PowerShell, in whose double quotes $ and ` are live. Other names also suit cmd.exe."""
    if re.fullmatch(r"[\w./\\:-]+", word):
        return word
    return '"' + re.sub(r'([$`"\u201c-\u201e])', r"`\1", word) + '"'
