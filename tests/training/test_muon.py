import pytest
import torch

from unghost.training.muon import Muon


@pytest.mark.parametrize("shape", [(8, 24), (24, 8)])
def test_it_goes_on_from_the_state_of_pytorchs_own_with_the_same_steps(shape):
    torch.manual_seed(0)
    theirs = torch.nn.Parameter(torch.randn(shape))
    reference = torch.optim.Muon([theirs], 0.1, 0.05, adjust_lr_fn="match_rms_adamw")
    theirs.grad = torch.randn(shape)
    reference.step()

    ours, start = torch.nn.Parameter(theirs.detach().clone()), theirs.detach().clone()
    optimiser = Muon([ours], 0.1, 0.05)
    optimiser.state[ours] = {name: value.clone() for name, value in reference.state[theirs].items()}
    for _ in range(4):
        ours.grad = theirs.grad = torch.randn(shape)
        optimiser.step()
        reference.step()
    assert (ours - theirs).norm() < 0.03 * (theirs - start).norm()
