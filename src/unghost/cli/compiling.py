"""Tell the user why a first run is slow."""

import sys
import threading

from numba.core import event
from numba.core.caching import NullCache

KEPT = "Later runs will not need to."
NOT_KEPT = "They cannot be saved: set NUMBA_CACHE_DIR to a folder that you can write to."


class CompilingNotice(event.Listener):  # type: ignore[misc]
    def __init__(self) -> None:
        self._untold = threading.Lock()

    def on_start(self, started: event.Event) -> None:
        kernel = started.data["dispatcher"]
        if kernel.py_func.__module__.startswith("unghost.") and self._untold.acquire(blocking=False):
            outlook = NOT_KEPT if isinstance(kernel._cache, NullCache) else KEPT
            print(f"note: compiling kernels for this processor, which can take a minute. {outlook}", file=sys.stderr)

    def on_end(self, ended: event.Event) -> None:
        pass
