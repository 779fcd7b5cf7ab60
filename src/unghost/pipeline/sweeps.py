"""A bag's messages in order, with the sweeps of one instant from one scanner brought together."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.bags.containers import Message, messages
from unghost.formats.bags.frames import Frames
from unghost.formats.bags.sweeps import Sweep, holds_points, read_sweep
from unghost.pipeline.stations import Placing
from unghost.scan.viewpoint import Viewpoint, find_viewpoint

SWEEPS_AHEAD, MESSAGES_AHEAD, BYTES_AHEAD = 8, 5000, 1 << 28
SWEEPS_FOR_FRAMES = 20  # Static transforms are latched, so they come at the start, if not always first.
NOTHING_TO_CLEAN = (
    "Record PointCloud2 or Livox CustomMsg: replay raw packets through their driver. 2D scans cannot be cleaned."
)


@dataclass
class _Slot:
    message: Message
    sweep: Sweep | None
    data: bytes | None


def static_frames(bag: Path) -> Frames:
    """Refuses a bag with nothing to clean, before anything is written."""
    frames, topics, sweeps = Frames(), Counter[str](), 0
    for message in messages(bag):
        frames.note(message)
        topics[f"{message.topic} ({message.kind})"] += 1
        if (sweeps := sweeps + holds_points(message)) == SWEEPS_FOR_FRAMES:
            break
    if not sweeps:
        raise InputError(f"it has nothing to clean. Its topics: {', '.join(topics) or 'none'}. {NOTHING_TO_CLEAN}")
    return frames


def locate(sweep: Sweep, xyz: Array, frames: Frames, placing: Placing) -> Viewpoint:
    if placing.origin is not None:
        return Viewpoint(placing.origin, "given")
    return find_viewpoint(xyz, placing.metres_in(), frames.scanner_in(sweep.frame, sweep.message.topic))


def in_groups(stream: Iterator[Message], clean: Callable[[Sequence[Sweep]], Sequence[bytes]]) -> Iterator[bytes]:
    """Each message's bytes, in order. `clean` gets sweeps of one frame, stamp and namespace, on different topics."""
    slots, waiting, size = deque[_Slot](), 0, 0

    def finish() -> bytes:
        nonlocal waiting, size
        first = slots.popleft()
        if first.data is None:
            partners = {
                slot.message.topic: slot
                for slot in reversed(slots)
                if slot.data is None and _instant(slot) == _instant(first)
            }
            group = [first, *(slot for topic, slot in partners.items() if topic != first.message.topic)]
            for slot, data in zip(group, clean([slot.sweep for slot in group if slot.sweep]), strict=True):
                slot.data, waiting = data, waiting - 1
        size -= len(first.message.data)
        assert first.data is not None
        return first.data

    for message in stream:
        sweep = read_sweep(message) if holds_points(message) else None
        sweep = sweep if sweep and sweep.has_xyz else None
        slots.append(_Slot(message, sweep, None if sweep else message.data))
        waiting, size = waiting + bool(sweep), size + len(message.data)
        while slots and (
            slots[0].data is not None or waiting > SWEEPS_AHEAD or len(slots) > MESSAGES_AHEAD or size > BYTES_AHEAD
        ):
            yield finish()
    while slots:
        yield finish()


def _instant(slot: _Slot) -> object:
    return slot.sweep and (slot.sweep.frame, slot.sweep.stamp, slot.message.topic.rpartition("/")[0])


def joined(sweeps: Sequence[Sweep]) -> tuple[list[Array], Array | None]:
    intensities = [found for sweep in sweeps if (found := sweep.intensity()) is not None]
    return [sweep.xyz() for sweep in sweeps], np.concatenate(intensities) if len(intensities) == len(sweeps) else None
