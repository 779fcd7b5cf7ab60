"""Networks from and to a model folder."""

from pathlib import Path
from pkgutil import resolve_name

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from unghost.errors import InputError, about
from unghost.formats.atomic import whole_files
from unghost.formats.settings_file import write_settings
from unghost.models import CONFIG_FILE, NETWORKS, WEIGHTS_FILE, ModelConfig


def build_network(config: ModelConfig) -> nn.Module:
    network: nn.Module = resolve_name(f"unghost.nets.{NETWORKS[config.network].module}")(config)
    return network


def load_network(folder: Path, config: ModelConfig) -> nn.Module:
    network = build_network(config)
    with about(folder / WEIGHTS_FILE):
        try:
            network.load_state_dict(load_file(folder / WEIGHTS_FILE))
        except SafetensorError as error:
            raise InputError(f"these are not safetensors weights: {error}.") from error
        except RuntimeError as error:
            raise InputError(f"these weights do not fit the network that {CONFIG_FILE} describes.") from error
    return network.eval()


def save_network(folder: Path, config: ModelConfig, network: nn.Module) -> None:
    with whole_files(folder / WEIGHTS_FILE) as (draft,):
        draft.write_bytes(save(network.state_dict()))
    write_settings(folder / CONFIG_FILE, config)
