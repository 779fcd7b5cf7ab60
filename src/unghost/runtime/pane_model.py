"""Label points with `panecheck`: screen each candidate plane, then judge the points behind the likely ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from unghost.compute import Array, Workers
from unghost.models import PaneConfig
from unghost.runtime.engines import Engine
from unghost.scan.candidates import find_candidates
from unghost.scan.outlines import outline_panes
from unghost.scan.panes import Pane
from unghost.scan.patches import Patches, forget_intensity, patches_behind
from unghost.scan.points import LabelledPoints
from unghost.scan.survey import Survey, survey_scan
from unghost.scan.verdict import Verdict, chances, doubt_of
from unghost.stages import stage

SUSPECT = 0.1  # A patch is passed over if none of its sampled points is this likely to be a ghost.
CHUNK = 1 << 15


@dataclass(frozen=True)
class Screened:
    patches: Patches
    declared: Pane | None
    doubt: float
    # For each of the patches' cells, whether it may be behind a pane in this plane, and whether it may be its ghost.
    glazed: Array
    haunted: Array


@dataclass(frozen=True)
class PaneModel:
    config: PaneConfig
    engine: Engine
    workers: Workers

    def __call__(self, xyz: Array, intensity: Array | None, known: Sequence[Pane]) -> LabelledPoints:
        survey, declared = survey_scan(xyz, intensity, self.workers), np.array([pane.plane() for pane in known])
        planes, measures = find_candidates(survey, declared.reshape(-1, 4), self.workers)
        with stage("screening planes"):
            screened = self.workers.map(
                lambda k: self._screen(survey, planes[k], measures[k], known[k] if k < len(known) else None),
                range(len(planes)),
            )
        suspects, verdict = np.zeros(len(survey.cells.table), np.bool_), Verdict(len(xyz))
        for each in filter(None, screened):
            suspects[each.patches.cells[each.haunted]] = True
        for k, plane in enumerate(screened):
            if plane and len(rows := np.flatnonzero(plane.glazed & suspects[plane.patches.cells])):
                self._judge(plane, rows, verdict, k)
        is_ghost = verdict.probability > self.config.ghost_threshold
        ghosts = np.flatnonzero(is_ghost)
        causes = verdict.cause[ghosts]
        panes = [
            pane
            for k in np.flatnonzero(np.bincount(causes))
            for pane in outline_panes(planes[k], xyz[ghosts[causes == k]])
        ]
        return LabelledPoints(is_ghost, verdict.probability, tuple(sorted(panes, key=lambda pane: -pane.ghosts)))

    def _screen(self, survey: Survey, plane: Array, measures: Array, declared: Pane | None) -> Screened | None:
        patches = patches_behind(survey, plane, measures)
        if patches is None:
            return None
        owner, cells = patches.patch[patches.samples], survey.cells.table[patches.cells[patches.samples]]
        points = cells["spokesman"].astype(np.int64)
        features = patches.point_features(points, patches.sample_features, np.arange(len(cells), dtype=np.int32))
        logits = self.engine(patches.tokens[None], features, owner)
        doubt = doubt_of(features, np.multiply(*chances(logits)) * patches.sample_weights)
        pane, ghost = chances(logits, doubt)
        pane = pane if declared is None else declared.crossings(survey.xyz[points])[1]

        def patches_with(chance: Array) -> Array:
            likely = owner[chance > min(SUSPECT, self.config.ghost_threshold)]
            return np.asarray((np.bincount(likely, minlength=len(patches.tokens)) > 0)[patches.patch])

        return Screened(patches, declared, doubt, patches_with(pane), patches_with(pane * ghost))

    @stage("judging points")
    def _judge(self, plane: Screened, suspects: Array, verdict: Verdict, number: int) -> None:
        patches, survey = plane.patches, plane.patches.survey
        cells, owner = patches.cells[suspects], patches.patch[suspects]
        described = np.vstack(self.workers.map(patches.cell_features, np.array_split(cells, self.workers.free)))
        rows = np.full(len(survey.cells.table), -1, np.int32)
        rows[cells] = np.arange(len(cells))
        points = np.flatnonzero((rows >= 0).take(survey.owner))

        def judge(span: range) -> None:
            some = points[span.start : span.stop]
            at, xyz = rows[survey.owner[some]], survey.xyz[some]
            tokens, features = patches.tokens.copy(), patches.point_features(some, described, at)
            logits = self.engine(tokens[None], features, owner[at])
            if len(survey.levels):  # Real sensors' intensity is the least like the simulator's, so it gets half a say.
                forget_intensity(tokens, features)
                logits = (logits + self.engine(tokens[None], features, owner[at])) / 2
            pane, ghost = chances(logits, plane.doubt)
            if plane.declared is None:
                pane *= xyz @ patches.plane[:3] > patches.plane[3]
            else:
                pane[:] = plane.declared.crossings(xyz)[1]
            verdict.hear(number, some, pane, ghost)

        self.workers.map(judge, self.workers.spans(len(points), CHUNK))
