"""Latency, throughput and memory of one kind of work."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np

from unghost.bench.machine import resident_gb
from unghost.stages import stopwatch

FEWEST_RUNS = 3


@dataclass(frozen=True)
class Work:
    name: str
    inputs: Sequence[Any]  # taken in turn
    label: Callable[[Any], Any]
    stream: Callable[[Iterable[Any]], Iterator[Any]]


@dataclass(frozen=True)
class Timing:
    name: str
    points: int  # labelled in the median run
    runs: int
    latency_ms: dict[str, float]  # of one call at a time
    stages_ms: dict[str, float]  # medians
    streamed_per_second: float
    peak_memory_gb: float  # of the whole process, inputs included


def time_work(work: Work, runs: int, seconds: float) -> Timing:
    """Warm up on every input, and then make so many runs, or as many as fit in the time."""
    points = [len(work.label(item)) for item in work.inputs]
    times, stages, deadline = list[float](), list[dict[str, float]](), time.perf_counter() + seconds
    for item in islice(cycle(work.inputs), runs):
        with stopwatch() as spent:
            started = time.perf_counter()
            work.label(item)
            times.append(time.perf_counter() - started)
        stages.append(spent | {"other": times[-1] - sum(spent.values())})
        if len(times) >= FEWEST_RUNS and time.perf_counter() > deadline:
            break
    started = time.perf_counter()
    streamed = sum(1 for _ in work.stream(islice(cycle(work.inputs), len(times)))) / (time.perf_counter() - started)
    names = dict.fromkeys(name for spent in sorted(stages, key=len, reverse=True) for name in spent)
    return Timing(
        work.name,
        int(np.median(points)),
        len(times),
        {f"p{share}": _ms(np.percentile(times, share)) for share in (50, 90, 99)} | {"max": _ms(max(times))},
        {name: _ms(np.median([spent.get(name, 0.0) for spent in stages])) for name in names},
        round(streamed, 2),
        round(_peak_gb(work.label, work.inputs[int(np.argmax(points))]), 2),
    )


def _ms(seconds: float | np.floating[Any]) -> float:
    return round(1000 * float(seconds), 2)


def _peak_gb(label: Callable[[Any], Any], item: Any) -> float:
    """In a run of its own, since watching takes time."""
    running, peak = threading.Thread(target=label, args=(item,)), resident_gb()
    running.start()
    while running.is_alive():
        peak = max(peak, resident_gb())
        running.join(0.001)
    return peak
