"""The models that a user chose, each loaded when it is first needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from unghost.compute import Array, Workers
from unghost.errors import UsageError
from unghost.formats.clouds import is_cube
from unghost.models import DEFAULT_SCAN_MODEL, PaneConfig
from unghost.pipeline.labelling import as_points, label
from unghost.runtime.loading import Chosen, ScanModel, WaveformModel, load_scan_model, load_waveform_model
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints
from unghost.waveform.counts import as_counts
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.sensor import RegionName, Sensor


@dataclass(frozen=True)
class ChosenModels:
    for_waveforms: Chosen
    for_scans: Chosen
    device: str
    workers: Workers

    @cached_property
    def waveform_model(self) -> WaveformModel:
        return load_waveform_model(self.for_waveforms, self.device, self.workers)

    @cached_property
    def scan_model(self) -> ScanModel:
        return load_scan_model(self.for_scans, self.device, self.workers)

    def for_file(self, source: Path) -> Chosen:
        return self.for_waveforms if is_cube(source) else self.for_scans

    def start_frame(self, cube: ArrayLike, sensor: Sensor, region: RegionName | None) -> Callable[[], LabelledEchoes]:
        return self.waveform_model(as_counts(np.asarray(cube), sensor), sensor, sensor.region(region))

    def label_placed(
        self, xyz: Array, intensity: ArrayLike | None, origin: Array, axes: Array, known: Sequence[Pane]
    ) -> tuple[LabelledPoints, int]:
        """The pipeline's `Labeller`: the labels of (xyz - origin) @ axes, and how many points could be judged."""
        self.need_panes(bool(known))
        return label(self.scan_model, as_points(xyz), intensity, origin, axes, known, self.workers)

    def need_panes(self, needed: bool) -> None:
        if needed and (isinstance(self.for_scans, str) or not isinstance(self.for_scans[1], PaneConfig)):
            raise UsageError(f"only a {DEFAULT_SCAN_MODEL} model finds panes or takes known ones.")
