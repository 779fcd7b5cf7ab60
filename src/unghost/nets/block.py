"""The transformer block of FWL-ToPM: attention on merged tokens, the MLP on all of them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from unghost.nets.merging import match


def self_attention(qkv: Tensor, heads: int, dropout: float = 0.0, keep: Tensor | None = None) -> Tensor:
    """(groups, N, 3 * width) to (groups, N, width). Tokens whose (groups, N, 1) `keep` is 0 are not attended to."""
    query, key, value = (torch.unflatten(part, -1, (heads, -1)).transpose(1, 2) for part in qkv.chunk(3, -1))
    if keep is None:
        mixed = functional.scaled_dot_product_attention(query, key, value, dropout_p=dropout)
    else:  # A mask would have no gradient, and the weights themselves would not fit in memory.
        weights = keep[:, None].expand_as(value).contiguous()
        mixed = functional.scaled_dot_product_attention(query, key, value * weights, dropout_p=dropout)
        mixed = mixed / (functional.scaled_dot_product_attention(query, key, weights) + 1e-6)
    return mixed.transpose(1, 2).flatten(2)


class Block(nn.Module):
    def __init__(
        self,
        width: int,
        heads: int,
        mlp_ratio: int,
        activation: nn.Module,
        dropout: float = 0.0,
        drop_path: float = 0.0,
        qkv_bias: bool = True,
    ) -> None:
        super().__init__()
        self.heads, self.dropout, self.drop_path = heads, dropout, drop_path
        self.attention_norm, self.mlp_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.project = nn.Linear(width, 3 * width, qkv_bias), nn.Linear(width, width)
        self.mlp = nn.Sequential(nn.Linear(width, mlp_ratio * width), activation, nn.Linear(mlp_ratio * width, width))

    def forward(
        self,
        x: Tensor,
        destinations: Tensor | None = None,
        alone: int | None = None,
        together: int = 1,
        keep: Tensor | None = None,
    ) -> Tensor:
        """(groups, N, width) in and out. Merging stays within a group; attention spans `together` of them."""
        normed = self.attention_norm(x)
        if destinations is None:
            attended = self._attend(normed, keep)
        else:
            merge, unmerge = match(normed, destinations, alone)
            merged = merge(normed)
            spanned = merged.view(-1, together * merged.shape[1], merged.shape[2])
            attended = unmerge(self._attend(spanned).view(merged.shape))
        x = x + self._thin(attended)
        return x + self._thin(self.mlp(self.mlp_norm(x).flatten(0, 1)).view(x.shape))

    def _attend(self, x: Tensor, keep: Tensor | None = None) -> Tensor:
        return self.project.forward(self_attention(self.qkv(x), self.heads, self.dropout * self.training, keep))

    def _thin(self, branch: Tensor) -> Tensor:
        """Dropout, then drop path: the whole branch is skipped for some samples."""
        if not self.training or not (self.dropout or self.drop_path):
            return branch
        paths = functional.dropout(branch.new_ones(len(branch), 1, 1), self.drop_path)
        return functional.dropout(branch, self.dropout) * paths
