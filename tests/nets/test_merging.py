import pytest
import torch
from torch.nn import functional

from unghost.nets.merging import match
from unghost.waveform.merge_plan import merge_plan


def plain_merge_and_unmerge(tokens, destinations, merged):
    sources = [i for i in range(len(tokens)) if i not in destinations]
    best = {s: max((functional.cosine_similarity(tokens[s], tokens[d], 0), d) for d in destinations) for s in sources}
    chosen, result = sorted(sources, key=lambda s: -best[s][0])[:merged], tokens.clone()
    for d in destinations:
        members = [d, *(s for s in chosen if best[s][1] == d)]
        result[members] = tokens[members].mean(0)
    return result


@pytest.mark.parametrize("ratio", [0, 0.5, 0.9, 1])
@pytest.mark.parametrize("seed", range(3))
def test_equals_plain_twin(ratio, seed):
    tokens = torch.randn(3, 50, 8, generator=torch.Generator().manual_seed(seed))
    destinations, alone = merge_plan(50, 0.1, ratio)
    merge, unmerge = match(tokens, torch.from_numpy(destinations), alone or None)
    assert merge(tokens).shape == (3, 50 - int(45 * ratio), 8)
    for found, group in zip(unmerge(merge(tokens)), tokens, strict=True):
        torch.testing.assert_close(found, plain_merge_and_unmerge(group, [0, 10, 20, 30, 40], int(45 * ratio)))
