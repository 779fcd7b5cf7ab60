"""One waveform frame's way through."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError, about
from unghost.formats.clouds import write_clouds
from unghost.formats.cubes import read_cube
from unghost.pipeline.records import echo_records
from unghost.pipeline.sight import Sight, Waveforms
from unghost.pipeline.stations import Placing
from unghost.pipeline.summary import Request, Summary, Watcher
from unghost.scan.points import METRES, LabelledPoints
from unghost.scan.viewpoint import Viewpoint
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.sensor import Sensor

FrameLabeller = Callable[[Array], LabelledEchoes]


def label_frame(source: Path, cube: Array, label: FrameLabeller) -> Sight:
    with about(source):
        echoes = label(cube)
    points, viewpoint = LabelledPoints(echoes.is_ghost, echoes.ghost_probability, ()), Viewpoint(np.zeros(3), "zero")
    return Sight("", echoes.xyz, echoes.height, points, viewpoint, METRES, waveforms=Waveforms(cube, echoes))


def refuse_scan_options(source: Path, placing: Placing, with_panes: bool) -> None:
    if with_panes or any(value is not None for value in vars(placing).values()):
        raise InputError(f"{source} is a waveform frame. Origins, stations, units and panes are for scans.")


def clean_frame(request: Request, sensor: Sensor, label: FrameLabeller, threads: int, watch: Watcher | None) -> Summary:
    refuse_scan_options(request.source, request.placing, bool(request.panes or request.known))
    sight = label_frame(request.source, read_cube(request.source, sensor=sensor, threads=threads), label)
    if watch:
        watch(sight)
    assert sight.waveforms
    echoes = sight.waveforms.echoes
    records = echo_records(echoes, request.mark)
    clouds = {request.output: records if request.mark else records.compress(~echoes.is_ghost)}
    if request.ghosts:
        clouds[request.ghosts] = records.compress(echoes.is_ghost)
    write_clouds(clouds)
    return Summary(str(request.source), str(request.output), len(echoes), sight.ghosts, len(clouds[request.output]))
