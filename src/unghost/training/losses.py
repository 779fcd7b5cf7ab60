"""The training objective."""

from torch import Tensor


def focal_loss(logits: Tensor, classes: Tensor, weights: Tensor, gamma: float) -> Tensor:
    """The mean of -weight * (1 - p) ** gamma * log p. Undefined labels are left out.

    Logits are (N, 4) for (N,) classes, or (..., 4, voxels) for (..., voxels).
    """
    axis = 1 if classes.ndim == 1 else -2
    known, classes = classes >= 0, classes.long().clamp_min(0)
    log_p = logits.float().log_softmax(axis).gather(axis, classes.unsqueeze(axis)).squeeze(axis)
    losses = -weights[classes] * (1 - log_p.exp()).clamp_min(1e-12) ** gamma * log_p
    return (losses * known).sum() / known.sum().clamp_min(1)


def tally_classes(logits: Tensor, classes: Tensor) -> Tensor:
    """(4, 4) counts of (true class, likeliest class), for the shapes that `focal_loss` takes."""
    cells = classes.long() * 4 + logits.argmax(1 if classes.ndim == 1 else -2)
    return cells[classes >= 0].bincount(minlength=16).view(4, 4)
