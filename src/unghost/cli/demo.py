"""`unghost demo`."""

import sys
from pathlib import Path

from unghost.cli import shared
from unghost.cli.printing import describe


def demo(output: shared.Folder = Path("unghost-demo")) -> None:
    """Simulate a frame, clean it, and write the clouds and a picture."""
    from unghost.demo import PICTURE, run_demo

    print("Simulating a room with a glass wall. The first run also compiles the kernels.", file=sys.stderr)
    print(describe(run_demo(output)))
    print(f"Look at {output / PICTURE}")
