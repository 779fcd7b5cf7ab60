"""One input of a batch."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from unghost.batch.receipts import Receipt
from unghost.cleaner import Cleaner
from unghost.errors import InputError, UnghostError
from unghost.formats.clouds import is_cube
from unghost.pipeline.paths import Results
from unghost.pipeline.summary import Summary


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


@lru_cache(maxsize=1)
def cleaner_for(**arguments: Any) -> Cleaner:
    return Cleaner(**arguments)


def check_model_fits(source: Path, cleaner: dict[str, Any]) -> None:
    if cleaner["scan_model" if is_cube(source) else "waveform_model"]:
        raise InputError(
            f"{source}: the model that was chosen is not for {'waveforms' if is_cube(source) else 'scans'}."
        )


def run_job(number: int, job: Job) -> Outcome:
    source, output, ghosts, panes, report = job.paths
    try:
        receipt = Receipt(job.paths, job.fingerprint) if job.fingerprint else None
        if receipt and (earlier := receipt.earlier()):
            return Outcome(number, earlier, skipped=True)
        check_model_fits(source, job.cleaner)
        summary = cleaner_for(**job.cleaner).clean_file(
            source, output, save_ghosts=ghosts, save_panes=panes, report=report, **job.options
        )
        if receipt:
            receipt.write(summary)
        return Outcome(number, summary)
    except UnghostError as error:
        return Outcome(number, error=error)
    except OSError as error:
        return Outcome(number, error=InputError(f"{source}: {error.strerror or error}."))
    except MemoryError:
        return Outcome(number, error=InputError(f"{source}: there is not enough memory to clean it."))
