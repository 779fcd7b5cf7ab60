"""Where the time of a call goes, for `unghost bench`."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_SECONDS = ContextVar[dict[str, float] | None]("seconds", default=None)


@contextmanager
def stopwatch() -> Iterator[dict[str, float]]:
    """The seconds that this thread spends in each stage, until the block ends."""
    seconds = defaultdict[str, float](float)
    token = _SECONDS.set(seconds)
    try:
        yield seconds
    finally:
        _SECONDS.reset(token)


@contextmanager
def stage(name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    if (seconds := _SECONDS.get()) is not None:
        seconds[name] += time.perf_counter() - started
