"""One waveform frame's way through."""

from collections.abc import Callable

from unghost.compute import Array
from unghost.errors import about
from unghost.formats.clouds import write_clouds
from unghost.formats.cubes import read_cube
from unghost.pipeline.records import echo_records
from unghost.pipeline.summary import Request, Summary
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.sensor import Sensor


def clean_frame(request: Request, sensor: Sensor, label: Callable[[Array], LabelledEchoes], threads: int) -> Summary:
    cube = read_cube(request.source, sensor=sensor, threads=threads)
    with about(request.source):
        echoes = label(cube)
    records = echo_records(echoes, request.mark)
    clouds = {request.output: records if request.mark else records.compress(~echoes.is_ghost)}
    if request.ghosts:
        clouds[request.ghosts] = records.compress(echoes.is_ghost)
    write_clouds(clouds)
    return Summary(
        str(request.source), str(request.output), len(echoes), int(echoes.is_ghost.sum()), len(clouds[request.output])
    )
