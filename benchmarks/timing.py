"""What the benchmarks share."""

import statistics
import time


def seconds(work, runs=5):
    """The median time of warm runs."""
    work()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)
