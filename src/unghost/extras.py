"""Optional dependencies."""

from importlib.util import find_spec

from unghost.errors import MissingExtraError

MODULES = {
    "cuda": ("torch", "safetensors"),
    "train": ("torch", "safetensors", "onnx", "onnxscript", "accelerate", "tensorboard"),
    "e57": ("pye57",),
    "ros": ("rosbags", "mcap"),
    "cluster": ("distributed",),
}


def require_extra(extra: str) -> None:
    if missing := [module for module in MODULES[extra] if find_spec(module) is None]:
        raise MissingExtraError(f'this needs {", ".join(missing)}. Run: pip install "unghost[{extra}]"')
