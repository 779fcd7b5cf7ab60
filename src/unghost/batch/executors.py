"""Where jobs run."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from unghost.batch.jobs import Job, Outcome, run_job
from unghost.errors import InputError, UnghostError
from unghost.extras import require_extra

CONNECT_SECONDS = 15


def run_jobs(jobs: Sequence[Job], processes: int = 1, scheduler: str | None = None) -> Iterator[Outcome]:
    """Outcomes as they come. One input's failure, or its worker's death, does not stop the others."""
    if not scheduler and min(processes, len(jobs)) == 1:
        yield from map(run_job, range(len(jobs)), jobs)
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
