"""Label a scan's points with `raypath`: project, run the network, unproject."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from unghost.compute import SERIAL, Array, Workers
from unghost.models import RayPathConfig
from unghost.runtime.engines import Engine
from unghost.scan.layers import LayerMap, layer_map
from unghost.scan.panes import Pane
from unghost.scan.paths import raypath_inputs
from unghost.scan.points import LabelledPoints


def map_for(xyz: Array, config: RayPathConfig, workers: Workers = SERIAL) -> tuple[LayerMap, tuple[Array, ...]]:
    layers = layer_map(xyz, config.layers, config.columns, config.most_rows, config.stride, workers)
    return layers, raypath_inputs(layers, config.normals == "pca", config.path_samples)


@dataclass(frozen=True)
class RayPathModel:
    config: RayPathConfig
    engine: Engine
    workers: Workers

    def __call__(self, xyz: Array, intensity: Array | None, known: Sequence[Pane]) -> LabelledPoints:
        layers, inputs = map_for(xyz, self.config, self.workers)
        probability = (0.5 + 0.5 * np.tanh(self.engine(*inputs)[:, 1] / 2))[layers.entry]
        return LabelledPoints(probability > self.config.ghost_threshold, probability, ())
