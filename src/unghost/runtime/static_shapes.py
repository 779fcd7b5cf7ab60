"""Padding that leaves a network's answers as they are, and its inputs in few shapes: a CUDA graph serves only one."""

from collections.abc import Sequence

from unghost.compute import Array
from unghost.models import EchoConfig, ModelConfig, PaneConfig
from unghost.scan.patches import padded_tokens

LEAST_ROWS = 2048


def static_inputs(config: ModelConfig, inputs: Sequence[Array]) -> tuple[Sequence[Array], list[int], slice]:
    """The inputs, the length to which each is to be filled up with zeros, and the rows of the outputs that count."""
    if not isinstance(config, EchoConfig | PaneConfig):
        return inputs, [len(array) for array in inputs], slice(None)
    tokens, rows, owner = inputs  # Each echo or point is answered by itself.
    tokens = padded_tokens(tokens) if isinstance(config, PaneConfig) else tokens
    length = max(LEAST_ROWS, 1 << (len(rows) - 1).bit_length())
    return (tokens, rows, owner), [len(tokens), length, length], slice(len(rows))
