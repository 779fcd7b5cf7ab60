"""FWL-MAE (Ikeda et al.): a transformer on tubes of whole waveforms, pre-trained as a masked autoencoder."""

import math

import torch
from torch import Tensor, nn

from unghost.models import DenseConfig
from unghost.nets.block import Block
from unghost.nets.positions import sinusoids
from unghost.waveform.classes import CLASS_NAMES
from unghost.waveform.peaks import DESCRIBED_PEAKS

MASKED = 0.7
PEAK_WEIGHTS = (1.0, 1.0, 0.5)  # position, height, width


class Stack(nn.Module):
    def __init__(self, config: DenseConfig, inputs: int, width: int, heads: int) -> None:
        super().__init__()
        self.embed, self.norm = nn.Linear(inputs, width), nn.LayerNorm(width)
        self.position = nn.Buffer(sinusoids(math.prod(config.grid), width), persistent=False)
        self.blocks = nn.Sequential(
            *(
                Block(width, heads, config.mlp_ratio, nn.GELU(), config.dropout, config.drop_path, qkv_bias=False)
                for _ in range(config.depth)
            )
        )

    def forward(self, embedded: Tensor, places: Tensor | slice = slice(None)) -> Tensor:
        return self.norm.forward(self.blocks(embedded + self.position[places]))


class FwlMae(nn.Module):
    def __init__(self, config: DenseConfig) -> None:
        super().__init__()
        self.config, voxels, half = config, math.prod(config.patch), config.width // 2
        self.encoder = Stack(config, voxels, config.width, config.heads)
        self.head = nn.Sequential(nn.Linear(config.width, half), nn.ReLU(), nn.Linear(half, len(CLASS_NAMES) * voxels))

    def forward(self, patches: Tensor) -> Tensor:
        return torch.unflatten(self.head(self.encoder(self.encoder.embed(patches))), -1, (len(CLASS_NAMES), -1))

    def pretrainer(self) -> nn.Module:
        return MaskedAutoencoder(self.config, self.encoder)


class MaskedAutoencoder(nn.Module):
    def __init__(self, config: DenseConfig, encoder: Stack) -> None:
        super().__init__()
        half = config.width // 2
        self.encoder, self.decoder = encoder, Stack(config, config.width, half, math.gcd(half, config.heads))
        self.unseen = nn.Parameter(torch.zeros(half))
        self.counts, self.peaks = nn.Linear(half, math.prod(config.patch)), nn.Linear(half, 3 * DESCRIBED_PEAKS)

    def forward(self, patches: Tensor, peaks: Tensor) -> tuple[Tensor, Tensor]:
        """No logits, and the loss on the masked tubes: their counts, and their (..., DESCRIBED_PEAKS, 3) mean peaks."""
        windows, count = patches.shape[:2]
        order, shown = torch.rand(windows, count, device=patches.device).argsort(1), max(1, round(count * (1 - MASKED)))
        rows, seen, masked = torch.arange(windows, device=patches.device)[:, None], order[:, :shown], order[:, shown:]
        encoded = self.decoder.embed(self.encoder(self.encoder.embed(patches[rows, seen]), seen))
        decoded = self.decoder(torch.cat([encoded, self.unseen.expand(*masked.shape, -1)], 1), order)[:, shown:]
        misses = (self.peaks(decoded).unflatten(-1, (-1, 3)) - peaks[rows, masked]).abs().mean((0, 1, 2))
        loss = (self.counts(decoded) - patches[rows, masked]).square().mean() + misses @ misses.new_tensor(PEAK_WEIGHTS)
        return patches.new_zeros(0, len(CLASS_NAMES)), loss
