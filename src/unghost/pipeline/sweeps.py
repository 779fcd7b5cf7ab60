"""A bag's messages in order, with the sweeps of one instant from one scanner brought together."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

import numpy as np

from unghost.compute import MOST_AHEAD, Array, Workers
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
    grouped: bool = False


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


def in_groups[Result](
    stream: Iterator[Message],
    label: Callable[[Sequence[Sweep]], Result],
    encode: Callable[[Sequence[Sweep], Result], Sequence[bytes]],
    workers: Workers,
) -> Iterator[bytes]:
    """Each message's bytes, in order. A group is the sweeps of one frame, stamp and namespace, on different topics.

    A few groups are labelled at once. They are encoded in order, on the caller's thread.
    """

    def job(run: list[_Slot], group: list[_Slot]) -> Callable[[], list[_Slot]]:
        sweeps = [slot.sweep for slot in group if slot.sweep]
        labels = [label(sweeps)] if group else []

        def finish() -> list[_Slot]:
            for slot, data in zip(group, encode(sweeps, *labels) if group else (), strict=True):
                slot.data = data
            return run

        return finish

    for finish in workers.stream(partial(job, *step) for step in _runs(_grouped(stream))):
        yield from (cast(bytes, slot.data) for slot in finish())


def groups_of(stream: Iterator[Message]) -> Iterator[list[Sweep]]:
    """The groups that `in_groups` labels."""
    return ([slot.sweep for slot in group if slot.sweep] for _, group in _grouped(stream) if group)


def _grouped(stream: Iterator[Message]) -> Iterator[tuple[_Slot, list[_Slot]]]:
    """Each message in order, with the group that it is the first of, if any."""
    slots, waiting, size = deque[_Slot](), 0, 0

    def release() -> tuple[_Slot, list[_Slot]]:
        nonlocal waiting, size
        first, group = slots.popleft(), []
        if first.sweep and not first.grouped:
            partners = {
                slot.message.topic: slot
                for slot in reversed(slots)
                if not slot.grouped and _instant(slot) == _instant(first)
            }
            group = [first, *(slot for topic, slot in partners.items() if topic != first.message.topic)]
        for slot in group:
            slot.grouped = True
        waiting, size = waiting - len(group), size - len(first.message.data)
        return first, group

    for message in stream:
        sweep = read_sweep(message) if holds_points(message) else None
        sweep = sweep if sweep and sweep.has_xyz else None
        slots.append(_Slot(message, sweep, None if sweep else message.data))
        waiting, size = waiting + bool(sweep), size + len(message.data)
        while slots and (
            not slots[0].sweep
            or slots[0].grouped
            or waiting > SWEEPS_AHEAD
            or len(slots) > MESSAGES_AHEAD
            or size > BYTES_AHEAD
        ):
            yield release()
    while slots:
        yield release()


def _runs(slots: Iterator[tuple[_Slot, list[_Slot]]]) -> Iterator[tuple[list[_Slot], list[_Slot]]]:
    """Each group with the messages up to its first, so that those between two sweeps do not hold up the second."""
    run, size = list[_Slot](), 0
    for slot, group in slots:
        run.append(slot)
        size += len(slot.message.data)
        if group or len(run) > MESSAGES_AHEAD or size > BYTES_AHEAD / MOST_AHEAD:
            yield run, group
            run, size = [], 0
    yield run, []


def _instant(slot: _Slot) -> object:
    return slot.sweep and (slot.sweep.frame, slot.sweep.stamp, slot.message.topic.rpartition("/")[0])


def joined(sweeps: Sequence[Sweep]) -> tuple[list[Array], Array | None]:
    intensities = [found for sweep in sweeps if (found := sweep.intensity()) is not None]
    return [sweep.xyz() for sweep in sweeps], np.concatenate(intensities) if len(intensities) == len(sweeps) else None
