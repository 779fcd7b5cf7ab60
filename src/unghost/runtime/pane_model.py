"""Label points with `panecheck`: screen each candidate plane, then judge the points behind the likely ones."""

from collections.abc import Iterator, Sequence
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
VOTERS = 3  # So many planes, the likeliest, vote on a point.
FEWEST_CELLS, MOST_POINTS = 1500, 32768  # in a run of the network, each of which also goes through all the patches


@dataclass(frozen=True)
class Screened:
    patches: Patches
    declared: Pane | None
    doubt: float
    # For each of the patches' cells: its patch's chance of lying behind a pane in this plane, 0 if it is passed over;
    # and whether it may be that pane's ghost.
    glazed: Array
    haunted: Array


def _hearings(screened: Sequence[Screened | None], cells: int) -> Iterator[tuple[int, Screened, Array]]:
    """The suspect cells that each plane is to judge: those for which it is among the likeliest."""
    planes = [(k, plane) for k, plane in enumerate(screened) if plane and plane.glazed.any()]
    suspects = np.zeros(cells, np.bool_)
    for _, plane in planes:
        suspects[plane.patches.cells[plane.haunted]] = True
    places, claims = np.cumsum(suspects) * suspects, np.zeros((len(planes) + VOTERS, suspects.sum() + 1), np.float32)
    for row, (_, plane) in enumerate(planes):
        claims[row, places[plane.patches.cells]] = plane.glazed
    claims.sort(axis=0)
    least = claims[-VOTERS]
    least[0] = np.inf
    for k, plane in planes:
        if len(rows := np.flatnonzero((plane.glazed > 0) & (plane.glazed >= least[places[plane.patches.cells]]))):
            yield k, plane, rows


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
        verdict = Verdict(len(xyz))
        with stage("judging points"):
            hearings = [
                (k, plane, part)
                for k, plane, rows in _hearings(screened, len(survey.cells.table))
                for part in np.array_split(rows, np.clip(len(rows) // FEWEST_CELLS, 1, self.workers.free))
            ]
            judged = self.workers.map(lambda hearing: list(self._judge(*hearing[1:])), hearings)
            for (k, _, _), parts in zip(hearings, judged, strict=True):
                for part in parts:
                    verdict.hear(k, *part)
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

        count = len(patches.tokens)

        def patches_with(chance: Array) -> Array:
            likely = owner[chance > min(SUSPECT, self.config.ghost_threshold)]
            return np.bincount(likely, minlength=count) > 0

        mean = 1 if declared else np.bincount(owner, pane, count) / np.bincount(owner, minlength=count)
        glazed = patches_with(pane) * mean
        return Screened(
            patches,
            declared,
            doubt,
            glazed.astype(np.float32)[patches.patch],
            patches_with(pane * ghost)[patches.patch],
        )

    def _judge(self, plane: Screened, suspects: Array) -> Iterator[tuple[Array, Array, Array]]:
        """The points of these cells, some at a time, each with its `chances`."""
        patches, survey = plane.patches, plane.patches.survey
        cells, owner = patches.cells[suspects], patches.patch[suspects]
        described, rows = patches.cell_features(cells), np.full(len(survey.cells.table), -1, np.int32)
        rows[cells] = np.arange(len(cells))
        points = np.flatnonzero((rows >= 0).take(survey.owner))
        for some in np.array_split(points, -(-len(points) // MOST_POINTS)):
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
            yield some, pane, ghost
