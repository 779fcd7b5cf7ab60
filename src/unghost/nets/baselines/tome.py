"""ToMe (Bolya et al.) in 3D: tokens alternate as destinations and sources, and all sources merge."""

import numpy as np
import torch
from torch import Tensor

from unghost.models import DenseConfig
from unghost.nets.topm import VoxelTransformer


class ToMe(VoxelTransformer):
    def __init__(self, config: DenseConfig) -> None:
        super().__init__(config)
        even = np.flatnonzero(np.indices(config.grid).sum(axis=0) % 2 == 0)
        self.destinations = torch.nn.Buffer(torch.from_numpy(even), persistent=False)

    def forward(self, patches: Tensor) -> Tensor:
        x = self.tokens(patches, self.position)
        for block in self.blocks:
            x = block(x, self.destinations, 0)
        return self.logits(x)
