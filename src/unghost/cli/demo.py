"""`unghost demo`."""

import sys
from pathlib import Path

from unghost.cli import shared
from unghost.cli.printing import describe


def demo(output: shared.Folder = Path("unghost-demo")) -> None:
    """Simulate a scan and a waveform frame, clean them, and write the clouds and a picture."""
    from unghost.demo import PICTURE, run_demo

    print("Simulating rooms with glass walls.", file=sys.stderr)
    print(*map(describe, run_demo(output)), sep="\n")
    print(f"Look at {output / PICTURE}")
