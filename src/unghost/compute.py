"""How array code runs: compiled kernels that release the GIL, on one pool of threads."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")
_OPTIONS = {"nogil": True, "cache": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}


def kernel(function: Function) -> Function:
    """Compile with Numba. Sums may be reordered, so that loops vectorise; NaN and infinity keep their meaning."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A kernel for the inside of other kernels' loops, where a call would cost more than its work.

    It cannot make an array, and in return does not count references to those that it is given.
    """
    return cast(Function, numba.njit(**_OPTIONS, forceinline=True, _nrt=False)(function))


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A thread budget. Numba's own `parallel=True` is avoided: it aborts when two threads call it at once."""

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads or available_cores()
        self._pool = ThreadPoolExecutor(self.threads, "unghost")

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        return list((self._pool.map if self.threads > 1 else map)(function, items))

    def spans(self, count: int, most: int) -> list[range]:
        """Cut range(count) into equal spans of at most `most`, as many as keep every thread busy."""
        rounds = max(1, -(-count // (max(1, most) * self.threads)))
        size = max(1, -(-count // (rounds * self.threads)))
        return [range(start, min(start + size, count)) for start in range(0, count, size)]


SERIAL = Workers(1)
