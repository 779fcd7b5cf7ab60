import numpy as np
import torch
from torch import nn

from unghost.models import VoxelConfig
from unghost.nets.topm import ToPM
from unghost.runtime.voxel_model import majority_class, window_inputs
from unghost.waveform.sensor import GHOST_FWL


def test_has_the_papers_parameter_count():
    assert sum(parameter.numel() for parameter in ToPM(VoxelConfig()).parameters()) == 8_717_200


def test_the_papers_ratios_give_its_token_counts():
    patches, _, destinations, alone = window_inputs(
        np.zeros((200, 168, 300), np.uint8), (0, 0, 0), GHOST_FWL, VoxelConfig()
    )
    assert (patches.shape, len(destinations), len(alone)) == ((1, 4725, 640), 472, 426)


def plain_transformer(network, window, config):
    """The same weights in a strided convolution and PyTorch's own encoder layers."""
    kernel = network.embed.weight.view(config.width, 1, *config.patch)
    x = nn.functional.conv3d(window[None], kernel, network.embed.bias, config.patch).flatten(1).T + network.position
    for block in network.blocks:
        layer = nn.TransformerEncoderLayer(config.width, config.heads, activation="gelu", dropout=0, norm_first=True)
        layer.self_attn.in_proj_weight, layer.self_attn.in_proj_bias = block.qkv.weight, block.qkv.bias
        layer.self_attn.out_proj, layer.linear1, layer.linear2 = block.project, block.mlp[0], block.mlp[2]
        layer.norm1, layer.norm2 = block.attention_norm, block.mlp_norm
        x = layer(x)
    return network.decode(network.norm(x))


def test_ratios_of_zero_give_the_plain_transformer():
    torch.manual_seed(0)
    config = VoxelConfig(width=24, heads=3, depth=2, window=(16, 16, 100), prune_ratio=0, merge_ratio=0)
    network, window = ToPM(config).eval(), torch.poisson(torch.ones(config.window))
    inputs = [torch.from_numpy(array) for array in window_inputs(window.numpy(), (0, 0, 0), GHOST_FWL, config)]
    expected = plain_transformer(network, window, config)[inputs[1][0]]
    torch.testing.assert_close(network(*inputs)[0].flatten(1), expected, atol=1e-4, rtol=1e-4)


def test_no_class_above_a_half_is_undefined():
    probabilities = np.array([[0.6, 0.2, 0.1, 0.1], [0.1, 0.1, 0.2, 0.6], [0.1, 0.45, 0.05, 0.4]])
    assert majority_class(np.log(probabilities.T[None]), np, 0.5)[0].tolist() == [[0, 3, -1]]
