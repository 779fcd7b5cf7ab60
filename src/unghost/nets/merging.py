"""Token merging: attention runs on a few averaged tokens, and its result is copied back to all."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

Mapping = Callable[[Tensor], Tensor]


def match(tokens: Tensor, destinations: Tensor, alone: int | None = None) -> tuple[Mapping, Mapping]:
    """A (merge, unmerge) pair for (groups, N, width) tokens, from a `merge_plan`.

    Each source picks the destination with the highest cosine similarity and is averaged into it, except the
    `alone` sources that are least like theirs.
    """
    groups, count, width = tokens.shape
    kept = destinations.shape[0]
    merged = kept if alone is None else kept + alone
    with torch.no_grad():
        slots = torch.arange(merged, device=tokens.device).expand(groups, -1)
        # A source's own length does not change which destination it prefers, only how it ranks among sources.
        similarity = tokens @ functional.normalize(tokens.index_select(1, destinations), dim=-1).transpose(1, 2)
        slot = similarity.argmax(-1).scatter(1, destinations.expand(groups, -1), slots[:, :kept])
        if alone is not None:
            cosine = similarity.amax(-1).float() / tokens.norm(dim=-1).clamp_min(1e-6)
            apart = cosine.index_fill(1, destinations, 2).topk(alone, largest=False).indices
            slot = slot.scatter(1, apart, torch.arange(alone, device=tokens.device).expand(groups, -1) + kept)
        rows = (slot + torch.arange(groups, device=tokens.device)[:, None] * merged).flatten()

    def merge(x: Tensor) -> Tensor:
        if alone is None:  # Few slots: a matrix product is then several times faster than a scatter.
            members = (slot.int()[:, None] == slots.int()[..., None]).to(x.dtype)
            return members @ x / members.sum(-1, keepdim=True)
        sizes = torch.zeros_like(slots).scatter_add(1, slot, torch.ones_like(slot))[..., None]
        return x.new_zeros(groups, merged, width).scatter_add(1, slot[..., None].expand(-1, -1, width), x) / sizes

    def unmerge(x: Tensor) -> Tensor:
        return x.flatten(0, 1).index_select(0, rows).view(groups, count, width)

    return merge, unmerge
