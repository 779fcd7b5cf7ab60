"""Fixed position codes."""

import torch
from torch import Tensor


def sinusoids(count: int, width: int) -> Tensor:
    """(count, width): sines and cosines of the position, at wavelengths from 2 pi to 10,000 times that."""
    channel = torch.arange(width)
    angles = torch.arange(count)[:, None] / 10_000 ** (channel // 2 * 2 / width)
    return torch.where(channel % 2 == 0, angles.sin(), angles.cos())
