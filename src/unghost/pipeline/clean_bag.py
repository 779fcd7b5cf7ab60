"""One bag's way through: sweep by sweep, with every other message copied as it is."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError, OutputError
from unghost.formats.atomic import whole_files, whole_folder
from unghost.formats.bags import containers
from unghost.formats.bags.sweeps import Sweep
from unghost.formats.clouds import reading
from unghost.formats.point_file import Edit
from unghost.pipeline.paths import ghost_list_beside
from unghost.pipeline.scan import mark_fields
from unghost.pipeline.stations import origin_report
from unghost.pipeline.summary import Labeller, Request, Summary
from unghost.pipeline.sweeps import in_groups, joined, locate, static_frames


class _Cleaning:
    """One pass over a bag, which keeps either the real points or the ghosts."""

    def __init__(self, request: Request, label: Labeller, ghosts_only: bool) -> None:
        self.request, self.label, self.ghosts_only = request, label, ghosts_only
        self.frames, self.topics = static_frames(request.source), dict[str, dict[str, Any]]()
        self.passed, self.problem, self.written = Counter[str](), "", 0
        self.stack = ExitStack()
        self.ghost_list: Any = None

    def write(self, output: Path) -> None:
        source = self.request.source
        with self.stack:
            if source.is_dir():
                draft = self.stack.enter_context(whole_folder(output))
                containers.copy_others(source, draft)
                drafts = [draft / path.name for path in containers.storage_files(source)]
            else:
                drafts = self.stack.enter_context(whole_files(output))
            for path, draft in zip(containers.storage_files(source), drafts, strict=True):
                containers.copy(path, draft, partial(in_groups, clean=self._clean))
            if sum(self.passed.values()) == sum(topic["sweeps"] for topic in self.topics.values()):
                raise InputError(f"none of its clouds can be cleaned: {self.problem or 'they have no x, y and z'}.")

    def _clean(self, sweeps: Sequence[Sweep]) -> list[bytes]:
        (clouds, intensity), placing = joined(sweeps), self.request.placing
        found = locate(sweeps[0], clouds[0], self.frames, placing)
        xyz = clouds[0] if len(clouds) == 1 else np.vstack(clouds)
        is_ghost, probability = np.zeros(len(xyz), np.bool_), np.zeros(len(xyz), np.float32)
        if found.origin is None:
            self.passed.update(sweep.message.topic for sweep in sweeps)
            self.problem = f"{found.problem}. Record them in the scanner's frame, or pass --origin X Y Z"
        else:
            points, _ = self.label(
                xyz,
                intensity,
                found.origin,
                np.diag(placing.metres_in()),
                self.request.known,
            )
            is_ghost, probability = points.is_ghost, points.ghost_probability
        ends, results = np.cumsum([len(cloud) for cloud in clouds])[:-1], []
        for sweep, ghosts, chances in zip(sweeps, np.split(is_ghost, ends), np.split(probability, ends), strict=True):
            topic = self.topics.setdefault(
                sweep.message.topic, {"name": sweep.message.topic, "sweeps": 0, "points": 0, "ghosts": 0}
            )
            if topic.get("origin_source", "unknown") in ("unknown", "unneeded"):
                topic |= origin_report(found.origin, found.source)
            results.append(self._encode(sweep, ghosts, chances, topic["sweeps"]))
            topic |= {
                "sweeps": topic["sweeps"] + 1,
                "points": topic["points"] + len(ghosts),
                "ghosts": topic["ghosts"] + int(ghosts.sum()),
            }
        return results

    def _encode(self, sweep: Sweep, is_ghost: Array, probability: Array, number: int) -> bytes:
        mark = self.request.mark
        keep = is_ghost if self.ghosts_only else ~is_ghost | mark
        self.written += int(keep.sum())
        if mark and not sweep.holds_marks and not self.ghosts_only:
            self._list(
                zip(np.flatnonzero(is_ghost).tolist(), probability[is_ghost].round(4).tolist(), strict=True),
                sweep.message.topic,
                number,
            )
        marks = mark_fields(is_ghost, probability) if mark and sweep.holds_marks else {}
        return sweep.message.data if keep.all() and not marks else sweep.encode(Edit(keep, marks, not self.ghosts_only))

    def _list(self, ghosts: Iterator[tuple[int, float]], topic: str, number: int) -> None:
        if self.ghost_list is None:
            (draft,) = self.stack.enter_context(whole_files(ghost_list_beside(self.request.output)))
            self.ghost_list = csv.writer(self.stack.enter_context(draft.open("w", encoding="utf-8", newline="")))
            self.ghost_list.writerow(["topic", "message", "point", "ghost_probability"])
        self.ghost_list.writerows((topic, number, point, f"{chance:g}") for point, chance in ghosts)


def clean_bag(request: Request, label: Labeller) -> Summary:
    if request.panes or request.placing.positions:
        raise OutputError(f"{request.source} is a bag, whose scanner moves. --save-panes and --stations are for scans.")
    with reading(request.source):
        if request.ghosts:
            _Cleaning(request, label, ghosts_only=True).write(request.ghosts)
        (cleaning := _Cleaning(request, label, ghosts_only=False)).write(request.output)
    topics = list(cleaning.topics.values())
    notes = [
        f"{count:,} clouds on {topic} were copied unchanged: {cleaning.problem}."
        for topic, count in cleaning.passed.items()
    ]
    if cleaning.ghost_list:
        notes.append(
            f"Livox messages have no room for marks: their ghosts are in {ghost_list_beside(request.output).name}."
        )
    points, ghosts = (sum(topic[key] for topic in topics) for key in ("points", "ghosts"))
    return Summary(str(request.source), str(request.output), points, ghosts, cleaning.written, 0, topics, 0, notes)
