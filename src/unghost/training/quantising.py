"""An int8 copy of a wide `topm` export, which the CPU runs in its place if the two agree."""

import logging
from contextlib import suppress
from pathlib import Path

import numpy as np
import onnx
from scipy.special import softmax

from unghost.compute import Workers
from unghost.formats.atomic import whole_files
from unghost.models import INT8_FILE, ONNX_FILE, ModelConfig, VoxelConfig
from unghost.runtime.engines import OnnxEngine
from unghost.runtime.voxel_model import window_inputs
from unghost.simulate.dataset import TRAINING_STREAM
from unghost.simulate.frames import simulate_view
from unghost.waveform.classes import NOISE
from unghost.waveform.merge_plan import merge_plan
from unghost.waveform.sensor import GHOST_FWL
from unghost.waveform.windows import window_corners

LEAST_WIDTH, MOST_ATTENDED = 128, 2048  # Elsewhere the linear layers are too small a share of the time.
MOST_MOVED = 0.02
CHECKED_PATCHES = 10_000


class _UnlikeError(Exception):
    """Abandons the draft."""


def quantise(folder: Path, config: ModelConfig, workers: Workers) -> None:
    if not isinstance(config, VoxelConfig) or config.width < LEAST_WIDTH:
        return
    destinations, alone = merge_plan(config.kept_patches, config.destination_ratio, config.merge_ratio)
    if len(destinations) + alone > MOST_ATTENDED:
        return
    exact = OnnxEngine(folder / ONNX_FILE, workers.threads)  # First, since it turns telemetry off before the import.
    from onnxruntime.quantization import QuantType, quantize_dynamic

    # Counts span too wide a range for eight bits: rounded, faint objects would be lost.
    embedding = [node.name for node in onnx.load(folder / ONNX_FILE).graph.node if "patches" in node.input]
    with suppress(_UnlikeError), whole_files(folder / INT8_FILE) as (draft,):
        logging.disable(logging.WARNING)  # It recommends steps that the exporter has already taken.
        try:
            # Without VNNI, products of full eight-bit weights overflow.
            quantize_dynamic(
                folder / ONNX_FILE, draft, ["MatMul"], True, True, QuantType.QInt8, nodes_to_exclude=embedding
            )
        finally:
            logging.disable(logging.NOTSET)
        if not disagreement(exact, OnnxEngine(draft, workers.threads), config, workers) <= MOST_MOVED:
            raise _UnlikeError


def disagreement(exact: OnnxEngine, rounded: OnnxEngine, config: VoxelConfig, workers: Workers) -> float:
    """On a simulated frame: the probability that moves between classes, as a share of all that is not on noise."""
    counts = simulate_view((TRAINING_STREAM, 0, 0), family="room", reflector="glass").render(0, workers)[0]
    corners, moved, signal = window_corners(GHOST_FWL, GHOST_FWL.benchmark_region, config.window), 0.0, 0.0
    nearest = sorted(corners, key=lambda corner: corner[2])
    for corner in nearest[: max(1, CHECKED_PATCHES // config.kept_patches)]:
        inputs = window_inputs(counts, corner, GHOST_FWL, config)
        before, after = (softmax(engine(*inputs), axis=-2) for engine in (exact, rounded))
        moved, signal = moved + np.abs(after - before).sum() / 2, signal + (1 - before[..., NOISE, :]).sum()
    return float(moved / signal)
