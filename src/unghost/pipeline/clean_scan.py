"""One point file's way through: station by station to a mask, and the mask onto the original records."""

from collections.abc import Sequence

import numpy as np

from unghost.errors import InputError
from unghost.formats.clouds import open_points, reading
from unghost.formats.panes_file import encode_panes
from unghost.formats.point_file import Edit, Part, PointFile
from unghost.pipeline.scan import mark_fields, write_edits
from unghost.pipeline.sight import Sight
from unghost.pipeline.stations import DEGREES, Placing, Station, stations_of
from unghost.pipeline.summary import Labeller, Request, Summary, Watcher
from unghost.scan.cells import FURTHEST_M
from unghost.scan.panes import Pane
from unghost.scan.viewpoint import Viewpoint


def label_station(
    file: PointFile, station: Station, part: Part, placing: Placing, known: Sequence[Pane], label: Labeller
) -> Sight:
    if station.origin is None:
        raise InputError(station.problem)
    points, judged = label(part.xyz, part.intensity, station.origin, placing.axes_of(file, part), known)
    if judged and placing.in_degrees(file):
        raise InputError(DEGREES)
    astray = not judged and station.origin_source == "given" and np.isfinite(part.xyz).any()
    note = f"no point lies within {FURTHEST_M:,.0f} m of the given origin, so none was judged." if astray else ""
    viewpoint = Viewpoint(station.origin, station.origin_source)
    return Sight(station.name, part.xyz, part.intensity, points, viewpoint, placing.metres_in(file), note)


def clean_scan(request: Request, label: Labeller, watch: Watcher | None) -> Summary:
    file, panes, reports, origins, notes = open_points(request.source), list[Pane](), [], [], list[str]()
    with reading(request.source):
        is_ghost, probability = np.zeros(file.count, np.bool_), np.zeros(file.count * request.mark, np.float32)
        for station, part in stations_of(file, request.placing):
            sight = label_station(file, station, part, request.placing, request.known, label)
            if watch:
                watch(sight)
            is_ghost[part.rows] = sight.labels.is_ghost
            if request.mark:
                probability[part.rows] = sight.labels.ghost_probability
            panes += sight.labels.panes
            notes += filter(None, [sight.note])
            origins.append(station.origin)
            reports.append(station.report() | {"ghosts": sight.ghosts})
            del part, sight  # or two stations would be in memory while the next is read
    marks = mark_fields(is_ghost, probability) if request.mark else {}
    edits = {request.output: Edit(~is_ghost | request.mark, marks)}
    if request.ghosts:
        edits[request.ghosts] = Edit(is_ghost, marks, whole_grid=False)
    metres = request.placing.metres_in(file)
    others = {request.panes: encode_panes(panes, request.panes.suffix, metres[0])} if request.panes else {}
    notes += write_edits(file, edits, origins, others)
    ghosts, written = int(is_ghost.sum()), int(edits[request.output].keep.sum())
    return Summary(str(request.source), str(request.output), file.count, ghosts, written, 0, reports, len(panes), notes)
