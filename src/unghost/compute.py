"""How array code runs: compiled kernels that release the GIL, on one pool of threads."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, cast

import numba
from numpy.typing import NDArray

Array = NDArray[Any]
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
MOST_AHEAD = 6  # items of a stream that are worked on at once


def kernel[Function: Callable[..., Any]](function: Function, **options: bool) -> Function:
    """Compile with Numba. Sums may be reordered, so that loops vectorise; NaN and infinity keep their meaning."""
    compiled = numba.njit(**_OPTIONS, **options)(function)
    with suppress(RuntimeError):  # Neither the package nor the user's cache folder can be written to.
        compiled.enable_caching()
    return cast(Function, compiled)


def inlined[Function: Callable[..., Any]](function: Function) -> Function:
    """A kernel for the inside of other kernels' loops, where a call would cost more than its work.

    It cannot make an array, and in return does not count references to those that it is given.
    """
    return kernel(function, forceinline=True, _nrt=False)


def available_cores() -> int:
    return os.process_cpu_count() or 1


class Workers:
    """A thread budget. Numba's own `parallel=True` is avoided: it aborts when two threads call it at once.

    Work that is already on one of these threads is not split again.
    """

    def __init__(self, threads: int | None = None) -> None:
        self.threads, self._own = threads or available_cores(), threading.local()
        self._pool = ThreadPoolExecutor(self.threads, "unghost", setattr, (self._own, "inside", True))

    @property
    def free(self) -> int:
        """How many threads the caller can share its work among."""
        return 1 if hasattr(self._own, "inside") else self.threads

    def map[Item, Result](self, function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        listed = list(items)
        return list((self._pool.map if min(self.free, len(listed)) > 1 else map)(function, listed))

    def spans(self, count: int, most: int) -> list[range]:
        """Cut range(count) into equal spans of at most `most`, as many as keep every thread busy."""
        rounds = max(1, -(-count // (max(1, most) * self.free)))
        size = max(1, -(-count // (rounds * self.free)))
        return [range(start, min(start + size, count)) for start in range(0, count, size)]

    def stream[Result](self, jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        """Run a few jobs side by side while the next is drawn, and yield their results in order.

        An error, of a job or in drawing one, comes after every result before it.
        """
        if self.free == 1:
            yield from (job() for job in jobs)
            return
        waiting, drawn = deque[Future[Result]](), iter(jobs)
        try:
            while True:
                try:
                    waiting.append(self._pool.submit(next(drawn)))
                except Exception as ending:
                    while waiting:
                        yield waiting.popleft().result()
                    if isinstance(ending, StopIteration):
                        return
                    raise
                while waiting and (waiting[0].done() or len(waiting) > min(self.threads, MOST_AHEAD)):
                    yield waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()


SERIAL = Workers(1)
