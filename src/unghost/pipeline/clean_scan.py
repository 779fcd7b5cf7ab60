"""One point file's way through: station by station to a mask, and the mask onto the original records."""

import numpy as np

from unghost.errors import InputError
from unghost.formats.clouds import open_points, reading
from unghost.formats.panes_file import encode_panes
from unghost.formats.point_file import Edit
from unghost.pipeline.scan import mark_fields, write_edits
from unghost.pipeline.stations import DEGREES, stations_of
from unghost.pipeline.summary import Labeller, Request, Summary
from unghost.scan.cells import FURTHEST_M
from unghost.scan.panes import Pane


def clean_scan(request: Request, label: Labeller) -> Summary:
    file, panes, reports, origins, notes = open_points(request.source), list[Pane](), [], [], []
    with reading(request.source):
        is_ghost, probability = np.zeros(file.count, np.bool_), np.zeros(file.count * request.mark, np.float32)
        for station, part in stations_of(file, request.placing):
            if station.origin is None:
                raise InputError(station.problem)
            points, judged = label(
                part.xyz, part.intensity, station.origin, request.placing.axes_of(file, part), request.known
            )
            if judged and request.placing.in_degrees(file):
                raise InputError(DEGREES)
            if not judged and station.origin_source == "given" and np.isfinite(part.xyz).any():
                notes.append(f"no point lies within {FURTHEST_M:,.0f} m of the given origin, so none was judged.")
            is_ghost[part.rows] = points.is_ghost
            if request.mark:
                probability[part.rows] = points.ghost_probability
            panes += points.panes
            origins.append(station.origin)
            reports.append(station.report() | {"ghosts": int(points.is_ghost.sum())})
            del part, points  # or two stations would be in memory while the next is read
    marks = mark_fields(is_ghost, probability) if request.mark else {}
    edits = {request.output: Edit(~is_ghost | request.mark, marks)}
    if request.ghosts:
        edits[request.ghosts] = Edit(is_ghost, marks, whole_grid=False)
    metres = request.placing.metres_in(file)
    others = {request.panes: encode_panes(panes, request.panes.suffix, metres[0])} if request.panes else {}
    notes += write_edits(file, edits, origins, others)
    ghosts, written = int(is_ghost.sum()), int(edits[request.output].keep.sum())
    return Summary(str(request.source), str(request.output), file.count, ghosts, written, 0, reports, len(panes), notes)
