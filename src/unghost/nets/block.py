"""The transformer block of FWL-ToPM: attention on merged tokens, the MLP on all of them."""

from torch import Tensor, nn
from torch.nn import functional

from unghost.nets.merging import match


class Block(nn.Module):
    def __init__(
        self,
        width: int,
        heads: int,
        mlp_ratio: int,
        activation: nn.Module,
        dropout: float = 0.0,
        drop_path: float = 0.0,
    ) -> None:
        super().__init__()
        self.heads, self.dropout, self.drop_path = heads, dropout, drop_path
        self.attention_norm, self.mlp_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.project = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp = nn.Sequential(nn.Linear(width, mlp_ratio * width), activation, nn.Linear(mlp_ratio * width, width))

    def forward(self, x: Tensor, destinations: Tensor, alone: int | None = None, together: int = 1) -> Tensor:
        """(groups, N, width) in and out. Merging stays within a group; attention spans `together` of them."""
        normed = self.attention_norm(x)
        merge, unmerge = match(normed, destinations, alone)
        merged = merge(normed)
        attended = self.attend(merged.view(-1, together * merged.shape[1], merged.shape[2])).view(merged.shape)
        x = x + self._thin(unmerge(attended))
        return x + self._thin(self.mlp(self.mlp_norm(x).flatten(0, 1)).view(x.shape))

    def attend(self, x: Tensor) -> Tensor:
        query, key, value = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in self.qkv(x).chunk(3, -1))
        mixed = functional.scaled_dot_product_attention(query, key, value, dropout_p=self.dropout * self.training)
        return self.project.forward(mixed.transpose(1, 2).flatten(2))

    def _thin(self, branch: Tensor) -> Tensor:
        """Dropout, then drop path: the whole branch is skipped for some samples."""
        if not self.training or not (self.dropout or self.drop_path):
            return branch
        paths = functional.dropout(branch.new_ones(len(branch), 1, 1), self.drop_path)
        return functional.dropout(branch, self.dropout) * paths
