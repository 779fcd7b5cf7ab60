"""The front door."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Workers
from unghost.errors import UsageError, about
from unghost.formats.clouds import write_clouds
from unghost.formats.settings_file import SensorLike, load_sensor
from unghost.models import DEFAULT_MODEL
from unghost.pipeline.paths import check_outputs
from unghost.pipeline.records import echo_records
from unghost.runtime.loading import load_model
from unghost.waveform.counts import as_counts
from unghost.waveform.echoes import find_echoes
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.sensor import RegionName


@dataclass(frozen=True)
class Summary:
    input: str
    output: str
    points: int  # ghosts included
    ghosts: int
    written: int
    seconds: float


class Cleaner:
    """Finds ghosts. Make one and reuse it: it holds the model and the threads.

    waveform_model: "topm-echo" (the default), "strongest-echo", or a folder from `unghost train`.
    ghost_threshold: an echo is a ghost above this probability. None is the model's own; 1 removes nothing.
    prune_ratio, merge_ratio: for a `topm` model, in place of those that it was trained with.
    """

    def __init__(
        self,
        *,
        waveform_model: str | Path | None = None,
        ghost_threshold: float | None = None,
        prune_ratio: float | None = None,
        merge_ratio: float | None = None,
        device: str = "cpu",
        threads: int | None = None,
    ) -> None:
        if threads is not None and threads < 1:
            raise UsageError(f"threads must be at least 1, not {threads}.")
        settings = {"ghost_threshold": ghost_threshold, "prune_ratio": prune_ratio, "merge_ratio": merge_ratio}
        changes = {name: value for name, value in settings.items() if value is not None}
        self._workers = Workers(threads)
        self._model = load_model(waveform_model or DEFAULT_MODEL, changes, device, self._workers)

    def label_waveforms(
        self, cube: ArrayLike, *, sensor: SensorLike | None = None, region: RegionName | None = None
    ) -> LabelledEchoes:
        """Find and label the echoes of a cube of counts, whose axes are as its sensor says.

        `sensor` is a Sensor, its TOML file, or None for Ghost-FWL: (400 columns, 512 rows, 700 bins).
        `region="paper"` labels only rows 88-423 and bins 25-324 of that grid.
        """
        described = load_sensor(sensor)
        counts, area = as_counts(np.asarray(cube), described), described.region(region)
        return self._model(counts, find_echoes(counts, described, area, self._workers), area)

    def clean_file(
        self,
        source: str | Path,
        output: str | Path,
        *,
        mark: bool = False,
        save_ghosts: str | Path | None = None,
        sensor: SensorLike | None = None,
        region: RegionName | None = None,
    ) -> Summary:
        """Write a frame's points without its ghosts; with `mark`, all of them, flagged."""
        from unghost.formats.cubes import read_cube  # Late: a caller with arrays need not load Blosc2.

        started, source, output = time.perf_counter(), Path(source), Path(output)
        check_outputs([source], [output, Path(save_ghosts)] if save_ghosts else [output])
        described = load_sensor(sensor)
        cube = read_cube(source, sensor=described, threads=self._workers.threads)
        with about(source):
            echoes = self.label_waveforms(cube, sensor=described, region=region)
        records = echo_records(echoes, mark)
        clouds = {output: records if mark else records.compress(~echoes.is_ghost)}
        if save_ghosts:
            clouds[Path(save_ghosts)] = records.compress(echoes.is_ghost)
        write_clouds(clouds)
        ghosts, seconds = int(echoes.is_ghost.sum()), time.perf_counter() - started
        return Summary(str(source), str(output), len(echoes), ghosts, len(clouds[output]), seconds)
