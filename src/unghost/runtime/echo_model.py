"""Label echoes with an echo network."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from unghost.compute import Array, Workers
from unghost.models import EchoConfig
from unghost.runtime.engines import Engine
from unghost.stages import stage
from unghost.waveform.classes import CLASS_NAMES, NOISE
from unghost.waveform.echoes import Echoes, find_echoes
from unghost.waveform.labelled import LabelledEchoes
from unghost.waveform.patches import PRUNED
from unghost.waveform.sensor import Region, Sensor
from unghost.waveform.tokens import Tokens, grouped, tokenise
from unghost.waveform.verdict import decide

MOST_TOKENS = 32768  # in one run, which bounds memory; a larger frame goes in stretches of the curve


@dataclass(frozen=True)
class EchoModel:
    config: EchoConfig
    engine: Engine
    workers: Workers

    def start(self, counts: Array, sensor: Sensor, region: Region) -> Callable[[], LabelledEchoes]:
        return partial(self._label, find_echoes(counts, sensor, region, self.workers))

    def _label(self, echoes: Echoes) -> LabelledEchoes:
        tokens = tokenise(echoes, self.config.curve, self.workers)
        classes, ghost_probability = decide(self._logits(tokens), tokens.clear, self.config.ghost_threshold)
        classes[tokens.owner == PRUNED] = NOISE
        return LabelledEchoes(echoes, classes, ghost_probability)

    @stage("network")
    def _logits(self, tokens: Tokens) -> Array:
        count = len(tokens.features)
        if 0 < count <= MOST_TOKENS:
            return self._run(tokens.features, tokens.echo_features, np.maximum(tokens.owner, 0))
        logits, first = np.zeros((len(tokens.owner), len(CLASS_NAMES)), np.float32), 0
        for features in np.array_split(tokens.features, -(-count // MOST_TOKENS)) if count else []:
            rows = np.flatnonzero((tokens.owner >= first) & (tokens.owner < first + len(features)))
            logits[rows] = self._run(features, tokens.echo_features[rows], tokens.owner[rows] - first)
            first += len(features)
        return logits

    def _run(self, features: Array, echo_features: Array, owner: Array) -> Array:
        return self.engine(grouped(features, self.config.group)[None], echo_features, owner)
