"""Neural DSP (Scheuble et al.): a U-Net that attends along each ray and among neighbouring rays, with a voxel head.

Tensors are (windows, columns, rows, stretches of time, width).
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from unghost.models import DenseConfig
from unghost.nets.block import self_attention
from unghost.nets.positions import sinusoids
from unghost.waveform.classes import CLASS_NAMES

TAPS, COLUMNS, ROWS = 39, 4, 2  # of the filter, and of a window of rays
HEAD_WIDTH = 8


def fold(x: Tensor, columns: int, rows: int) -> Tensor:
    """Blocks of rays, padded to fit, along a new last axis but one."""
    x = functional.pad(x, (0, 0, 0, 0, 0, -x.shape[2] % rows, 0, -x.shape[1] % columns))
    blocks = torch.unflatten(torch.unflatten(x, 2, (-1, rows)), 1, (-1, columns))
    return blocks.permute(0, 1, 3, 5, 2, 4, 6).flatten(4, 5)


def unfold(x: Tensor, columns: int, rows: int) -> Tensor:
    return torch.unflatten(x, 4, (columns, rows)).permute(0, 1, 4, 2, 5, 3, 6).flatten(3, 4).flatten(1, 2)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.qkv, self.project = heads, nn.Linear(width, 3 * width), nn.Linear(width, width)

    def forward(self, x: Tensor) -> Tensor:
        """Along the last axis but one."""
        return self.project.forward(self_attention(self.qkv(x.flatten(0, -3)), self.heads)).view(x.shape)


class Layer(nn.Module):
    def __init__(self, width: int, config: DenseConfig, shifted: bool) -> None:
        super().__init__()
        hidden, self.left, self.top = config.mlp_ratio * width, shifted * COLUMNS // 2, shifted * ROWS // 2
        self.along, self.across = Attention(width, config.heads), Attention(width, config.heads)
        self.mlp = nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))

    def forward(self, x: Tensor) -> Tensor:
        x = self.norms[0](x + self.along(x))
        windows = fold(functional.pad(x, (0, 0, 0, 0, self.top, 0, self.left, 0)), COLUMNS, ROWS)
        mixed = unfold(self.across(windows), COLUMNS, ROWS)
        x = self.norms[1](x + mixed[:, self.left : self.left + x.shape[1], self.top : self.top + x.shape[2]])
        normed: Tensor = self.norms[2](x + self.mlp(x))
        return normed


class NeuralDsp(nn.Module):
    def __init__(self, config: DenseConfig) -> None:
        super().__init__()
        self.grid, self.patch, width, voxels = config.grid, config.patch, config.width, math.prod(config.patch)
        self.filter, self.embed = nn.Conv1d(1, 1, TAPS, padding=TAPS // 2), nn.Linear(voxels, width)
        nn.init.dirac_(self.filter.weight)
        self.position = nn.Buffer(sinusoids(config.grid[2], width), persistent=False)
        self.stages = nn.ModuleList(
            nn.Sequential(*(Layer(width * times, config, k % 2 == 1) for k in range(config.depth)))
            for times in (1, 2, 4, 2, 1)
        )
        self.down = nn.ModuleList(nn.Linear(4 * fine, 2 * fine) for fine in (width, 2 * width))
        self.up = nn.ModuleList(nn.Linear(2 * fine, 4 * fine) for fine in (2 * width, width))
        self.upsample, self.classify = nn.Linear(width, HEAD_WIDTH * voxels), nn.Conv1d(HEAD_WIDTH, len(CLASS_NAMES), 1)

    def forward(self, patches: Tensor) -> Tensor:
        rays = patches.view(-1, self.grid[2], self.patch[0] * self.patch[1], self.patch[2]).transpose(1, 2)
        filtered = self.filter(rays.reshape(-1, 1, self.grid[2] * self.patch[2])).view(rays.shape).transpose(1, 2)
        x, skips = self.embed(filtered.reshape(len(patches), *self.grid, -1)) + self.position, []
        for stage, down in zip(self.stages, self.down, strict=False):
            skips.append(stage(x))
            x = down(fold(skips[-1], 2, 2).flatten(-2))
        x = self.stages[2](x)
        for stage, up, skip in zip(self.stages[3:], self.up, skips[::-1], strict=True):
            x = stage(skip + unfold(up(x).unflatten(-1, (4, -1)), 2, 2)[:, : skip.shape[1], : skip.shape[2]])
        voxels = functional.gelu(self.upsample(x)).view(-1, HEAD_WIDTH, patches.shape[-1])
        return self.classify.forward(voxels).view(*patches.shape[:2], len(CLASS_NAMES), -1)
