"""The manual's pages and examples, as the tests read and run them."""

import re
import runpy
import sys
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    """Each code block's language and text."""
    return FENCED.findall(page.read_text(encoding="utf-8"))


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def run_example(name, *arguments):
    with patch.object(sys, "argv", [name, *map(str, arguments)]):
        runpy.run_path(str(ROOT / "examples" / name), run_name="__main__")
