"""FWL-ToPM on echoes: tokens are patches of echoes, and every echo gets its own answer."""

import torch
from torch import Tensor, nn

from unghost.models import EchoConfig
from unghost.nets.block import Block
from unghost.waveform.classes import CLASS_NAMES
from unghost.waveform.features import ECHO_FEATURES
from unghost.waveform.merge_plan import merge_plan
from unghost.waveform.tokens import TOKEN_FEATURES


class EchoToPM(nn.Module):
    def __init__(self, config: EchoConfig) -> None:
        super().__init__()
        self.config, width = config, config.width
        self.embed = nn.Sequential(nn.Linear(TOKEN_FEATURES, 2 * width), nn.ReLU(), nn.Linear(2 * width, width))
        self.blocks = nn.ModuleList(Block(width, config.heads, config.mlp_ratio, nn.ReLU()) for _ in config.layers)
        self.to_echoes = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, config.head_width))
        self.embed_echo = nn.Linear(ECHO_FEATURES, config.head_width, bias=False)
        self.classify = nn.Linear(config.head_width, len(CLASS_NAMES))
        self.dense, self.sparse = (
            nn.Buffer(torch.from_numpy(merge_plan(config.group, ratio, 1.0)[0]), persistent=False)
            for ratio in (config.destination_ratio, config.across_ratio)
        )

    def forward(self, tokens: Tensor, echoes: Tensor, owner: Tensor) -> Tensor:
        """(N, 4) logits, from (frames, groups, group size, features) tokens and (N, features) echoes.

        `owner` is (N,): the token of each echo, counted through all groups and frames.
        """
        config, (frames, groups) = self.config, tokens.shape[:2]
        x = self.embed(tokens.flatten(0, 2)).view(-1, config.group, config.width)
        for block, layer in zip(self.blocks, config.layers, strict=True):
            if layer == "across":
                x = block(x, self.sparse, together=groups)
            elif layer == "within":
                x = block(x, self.dense)
            else:  # Groups that straddle the usual ones carry news over their borders.
                shifted = x.view(frames, -1, config.width).roll(config.group // 2, 1).view(x.shape)
                shifted = block(shifted, self.dense)
                x = shifted.view(frames, -1, config.width).roll(-(config.group // 2), 1).view(x.shape)
        summaries = self.to_echoes(x.flatten(0, 1)).index_select(0, owner)
        return self.classify.forward((summaries + self.embed_echo(echoes)).relu())
