"""Where jobs run."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from unghost.batch.jobs import Job, Outcome, run_job
from unghost.compute import Workers
from unghost.errors import InputError, UnghostError
from unghost.extras import require_extra
from unghost.formats.clouds import is_bag, is_cube

CONNECT_SECONDS = 15
SMALL_BYTES = 20_000_000


def run_jobs(jobs: Sequence[Job], processes: int = 1, scheduler: str | None = None) -> Iterator[Outcome]:
    """Outcomes as they come. One input's failure, or its worker's death, does not stop the others."""
    if not scheduler and min(processes, len(jobs)) == 1:
        yield from Workers(_at_once(jobs)).stream(partial(run_job, *job) for job in enumerate(jobs))
        return
    with _executor(processes, scheduler) as executor:
        futures = {executor.submit(run_job, number, _anywhere(job)): number for number, job in enumerate(jobs)}
        try:
            for future in as_completed(futures):
                number = futures[future]
                source, output, *_ = jobs[number].paths
                if error := future.exception():
                    yield Outcome(number, error=InputError(f"{source}: its worker failed: {error!r}"))
                else:
                    done = future.result()
                    yield replace(
                        done, summary=done.summary and replace(done.summary, input=str(source), output=str(output))
                    )
        finally:
            for future in futures:
                future.cancel()


def _at_once(jobs: Sequence[Job]) -> int:
    """Two small inputs, so that one is labelled while the other is read or written.

    Neither the E57 library nor Matplotlib, which draws the reports, may be used from two threads.
    """

    def is_small(source: Path) -> bool:
        if not source.is_file() or is_bag(source) or source.suffix.lower() == ".e57":
            return False
        return is_cube(source) or source.stat().st_size < SMALL_BYTES

    several = len(jobs) > 1 and jobs[0].cleaner["threads"] != 1
    return 2 if several and all(is_small(job.paths[0]) and not job.paths[-1] for job in jobs) else 1


def _anywhere(job: Job) -> Job:
    """With absolute paths, since a worker has a folder of its own."""

    def whole(value: Any) -> Any:
        return value.absolute() if isinstance(value, Path) else value

    source, output, ghosts, panes, report = map(whole, job.paths)
    cleaner, options = (
        {name: whole(value) for name, value in arguments.items()} for arguments in (job.cleaner, job.options)
    )
    return Job((source, output, ghosts, panes, report), cleaner, options, job.fingerprint)


@contextmanager
def _executor(processes: int, scheduler: str | None) -> Iterator[Executor]:
    if not scheduler:
        # Ctrl-C is for this process, which then starts no more jobs.
        with ProcessPoolExecutor(
            processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        ) as pool:
            yield pool
        return
    require_extra("cluster")
    from distributed import Client

    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UnghostError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        yield client.get_executor(pure=False)
