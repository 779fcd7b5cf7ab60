"""Judge one candidate plane: attention among the patches behind it, then a small head on each point."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from unghost.models import PaneConfig
from unghost.scan.evidence import POINT_FEATURES
from unghost.scan.patches import PATCH_FEATURES, PLACES
from unghost.scan.points import CLASSES

COORDINATES, CONTENT = PLACES - 1, 8
AREA_POWER = 0.5  # A patch's say grows with its area, but a large wall must not drown the small things before it.
# Where each head starts out looking: the weights of distance in direction, in log range and in normal.
REACHES = ((40.0, 8.0, 0.5), (25.0, 0.05, 0.05), (2.0, 1.5, 4.0), (0.3, 0.05, 0.05))


class NearBlock(nn.Module):
    """Attention that fades with distance. The distance is folded into the dot product, so that fused kernels apply."""

    def __init__(self, width: int, heads: int, mlp_ratio: int) -> None:
        super().__init__()
        self.heads = heads
        self.attention_norm, self.mlp_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.project = nn.Linear(width, 2 * heads * CONTENT + width), nn.Linear(width, width)
        self.mlp = nn.Sequential(nn.Linear(width, mlp_ratio * width), nn.ReLU(), nn.Linear(mlp_ratio * width, width))
        self.sharpness = nn.Parameter(
            torch.tensor([REACHES[head % len(REACHES)] for head in range(heads)]).log()[:, None] / 4
        )
        self.kinds = nn.Buffer(torch.tensor([0, 0, 1, 2, 2, 2]), persistent=False)  # each coordinate's, in REACHES

    def forward(self, x: Tensor, places: Tensor, say: Tensor) -> Tensor:
        parts = self.qkv(self.attention_norm(x)).split([self.heads * CONTENT, self.heads * CONTENT, x.shape[-1]], -1)
        query, key, value = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in parts)
        at = places[:, None] * (2 * self.sharpness.index_select(-1, self.kinds)).exp()
        own = -at.square().sum(-1, keepdim=True)
        query = torch.cat([query / CONTENT**0.5, 2 * at, own, torch.ones_like(own)], -1)
        key = torch.cat([key, at, torch.ones_like(own), own + say[:, None]], -1)
        # A key and value of zeros take what attention is left, so that much evidence weighs more than a little.
        key, value = functional.pad(key, (0, 0, 0, 1)), functional.pad(value, (0, 0, 0, 1))
        mixed = functional.scaled_dot_product_attention(query, key, value, scale=1.0)
        x = x + self.project(mixed.transpose(1, 2).flatten(2))
        return torch.add(x, self.mlp(self.mlp_norm(x)))


class PaneCheck(nn.Module):
    def __init__(self, config: PaneConfig) -> None:
        super().__init__()
        width, head = config.width, config.head_width
        self.embed = nn.Sequential(
            nn.Linear(PATCH_FEATURES - COORDINATES, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.blocks = nn.ModuleList(NearBlock(width, config.heads, config.mlp_ratio) for _ in range(config.depth))
        self.to_head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, head + CLASSES))
        self.point = nn.Linear(POINT_FEATURES, head)
        self.head = nn.Sequential(nn.ReLU(), nn.Linear(head, head // 2), nn.ReLU(), nn.Linear(head // 2, CLASSES))

    def forward(self, patches: Tensor, points: Tensor, owner: Tensor) -> Tensor:
        """(planes, N, PATCH_FEATURES), (P, POINT_FEATURES) and each point's row in all patches give (P, CLASSES).

        A patch whose log area is far below zero is padding.
        """
        places, area = patches[..., :COORDINATES], patches[..., COORDINATES:PLACES]
        x = self.embed(patches[..., COORDINATES:].clamp_min(-5))
        for block in self.blocks:
            x = block(x, places, AREA_POWER * area)
        hint = self.to_head(x).flatten(0, 1).index_select(0, owner)
        return torch.add(self.head(self.point(points) + hint[:, CLASSES:]), hint[:, :CLASSES])
