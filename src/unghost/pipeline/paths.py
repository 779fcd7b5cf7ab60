"""Where results go. No input is overwritten, and no two results share a file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from unghost.errors import UsageError
from unghost.formats.clouds import check_cloud_path


def output_paths(inputs: Sequence[Path], target: Path, suffix: str) -> list[Path]:
    """`target` itself for a single input, unless it is a folder: then each input's name in it."""
    if target.is_dir() or not target.suffix:
        return [target / f"{path.stem}{suffix}" for path in inputs]
    if len(inputs) > 1:
        raise UsageError(f"{len(inputs)} inputs cannot all go to {target}. Give a folder.")
    return [target]


def check_outputs(inputs: Iterable[Path], outputs: Iterable[Path]) -> None:
    sources, seen = {_identity(path) for path in inputs}, set()
    for path in outputs:
        if _identity(path) in sources:
            raise UsageError(f"{path} is an input, and inputs are never overwritten. Choose another output.")
        if _identity(path) in seen:
            raise UsageError(f"two results would both be written to {path}. Give each a name of its own.")
        check_cloud_path(path)
        seen.add(_identity(path))


def _identity(path: Path) -> object:
    """Equal for two names of one file. Names not yet taken ignore case, as the disk may."""
    try:
        return path.stat().st_dev, path.stat().st_ino
    except OSError:
        return str(path.resolve()).casefold()
