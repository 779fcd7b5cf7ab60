"""DynamicViT (Rao et al.) in 3D: a small network learns which tokens to keep, at the input."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from unghost.models import DenseConfig
from unghost.nets.topm import VoxelTransformer

RATIO_WEIGHT = 2.0
DROPPED = (6.0, 0.0, 0.0, 0.0)  # the logits of a dropped patch: noise


class DynamicViT(VoxelTransformer):
    def __init__(self, config: DenseConfig) -> None:
        super().__init__(config)
        width, self.keep_ratio = config.width, config.keep_ratio
        self.kept = max(1, round(math.prod(config.grid) * config.keep_ratio))
        self.dropped = nn.Buffer(torch.tensor(DROPPED)[:, None], persistent=False)
        self.describe = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 2 * (width // 2)), nn.GELU())
        self.choose = nn.Sequential(nn.Linear(2 * (width // 2), width // 2), nn.GELU(), nn.Linear(width // 2, 2))

    def forward(self, patches: Tensor) -> Tensor | tuple[Tensor, Tensor]:
        x = self.tokens(patches, self.position)
        own, shared = self.describe(x).chunk(2, -1)
        choice = self.choose(torch.cat([own, shared.mean(1, keepdim=True).expand_as(own)], -1)).log_softmax(-1)
        return self._masked(x, choice) if self.training else self._pruned(x, choice[..., 0])

    def _masked(self, x: Tensor, choice: Tensor) -> tuple[Tensor, Tensor]:
        """Tokens are drawn and masked, not removed, so that the choice has a gradient."""
        keep = functional.gumbel_softmax(choice, hard=True)[..., :1]
        for block in self.blocks:
            x = block(x, keep=keep)
        logits = keep[..., None] * self.logits(x) + (1 - keep[..., None]) * self.dropped
        return logits, RATIO_WEIGHT * (keep.mean(1) - self.keep_ratio).square().mean()

    def _pruned(self, x: Tensor, scores: Tensor) -> Tensor:
        chosen = scores.topk(self.kept, sorted=False).indices
        x = x.gather(1, chosen[..., None].expand(-1, -1, x.shape[-1]))
        for block in self.blocks:
            x = block(x)
        logits = self.logits(x)
        whole = self.dropped.to(logits.dtype).repeat(*scores.shape, 1, logits.shape[-1])
        whole[torch.arange(len(x), device=x.device)[:, None], chosen] = logits
        return whole
