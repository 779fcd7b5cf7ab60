"""The U-Net of Symmetry Attention Blocks, on a layer map. Tensors are (layers, rows, columns, width) throughout."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from unghost.models import RayPathConfig
from unghost.nets.baselines.strip_attention import StripAttention
from unghost.scan.paths import LAYER_FEATURES, OUTSIDE

STEM_WIDTH = 8


def convolve(layer: nn.Module, x: Tensor) -> Tensor:
    """Each layer of the map is an image of its own."""
    return layer.forward(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)  # type: ignore[no-any-return]


class LayerAttention(nn.Module):
    """Across the layers of one pixel, with a learned bias for each pair of them."""

    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.norm, self.qkv = nn.LayerNorm(width), nn.Linear(width, 3 * width)
        self.bias = nn.Parameter(torch.zeros(layers, layers, 1, 1))

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = self.qkv(self.norm(x)).chunk(3, -1)
        weights: Tensor = ((query[:, None] * key).sum(-1) / x.shape[-1] ** 0.5 + self.bias).softmax(1)
        return torch.add(x, (weights[..., None] * value).sum(1))


class RayPathAttention(nn.Module):
    """From each layer of a pixel to the K pixels that its reflected ray passes over."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.query, self.project = nn.LayerNorm(width), nn.Linear(width, width), nn.Linear(width, width)
        self.source, self.position = nn.Linear(width, width), nn.Linear(3, width)

    def forward(self, x: Tensor, path: Tensor, misses: Tensor) -> Tensor:
        """`path` is (pixels, K) flat indices; `misses` (pixels, K, 3) says where on those rays the samples lie."""
        normed = self.norm(x).flatten(1, 2)
        samples = self.source(normed.mean(0)).index_select(0, path.flatten()).view(*path.shape, -1) + self.position(
            misses
        )
        weights = ((self.query(normed)[:, :, None] * samples).sum(-1) / x.shape[-1] ** 0.5).softmax(-1)
        return x + self.project.forward((weights[..., None] * samples).sum(2)).view(x.shape)


class LeFF(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.widen, self.narrow = (
            nn.LayerNorm(width),
            nn.Linear(width, 2 * width),
            nn.Linear(2 * width, width),
        )
        self.depthwise = nn.Conv2d(2 * width, 2 * width, 3, padding=1, groups=2 * width)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.narrow.forward(convolve(self.depthwise, self.widen(self.norm(x)).relu()).relu())


class SymmetryBlock(nn.Module):
    def __init__(self, width: int, config: RayPathConfig) -> None:
        super().__init__()
        kind = config.attention
        self.along = RayPathAttention(width) if kind == "ray-path" else StripAttention(width, kind)
        self.across, self.local = LayerAttention(width, config.layers), LeFF(width)

    def forward(self, x: Tensor, path: Tensor, misses: Tensor) -> Tensor:
        return self.local.forward(self.across(self.along(x, path, misses)))


class RayPath(nn.Module):
    def __init__(self, config: RayPathConfig) -> None:
        super().__init__()
        steps = list(pairwise((STEM_WIDTH, *config.widths)))
        self.stem, self.head = nn.Linear(LAYER_FEATURES, STEM_WIDTH), nn.Linear(STEM_WIDTH, 1)
        self.down = nn.ModuleList(nn.Conv2d(fine, coarse, 4, 2, 1) for fine, coarse in steps)
        self.up = nn.ModuleList(nn.ConvTranspose2d(coarse, fine, 2, 2) for fine, coarse in steps)
        # One for each level on the way down, then one for each on the way up.
        self.blocks = nn.ModuleList(SymmetryBlock(width, config) for width in (*config.widths, *config.widths[::-1]))

    def forward(self, features: Tensor, pixels: Tensor, misses: Tensor) -> Tensor:
        """What `raypath_inputs` gives. Returns (rows * columns * layers, 2): zero, and the log odds of a ghost."""
        x, skips, blocks = self.stem(features.permute(2, 0, 1, 3)), [], iter(self.blocks)
        misses = torch.stack([misses * (misses < OUTSIDE), (1 - 3 * misses.abs()).relu(), misses.abs()], -1)
        for level, down in enumerate(self.down):
            skip, x, step = x, convolve(down, x), 2**level
            at = pixels[::step, ::step] // (2 * step)
            paths = (at[..., 0] * x.shape[2] + at[..., 1]).flatten(0, 1), misses[::step, ::step].flatten(0, 1)
            skips.append((skip, paths))
            x = next(blocks)(x, *paths)
        for up, (skip, paths) in zip(self.up[::-1], skips[::-1], strict=True):
            x = skip + convolve(up, next(blocks)(x, *paths))
        return functional.pad(self.head(x.relu()).permute(1, 2, 0, 3).reshape(-1, 1), (1, 0))
