"""Many inputs: here, in other processes, or on a Dask cluster, all by the same function."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from unghost.cleaner import Cleaner
from unghost.errors import InputError, MissingExtraError, OutputError, UnghostError, UsageError
from unghost.extras import require_extra
from unghost.formats.atomic import whole_files
from unghost.formats.clouds import is_cube
from unghost.formats.panes_file import encode_panes
from unghost.models import DEFAULT_MODEL, DEFAULT_SCAN_MODEL, RULE, SCAN_RULE
from unghost.pipeline.paths import Results, ghost_list_beside, labels_beside
from unghost.pipeline.summary import Summary
from unghost.runtime.loading import find_model

RECEIPTS = ".unghost"  # a folder beside the outputs
CONNECT_SECONDS = 15


@dataclass(frozen=True)
class Job:
    paths: Results
    cleaner: dict[str, Any]  # arguments of Cleaner
    options: dict[str, Any]  # and of clean_file
    fingerprint: str | None  # of the settings; None to keep no receipt


@dataclass(frozen=True)
class Outcome:
    number: int
    summary: Summary | None = None
    skipped: bool = False
    error: UnghostError | None = None


def fingerprint(cleaner: dict[str, Any], options: dict[str, Any]) -> str:
    """Changes with anything that could change a result: a setting, a file that one names, the weights or the release."""
    models = cleaner["waveform_model"] or DEFAULT_MODEL, cleaner["scan_model"] or DEFAULT_SCAN_MODEL
    files = [
        path
        for model in models
        if model not in (RULE, SCAN_RULE)
        for path in sorted(find_model(model)[0].glob("model.*"))
    ]
    settings = (
        version("unghost"),
        cleaner | {"threads": None},
        options | {"known_panes": encode_panes(options["known_panes"], ".json")},
    )
    contents = [path.read_bytes() for path in (*files, options["stations"]) if path and path.is_file()]
    return hashlib.sha256(b"".join([repr(settings).encode(), *contents])).hexdigest()


@lru_cache(maxsize=1)
def cleaner_for(**arguments: Any) -> Cleaner:
    return Cleaner(**arguments)


def run_job(number: int, job: Job) -> Outcome:
    source, output, ghosts, panes = job.paths
    receipt = output.parent / RECEIPTS / f"{output.name}.json"
    try:
        before = _stamps([source])
        if job.fingerprint and (earlier := _finished(receipt, job, before)):
            return Outcome(number, earlier, skipped=True)
        if job.cleaner["waveform_model" if not is_cube(source) else "scan_model"]:
            raise InputError(
                f"{source}: the model that was chosen is not for {'waveforms' if is_cube(source) else 'scans'}."
            )
        summary = cleaner_for(**job.cleaner).clean_file(
            source, output, save_ghosts=ghosts, save_panes=panes, **job.options
        )
        if job.fingerprint:
            with whole_files(receipt) as (draft,):
                draft.write_text(
                    json.dumps(
                        {
                            "format_version": 1,
                            "state": _state(job, before),
                            "summary": asdict(replace(summary, input="", output="")),
                        }
                    )
                )
        return Outcome(number, summary)
    except (InputError, OutputError, UsageError, MissingExtraError) as error:
        return Outcome(number, error=error)
    except MemoryError:
        return Outcome(number, error=InputError(f"{source}: there is not enough memory to clean it."))


def _stamps(paths: Sequence[Path | None]) -> list[list[Any]]:
    files = [
        file
        for path in paths
        if path and path.exists()
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
    ]
    return [[str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns] for file in files]


def _state(job: Job, source: list[list[Any]]) -> str:
    """A digest, so that a folder of results gives away no path."""
    made = _stamps([*job.paths[1:], labels_beside(job.paths[1]), ghost_list_beside(job.paths[1])])
    return hashlib.sha256(
        repr((job.fingerprint, [path is None for path in job.paths], source, made)).encode()
    ).hexdigest()


def _finished(receipt: Path, job: Job, source: list[list[Any]]) -> Summary | None:
    """The earlier result, if the input, the settings and every output are just as they were then."""
    try:
        stored, made = json.loads(receipt.read_text()), _stamps(job.paths[1:2])
        fresh = all(path is None or path.exists() for path in job.paths) and min(at for *_, at in made) >= max(
            at for *_, at in source
        )
        named = {"input": str(job.paths[0]), "output": str(job.paths[1])}
        return Summary(**stored["summary"] | named) if fresh and stored["state"] == _state(job, source) else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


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

    source, output, ghosts, panes = map(whole, job.paths)
    cleaner, options = (
        {name: whole(value) for name, value in arguments.items()} for arguments in (job.cleaner, job.options)
    )
    return Job((source, output, ghosts, panes), cleaner, options, job.fingerprint)


@contextmanager
def _executor(processes: int, scheduler: str | None) -> Iterator[Executor]:
    if not scheduler:
        with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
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
