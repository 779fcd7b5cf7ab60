"""One bag's way through: sweep by sweep, with every other message copied as it is."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from unghost.compute import Array, Workers
from unghost.errors import InputError, OutputError
from unghost.formats.atomic import whole_files, whole_folder
from unghost.formats.bags import containers
from unghost.formats.bags.frames import Frames
from unghost.formats.bags.sweeps import Sweep
from unghost.formats.clouds import reading
from unghost.formats.point_file import Edit
from unghost.pipeline.paths import ghost_list_beside
from unghost.pipeline.scan import mark_fields
from unghost.pipeline.sight import Sight
from unghost.pipeline.stations import Placing, origin_report
from unghost.pipeline.summary import Labeller, Request, Summary, Watcher
from unghost.pipeline.sweeps import in_groups, joined, locate, static_frames
from unghost.scan.panes import Pane
from unghost.scan.points import LabelledPoints


def label_sweeps(
    sweeps: Sequence[Sweep], frames: Frames, placing: Placing, known: Sequence[Pane], label: Labeller
) -> Sight:
    """The sweeps of one instant, as one cloud. Without a viewpoint, none of it is a ghost."""
    (clouds, intensity), metres = joined(sweeps), placing.metres_in()
    found, xyz = locate(sweeps[0], clouds[0], frames, placing), clouds[0] if len(clouds) == 1 else np.vstack(clouds)
    name = "{} at {}.{:09} s".format(" and ".join(sweep.message.topic for sweep in sweeps), *sweeps[0].stamp)
    if found.origin is None:
        spared = LabelledPoints(np.zeros(len(xyz), np.bool_), np.zeros(len(xyz), np.float32), ())
        note = f"{found.problem}. Record them in the scanner's frame, or pass --origin X Y Z."
        return Sight(name, xyz, intensity, spared, found, metres, note)
    return Sight(name, xyz, intensity, label(xyz, intensity, found.origin, np.diag(metres), known)[0], found, metres)


def refuse_still_options(source: Path, placing: Placing, save_panes: bool = False) -> None:
    if save_panes or placing.positions:
        raise OutputError(f"{source} is a bag, whose scanner moves. --save-panes and --stations are for scans.")


class _Cleaning:
    """One pass over a bag, which keeps either the real points or the ghosts."""

    def __init__(
        self, request: Request, label: Labeller, workers: Workers, ghosts_only: bool, watch: Watcher | None = None
    ) -> None:
        self.request, self.workers, self.ghosts_only, self.watch = request, workers, ghosts_only, watch
        frames, self.topics = static_frames(request.source), dict[str, dict[str, Any]]()
        self.label = partial(label_sweeps, frames=frames, placing=request.placing, known=request.known, label=label)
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
                containers.copy(
                    path, draft, partial(in_groups, label=self.label, encode=self._clean, workers=self.workers)
                )
            if sum(self.passed.values()) == sum(topic["sweeps"] for topic in self.topics.values()):
                raise InputError(f"none of its clouds can be cleaned: {self.problem or 'they have no x, y and z'}.")

    def _clean(self, sweeps: Sequence[Sweep], sight: Sight) -> list[bytes]:
        if self.watch:
            self.watch(sight)
        found, is_ghost, probability = sight.viewpoint, sight.labels.is_ghost, sight.labels.ghost_probability
        if found.origin is None:
            self.passed.update(sweep.message.topic for sweep in sweeps)
            self.problem = sight.note.removesuffix(".")
        ends, results = np.cumsum([len(sweep.records) for sweep in sweeps])[:-1], []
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


def clean_bag(request: Request, label: Labeller, workers: Workers, watch: Watcher | None) -> Summary:
    refuse_still_options(request.source, request.placing, bool(request.panes))
    with reading(request.source):
        if request.ghosts:
            _Cleaning(request, label, workers, ghosts_only=True).write(request.ghosts)
        (cleaning := _Cleaning(request, label, workers, ghosts_only=False, watch=watch)).write(request.output)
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
