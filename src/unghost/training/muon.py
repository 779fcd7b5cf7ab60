"""The Muon optimiser in float32. PyTorch's own works in bfloat16, which takes most of a step on a CPU that lacks it."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
QUINTIC, ITERATIONS = (3.4445, -4.775, 2.0315), 5
ADAMW_RMS = 0.2  # Updates are scaled to this, so that one learning rate serves both optimisers.


def orthogonalised(matrix: Tensor) -> Tensor:
    """With its singular values brought near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    x, (a, b, c) = torch.div(matrix, matrix.norm().clamp_min(1e-7)), QUINTIC
    for _ in range(ITERATIONS):
        gram = x @ x.T
        x = torch.addmm(x, b * gram + c * gram @ gram, x, beta=a)
    return x


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[nn.Parameter], rate: float, decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "weight_decay": decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            if matrix.grad is not None:
                mean = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
                update = orthogonalised(matrix.grad.lerp(mean.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(update, alpha=group["lr"] * ADAMW_RMS * max(matrix.shape) ** 0.5)
