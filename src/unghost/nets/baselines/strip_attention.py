"""What the ray-path paper sets against its own attention: global, window, horizontal and cross-shaped."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

WINDOW = 8


class StripAttention(nn.Module):
    """A drop-in for `RayPathAttention` that ignores the reflected ray."""

    def __init__(self, width: int, kind: str) -> None:
        super().__init__()
        self.kind, self.norm = kind, nn.LayerNorm(width)
        self.query, self.source, self.project = (nn.Linear(width, size) for size in (width, 2 * width, width))

    def forward(self, x: Tensor, path: Tensor, misses: Tensor) -> Tensor:
        normed = self.norm(x)
        key, value = self.source(normed.mean(0, keepdim=True)).chunk(2, -1)
        parts = self.query(normed), key, value
        if self.kind == "global":
            mixed = upright(*parts, x.shape[2])
        elif self.kind == "window":
            mixed = upright(*parts, math.gcd(x.shape[2], WINDOW), WINDOW)
        elif self.kind == "horizontal":
            mixed = level(*parts)
        else:
            left, right = zip(*(part.chunk(2, -1) for part in parts), strict=True)
            mixed = torch.cat([level(*left), upright(right[0], right[1], right[2], 1)], -1)
        return x + self.project.forward(mixed)


def upright(query: Tensor, key: Tensor, value: Tensor, columns: int, rows: int | None = None) -> Tensor:
    """Attention within strips of so many columns, and of these, within blocks of so many rows."""
    layers, mask = query.shape[0], None
    if rows:
        block = torch.arange(query.shape[1] * columns, device=query.device) // (rows * columns)
        mask = block.repeat(layers)[:, None] == block
    strips = (torch.unflatten(x, 2, (-1, columns)).permute(2, 0, 1, 3, 4).flatten(1, 3) for x in (query, key, value))
    query_strips, key_strips, value_strips = (strip[:, None] for strip in strips)
    mixed = functional.scaled_dot_product_attention(query_strips, key_strips, value_strips, mask)[:, 0]
    return torch.unflatten(mixed, 1, (layers, -1, columns)).permute(1, 2, 0, 3, 4).flatten(2, 3)


def level(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    return upright(query.transpose(1, 2), key.transpose(1, 2), value.transpose(1, 2), 1).transpose(1, 2)
