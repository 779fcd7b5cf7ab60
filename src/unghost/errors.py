"""The errors that unghost raises on purpose."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class UnghostError(Exception):
    """Base of every error that unghost raises on purpose. The message is written for the user."""


class InputError(UnghostError):
    """A file or an array cannot be used as it is."""


class OutputError(UnghostError):
    """A result cannot be written where, or in the format that, it was asked for."""


class UsageError(UnghostError):
    """An option has a value that means nothing."""


class MissingExtraError(UnghostError):
    """The job needs an optional dependency that is not installed."""


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Name the file in whatever is found wrong with its content, or with opening it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from error
