"""Token merging: attention runs on a few averaged tokens, and its result is copied back to all."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

Mapping = Callable[[Tensor], Tensor]
BLOCK = 32


def match(tokens: Tensor, destinations: Tensor, alone: int | None = None) -> tuple[Mapping, Mapping]:
    """A (merge, unmerge) pair for (groups, N, width) tokens, from a `merge_plan`.

    Each source picks the destination with the highest cosine similarity and is averaged into it, except the
    `alone` sources that are least like theirs.
    """
    groups, kept = tokens.shape[0], destinations.shape[0]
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

    def merge(x: Tensor) -> Tensor:
        if alone is None:  # Few slots: a matrix product is then several times faster than a scatter.
            members = (slot.int()[:, None] == slots.int()[..., None]).to(x.dtype)
            return members @ x / members.sum(-1, keepdim=True)
        return _means(x, slot, torch.zeros_like(slots).scatter_add(1, slot, torch.ones_like(slot)))

    def unmerge(x: Tensor) -> Tensor:
        return _take(x, slot)

    return merge, unmerge


def _take(x: Tensor, rows: Tensor) -> Tensor:
    """(groups, M, width): those (groups, M) rows of each group."""
    flat = rows + torch.arange(x.shape[0], device=x.device)[:, None] * x.shape[1]
    return x.flatten(0, 1).index_select(0, flat.flatten()).view(*rows.shape, x.shape[2])


def _means(x: Tensor, slot: Tensor, sizes: Tensor) -> Tensor:
    """Of each slot's tokens, from running sums. ONNX Runtime's scatters are slow, or else wrong on several threads.

    The sums start afresh in each block, which keeps them precise and lets a GPU run them side by side.
    """
    groups, count, width = x.shape
    blocks, last = (count + BLOCK - 1) // BLOCK, sizes.cumsum(1) - 1
    order = (slot * count + torch.arange(count, device=x.device)).argsort(1)
    padded = order.index_select(1, torch.arange(blocks * BLOCK, device=x.device).clamp_max(count - 1))
    running = _take(x.float(), padded).view(-1, BLOCK, width).cumsum(1)
    totals = running[:, -1].view(groups, -1, width).double()
    up_to = _take(running.view(groups, -1, width), last) + _take(totals.cumsum(1) - totals, last // BLOCK)
    return (up_to - functional.pad(up_to, (0, 0, 1, 0))[:, :-1]).to(x.dtype) / sizes[..., None]
