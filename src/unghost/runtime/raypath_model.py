"""Label a scan's points with `raypath`: project, run the network, unproject."""

from collections.abc import Sequence
from dataclasses import dataclass

from unghost.compute import SERIAL, Array, Workers
from unghost.models import RayPathConfig
from unghost.runtime.engines import Engine
from unghost.scan.layers import LayerMap, in_intervals, layer_map
from unghost.scan.panes import Pane
from unghost.scan.paths import first_normals, raypath_inputs, tilted
from unghost.scan.points import LabelledPoints
from unghost.scan.verdict import sigmoid
from unghost.stages import stage


@stage("layer map")
def map_for(xyz: Array, config: RayPathConfig, workers: Workers = SERIAL) -> tuple[LayerMap, tuple[Array, ...]]:
    layers = layer_map(xyz, config.layers, config.columns, config.most_rows, config.stride, workers)
    if config.projection == "intervals":
        layers = in_intervals(layers, xyz)
    facing = first_normals(layers.first, config.normals == "pca")
    if config.normal_noise_deg or config.normal_outliers:
        facing = tilted(facing, config.normal_noise_deg, config.normal_outliers)
    return layers, raypath_inputs(layers, facing, config.path_samples)


@dataclass(frozen=True)
class RayPathModel:
    config: RayPathConfig
    engine: Engine
    workers: Workers

    def __call__(self, xyz: Array, intensity: Array | None, known: Sequence[Pane]) -> LabelledPoints:
        layers, inputs = map_for(xyz, self.config, self.workers)
        with stage("network"):
            probability = sigmoid(self.engine(*inputs)[:, 1])[layers.entry]
        return LabelledPoints(probability > self.config.ghost_threshold, probability, ())
