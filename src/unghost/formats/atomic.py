"""Outputs that appear whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from unghost.errors import OutputError


@contextmanager
def whole_files(*paths: Path) -> Iterator[list[Path]]:
    """Yield a draft beside each path, with its suffix. The drafts take the paths' names only if all were written."""
    drafts = [path.with_name(f".unghost-{secrets.token_hex(6)}{path.suffix}") for path in paths]
    try:
        for path in paths:
            if path.is_dir():
                raise OutputError(f"cannot write {path}: it is a folder.")
            path.parent.mkdir(parents=True, exist_ok=True)
        yield drafts
        for draft in drafts:
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        for draft, path in zip(drafts, paths, strict=True):
            draft.replace(path)
    except OSError as error:
        cause = f"{error.strerror}." if error.strerror else f"{error}. Is the disk full?"
        raise OutputError(f"cannot write {' and '.join(map(str, paths))}: {cause}") from error
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def whole_folder(path: Path) -> Iterator[Path]:
    """Yield a draft folder. It replaces an earlier result, but never a folder that holds anything else."""
    draft, old = (path.with_name(f".unghost-{secrets.token_hex(6)}") for _ in range(2))
    try:
        draft.mkdir(parents=True)
        yield draft
        if path.exists():
            if not {entry.name for entry in path.iterdir()} <= {entry.name for entry in draft.iterdir()}:
                raise OutputError(f"cannot write {path}: it is a folder that holds other files.")
            path.rename(old)
        draft.rename(path)
    except OSError as error:
        raise OutputError(f"cannot write {path}: {error.strerror or error}.") from error
    finally:
        for leftover in draft, old:
            shutil.rmtree(leftover, ignore_errors=True)
