"""Where training runs: one process, or one of several that `accelerate launch` or `torchrun` started."""

from datetime import timedelta

from accelerate import Accelerator, DistributedDataParallelKwargs, InitProcessGroupKwargs
from accelerate.state import AcceleratorState

from unghost.runtime.engines import check_device, torch_device

PATIENCE = timedelta(days=1)  # The others wait while the first process fills the cache.


def open_devices(device: str, precision: str) -> tuple[Accelerator, str]:
    """The accelerator, and this process's device."""
    check_device(device)
    AcceleratorState._reset_state(reset_partial_state=True)  # or it would hold this process to its first run's settings
    accelerator = Accelerator(
        device_placement=False,
        cpu=torch_device(device) == "cpu",
        mixed_precision="bf16" if precision == "bf16" else "no",
        kwargs_handlers=[
            DistributedDataParallelKwargs(find_unused_parameters=True),
            InitProcessGroupKwargs(timeout=PATIENCE),
        ],
    )
    shared = accelerator.num_processes > 1 and accelerator.device.type != "cpu"
    return accelerator, str(accelerator.device) if shared else torch_device(device)
