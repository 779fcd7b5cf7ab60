"""The front door."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Workers
from unghost.errors import InputError, UsageError
from unghost.extras import require_extra
from unghost.formats.clouds import is_bag, is_cube
from unghost.formats.settings_file import SensorLike, load_sensor
from unghost.formats.units import Unit
from unghost.models import DEFAULT_MODEL, DEFAULT_SCAN_MODEL
from unghost.pipeline.chosen import ChosenModels
from unghost.pipeline.clean_scan import clean_scan
from unghost.pipeline.labelling import as_metres, as_origin, as_points, copy_cloud
from unghost.pipeline.paths import check_results
from unghost.pipeline.stations import placing_of
from unghost.pipeline.summary import Request, Summary, Watcher
from unghost.runtime.engines import check_device
from unghost.runtime.loading import configure
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints
from unghost.scan.viewpoint import find_viewpoint
from unghost.stages import stage
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.sensor import RegionName


class Cleaner:
    """Finds ghosts. Make one and reuse it, from any number of threads: it holds the models and a pool of its own.

    waveform_model: "topm-echo" (the default), "strongest-echo", or a folder from `unghost train`.
    scan_model: "panecheck" (the default), "raypath", "first-return", "symmetry", or a folder from `unghost train`.
    ghost_threshold: a point is a ghost above this probability. None is the model's own; 1 removes nothing.
    prune_ratio, merge_ratio: for a `topm` model, in place of those that it was trained with.
    device: "cpu" runs a model's ONNX export; "cuda", "cuda:N" and, on the CPU, "torch" run its weights in PyTorch.
    """

    def __init__(
        self,
        *,
        waveform_model: str | Path | None = None,
        scan_model: str | Path | None = None,
        ghost_threshold: float | None = None,
        prune_ratio: float | None = None,
        merge_ratio: float | None = None,
        device: str = "cpu",
        threads: int | None = None,
    ) -> None:
        if threads is not None and threads < 1:
            raise UsageError(f"threads must be at least 1, not {threads}.")
        check_device(device)
        threshold = {} if ghost_threshold is None else {"ghost_threshold": ghost_threshold}
        ratios = {
            name: value
            for name, value in (("prune_ratio", prune_ratio), ("merge_ratio", merge_ratio))
            if value is not None
        }
        self._workers = Workers(threads)
        self.models = ChosenModels(
            configure(waveform_model or DEFAULT_MODEL, threshold | ratios, scans=False),
            configure(scan_model or DEFAULT_SCAN_MODEL, threshold, scans=True),
            device,
            self._workers,
        )
        # A shipped default is loaded when first used. A model that was asked for fails here, if it is damaged.
        _ = (waveform_model and self.models.waveform_model), (scan_model and self.models.scan_model)

    def label_waveforms(
        self, cube: ArrayLike, *, sensor: SensorLike | None = None, region: RegionName | None = None
    ) -> LabelledEchoes:
        """Find and label the echoes of a cube of counts, whose axes are as its sensor says.

        `sensor` is a Sensor, its TOML file, or None for Ghost-FWL: (400 columns, 512 rows, 700 bins).
        `region="paper"` labels only rows 88-423 and bins 25-324 of that grid.
        """
        return self.models.start_frame(cube, load_sensor(sensor), region)()

    def stream_waveforms(
        self, cubes: Iterable[ArrayLike], *, sensor: SensorLike | None = None, region: RegionName | None = None
    ) -> Iterator[LabelledEchoes]:
        """`label_waveforms` for each cube, in order, with a few frames under way at once.

        A cube is done with before the next is drawn, so the source may fill one buffer again and again.
        """
        described = load_sensor(sensor)
        return self._workers.stream(self.models.start_frame(cube, described, region) for cube in cubes)

    def label_points(
        self,
        xyz: ArrayLike,
        *,
        intensity: ArrayLike | None = None,
        origin: ArrayLike | None = None,
        units: Unit = "m",
        known_panes: Sequence[Pane] = (),
    ) -> LabelledPoints:
        """Label the (N, 3) points of one station, in any order. Invalid points are never ghosts.

        `origin` is the scanner's position. None is zero unless the points contradict it; it is then inferred from
        their order, or an InputError.
        """
        points, metres = as_points(xyz), as_metres(units)
        if origin is None:
            with stage("origin"):
                found = find_viewpoint(points, metres)
            if found.origin is None:
                raise InputError(
                    f"this cloud cannot be labelled: {found.problem}. If it is one station, pass origin= (--origin)."
                )
            origin = found.origin
        return self.models.label_placed(points, intensity, as_origin(origin), np.diag(metres), known_panes)[0]

    def stream_points(
        self,
        clouds: Iterable[ArrayLike | tuple[ArrayLike, ArrayLike | None]],
        *,
        origin: ArrayLike | None = None,
        units: Unit = "m",
        known_panes: Sequence[Pane] = (),
    ) -> Iterator[LabelledPoints]:
        """`label_points` for each xyz or (xyz, intensity), in order, with a few clouds under way at once.

        Each is copied when it is drawn, so the source may fill one buffer again and again.
        """
        each = partial(self.label_points, origin=origin, units=units, known_panes=known_panes)
        copies = map(copy_cloud, clouds)
        return self._workers.stream(partial(each, xyz, intensity=intensity) for xyz, intensity in copies)

    def clean_file(
        self,
        source: str | Path,
        output: str | Path,
        *,
        mark: bool = False,
        save_ghosts: str | Path | None = None,
        save_panes: str | Path | None = None,
        report: str | Path | None = None,
        origin: ArrayLike | None = None,
        stations: str | Path | None = None,
        units: Unit | None = None,
        known_panes: Sequence[Pane] = (),
        sensor: SensorLike | None = None,
        region: RegionName | None = None,
    ) -> Summary:
        """Write a scan, a bag or a waveform frame's points without the ghosts; with `mark`, all of them, flagged.

        `report` is an HTML file to write as well, with pictures, counts and settings.
        """
        started, source = time.perf_counter(), Path(source)
        ghosts, panes, page = (Path(path) if path else None for path in (save_ghosts, save_panes, report))
        check_results([(source, Path(output), ghosts, panes, page)], [Path(stations)] if stations else [])
        self.models.need_panes(bool(panes or known_panes))
        request = Request(source, Path(output), mark, ghosts, panes, placing_of(origin, stations, units), known_panes)
        if page:
            from unghost.report.page import Report  # Late, for Matplotlib.

            settings = {"Device": self.models.device, "Units": units, "Stations file": stations and Path(stations)}
            optics = {"Sensor": load_sensor(sensor).name, "Region": region} if is_cube(source) else {}
            account = Report(request, self.models.for_file(source), {**settings, **optics})
            summary = self._clean(request, sensor, region, account.gallery.watch)
            account.write(page, summary)
        else:
            summary = self._clean(request, sensor, region)
        return replace(summary, seconds=time.perf_counter() - started)

    def _clean(
        self, request: Request, sensor: SensorLike | None, region: RegionName | None, watch: Watcher | None = None
    ) -> Summary:
        """Imports are late: a caller with scans need not load Blosc2, nor have the libraries for bags."""
        if is_bag(request.source):
            require_extra("ros")
            from unghost.pipeline.clean_bag import clean_bag

            return clean_bag(request, self.models.label_placed, self._workers, watch)
        if not is_cube(request.source):
            return clean_scan(request, self.models.label_placed, watch)
        from unghost.pipeline.clean_frame import clean_frame

        described = load_sensor(sensor)
        label_cube = partial(self.label_waveforms, sensor=described, region=region)
        return clean_frame(request, described, label_cube, self._workers.threads, watch)
