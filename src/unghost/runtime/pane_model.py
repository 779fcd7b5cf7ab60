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
from unghost.scan.patches import Patches, patches_behind
from unghost.scan.points import MIRRORED, NO_PANE, THROUGH_PANE, LabelledPoints
from unghost.scan.survey import Survey, survey_scan

SUSPECT = 0.1  # A patch is passed over if none of its sampled points is this likely to be a ghost.
CHUNK = 1 << 15


@dataclass(frozen=True)
class PaneModel:
    config: PaneConfig
    engine: Engine
    workers: Workers

    def __call__(self, xyz: Array, intensity: Array | None, known: Sequence[Pane]) -> LabelledPoints:
        survey = survey_scan(xyz, intensity, self.workers)
        planes, measures = find_candidates(
            survey, np.array([pane.plane() for pane in known]).reshape(-1, 4), self.workers
        )
        declared = [*known, *[None] * (len(planes) - len(known))]
        screened = self.workers.map(
            lambda k: self._screen(survey, planes[k], measures[k], declared[k]), range(len(planes))
        )
        probability, cause = np.zeros(len(xyz), np.float32), np.zeros(len(xyz), np.int16)
        for k, suspects in enumerate(screened):
            if suspects:
                points, chances = self._judge(*suspects, declared[k])
                # Planes come likeliest first, and a near copy of one must not take its ghosts.
                cause[
                    points[
                        (probability[points] <= self.config.ghost_threshold) & (chances > self.config.ghost_threshold)
                    ]
                ] = k
                probability[points] = np.maximum(probability[points], chances)
        is_ghost = probability > self.config.ghost_threshold
        ghosts = np.flatnonzero(is_ghost)
        causes = cause[ghosts]
        panes = [
            pane
            for k in np.flatnonzero(np.bincount(causes))
            for pane in outline_panes(planes[k], xyz[ghosts[causes == k]])
        ]
        return LabelledPoints(is_ghost, probability, tuple(sorted(panes, key=lambda pane: -pane.ghosts)))

    def _screen(
        self, survey: Survey, plane: Array, measures: Array, declared: Pane | None
    ) -> tuple[Patches, Array] | None:
        """The patches behind the plane, and the positions in their `cells` of those that may hold a ghost."""
        patches = patches_behind(survey, plane, measures)
        if patches is None:
            return None
        owner, cells = patches.patch[patches.samples], patches.cells[patches.samples]
        features = patches.point_features(
            survey.cells.table["spokesman"][cells].astype(np.int64),
            patches.sample_features,
            np.arange(len(cells), dtype=np.int32),
        )
        chances = _ghost_chances(self.engine(patches.tokens[None], features, owner), declared is not None)
        suspect = np.zeros(len(patches.tokens), np.bool_)
        suspect[owner[chances > min(SUSPECT, self.config.ghost_threshold)]] = True
        return (patches, np.flatnonzero(suspect[patches.patch])) if suspect.any() else None

    def _judge(self, patches: Patches, suspects: Array, declared: Pane | None) -> tuple[Array, Array]:
        survey, cells, owner = patches.survey, patches.cells[suspects], patches.patch[suspects]
        described = np.vstack(self.workers.map(patches.cell_features, np.array_split(cells, self.workers.threads)))
        rows = np.full(len(survey.cells.table), -1, np.int32)
        rows[cells] = np.arange(len(cells))
        points = np.flatnonzero((rows >= 0).take(survey.owner))

        def judge(span: range) -> Array:
            some = points[span.start : span.stop]
            at, xyz = rows[survey.owner[some]], survey.xyz[some]
            logits = self.engine(patches.tokens[None], patches.point_features(some, described, at), owner[at])
            behind = xyz @ patches.plane[:3] > patches.plane[3] if declared is None else declared.crossings(xyz)[1]
            return _ghost_chances(logits, declared is not None) * behind

        return points, np.concatenate(self.workers.map(judge, self.workers.spans(len(points), CHUNK)))


def _ghost_chances(logits: Array, pane_is_known: bool) -> Array:
    odds = np.exp(np.minimum(logits[:, :MIRRORED] - logits[:, MIRRORED:], 50))
    return np.asarray(1 / (1 + odds[:, NO_PANE] * (not pane_is_known) + odds[:, THROUGH_PANE]))
