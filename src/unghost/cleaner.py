"""The front door."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Array, Workers
from unghost.errors import InputError, UsageError
from unghost.extras import require_extra
from unghost.formats.clouds import is_bag, is_cube
from unghost.formats.settings_file import SensorLike, load_sensor
from unghost.formats.units import Unit
from unghost.models import DEFAULT_MODEL, DEFAULT_SCAN_MODEL, PaneConfig
from unghost.pipeline.clean_scan import clean_scan
from unghost.pipeline.labelling import as_metres, as_origin, as_points, copy_cloud, label
from unghost.pipeline.paths import check_results
from unghost.pipeline.stations import placing_of
from unghost.pipeline.summary import Request, Summary, Watcher
from unghost.runtime.engines import check_device
from unghost.runtime.loading import Chosen, ScanModel, WaveformModel, configure, load_scan_model, load_waveform_model
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints
from unghost.scan.viewpoint import find_viewpoint
from unghost.stages import stage
from unghost.waveform.counts import as_counts
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.sensor import RegionName, Sensor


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
        self._workers, self._device = Workers(threads), device
        self._for_waveforms = configure(waveform_model or DEFAULT_MODEL, threshold | ratios, scans=False)
        self._for_scans = configure(scan_model or DEFAULT_SCAN_MODEL, threshold, scans=True)
        # A shipped default is loaded when first used. A model that was asked for fails here, if it is damaged.
        _ = (waveform_model and self._waveform_model), (scan_model and self._scan_model)

    @cached_property
    def _waveform_model(self) -> WaveformModel:
        return load_waveform_model(self._for_waveforms, self._device, self._workers)

    @cached_property
    def _scan_model(self) -> ScanModel:
        return load_scan_model(self._for_scans, self._device, self._workers)

    def label_waveforms(
        self, cube: ArrayLike, *, sensor: SensorLike | None = None, region: RegionName | None = None
    ) -> LabelledEchoes:
        """Find and label the echoes of a cube of counts, whose axes are as its sensor says.

        `sensor` is a Sensor, its TOML file, or None for Ghost-FWL: (400 columns, 512 rows, 700 bins).
        `region="paper"` labels only rows 88-423 and bins 25-324 of that grid.
        """
        return self._start_waveforms(cube, load_sensor(sensor), region)()

    def stream_waveforms(
        self, cubes: Iterable[ArrayLike], *, sensor: SensorLike | None = None, region: RegionName | None = None
    ) -> Iterator[LabelledEchoes]:
        """`label_waveforms` for each cube, in order, with a few frames under way at once.

        A cube is done with before the next is drawn, so the source may fill one buffer again and again.
        """
        described = load_sensor(sensor)
        return self._workers.stream(self._start_waveforms(cube, described, region) for cube in cubes)

    def _start_waveforms(
        self, cube: ArrayLike, sensor: Sensor, region: RegionName | None
    ) -> Callable[[], LabelledEchoes]:
        return self._waveform_model(as_counts(np.asarray(cube), sensor), sensor, sensor.region(region))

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
        return self.label_placed(points, intensity, as_origin(origin), np.diag(metres), known_panes)[0]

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

    def label_placed(
        self, xyz: Array, intensity: ArrayLike | None, origin: Array, axes: Array, known: Sequence[Pane]
    ) -> tuple[LabelledPoints, int]:
        """The pipeline's `Labeller`: the labels of (xyz - origin) @ axes, and how many points could be judged."""
        self._need_panes(bool(known))
        return label(self._scan_model, as_points(xyz), intensity, origin, axes, known, self._workers)

    def _need_panes(self, needed: bool) -> None:
        if needed and (isinstance(self._for_scans, str) or not isinstance(self._for_scans[1], PaneConfig)):
            raise UsageError(f"only a {DEFAULT_SCAN_MODEL} model finds panes or takes known ones.")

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
        self._need_panes(bool(panes or known_panes))
        request = Request(source, Path(output), mark, ghosts, panes, placing_of(origin, stations, units), known_panes)
        if page:
            from unghost.report.page import Report  # Late, for Matplotlib.

            settings = {"Device": self._device, "Units": units, "Stations file": stations and Path(stations)}
            optics = {"Sensor": load_sensor(sensor).name, "Region": region} if is_cube(source) else {}
            account = Report(request, self.model_for(source), {**settings, **optics})
            summary = self._clean(request, sensor, region, account.gallery.watch)
            account.write(page, summary)
        else:
            summary = self._clean(request, sensor, region)
        return replace(summary, seconds=time.perf_counter() - started)

    def model_for(self, source: Path) -> Chosen:
        """The folder and config of the model that labels this input, or the name of the rule."""
        return self._for_waveforms if is_cube(source) else self._for_scans

    def _clean(
        self, request: Request, sensor: SensorLike | None, region: RegionName | None, watch: Watcher | None = None
    ) -> Summary:
        """Imports are late: a caller with scans need not load Blosc2, nor have the libraries for bags."""
        if is_bag(request.source):
            require_extra("ros")
            from unghost.pipeline.clean_bag import clean_bag

            return clean_bag(request, self.label_placed, self._workers, watch)
        if not is_cube(request.source):
            return clean_scan(request, self.label_placed, watch)
        from unghost.pipeline.clean_frame import clean_frame

        described = load_sensor(sensor)
        label_cube = partial(self.label_waveforms, sensor=described, region=region)
        return clean_frame(request, described, label_cube, self._workers.threads, watch)
