"""FWL-ToPM as published: a vision transformer on the brightest 3D patches of a window of counts."""

import math

import torch
from torch import Tensor, nn

from unghost.models import WindowConfig
from unghost.nets.block import Block
from unghost.waveform.classes import CLASS_NAMES


class VoxelTransformer(nn.Module):
    """The backbone that ToPM shares with the ways of reducing tokens that it is compared with."""

    def __init__(self, config: WindowConfig) -> None:
        super().__init__()
        voxels, width = math.prod(config.patch), config.width
        # The paper's convolution has stride equal to kernel. As a linear map it skips the pruned patches.
        self.embed = nn.Linear(voxels, width)
        self.position = nn.Parameter(nn.init.trunc_normal_(torch.empty(math.prod(config.grid), width), std=0.02))
        self.dropout = nn.Dropout(config.dropout)
        self.blocks = nn.ModuleList(
            Block(width, config.heads, config.mlp_ratio, nn.GELU(), config.dropout, config.drop_path)
            for _ in range(config.depth)
        )
        self.norm = nn.LayerNorm(width)
        self.decode = nn.Linear(width, len(CLASS_NAMES) * voxels)

    def tokens(self, patches: Tensor, position: Tensor) -> Tensor:
        return self.dropout.forward(self.embed(patches) + position)

    def logits(self, x: Tensor) -> Tensor:
        return torch.unflatten(self.decode(self.norm(x)), -1, (len(CLASS_NAMES), -1))


class ToPM(VoxelTransformer):
    def forward(self, patches: Tensor, positions: Tensor, destinations: Tensor, alone: Tensor) -> Tensor:
        """(windows, K, 4, voxels) logits for (windows, K, voxels) counts at (windows, K) places of the patch grid.

        `destinations` and the length of `alone` are the merge plan. As inputs, they can change after export.
        """
        x = self.tokens(patches, self.position[positions])
        for block in self.blocks:
            x = block(x, destinations, alone.shape[0])
        return self.logits(x)
