"""Messages that hold points: PointCloud2, and Livox's CustomMsg."""

import struct
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from rosbags.typesys import Stores, get_typestore

from unghost.compute import Array
from unghost.errors import InputError
from unghost.formats.bags.containers import Message
from unghost.formats.point_file import Edit
from unghost.formats.records import as_bytes, blanked, intensity_of, kept, with_marks, xyz_of

POINT_CLOUD = "sensor_msgs/PointCloud2"
TYPES = dict(enumerate(("i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"), 1))
AXES = ("x", "y", "z")
LIVOX_POINT = [
    ("offset_time", "<u4"),
    ("x", "<f4"),
    ("y", "<f4"),
    ("z", "<f4"),
    ("reflectivity", "u1"),
    ("tag", "u1"),
    ("line", "u1"),
]
CDR_PREAMBLE = 4


@cache
def typestore(encoding: str) -> Any:
    return get_typestore(Stores.ROS1_NOETIC if encoding == "ros1" else Stores.LATEST)


def deserialise(message: Message, kind: str) -> Any:
    store = typestore(message.encoding)
    return (store.deserialize_ros1 if message.encoding == "ros1" else store.deserialize_cdr)(message.data, kind)


def holds_points(message: Message) -> bool:
    livox = message.kind.startswith("livox") and message.kind.endswith("/CustomMsg")
    return message.encoding in ("ros1", "cdr") and (message.kind == POINT_CLOUD or livox)


class Sweep(ABC):
    frame: str
    stamp: tuple[int, int]
    records: Array
    holds_marks = True

    def __init__(self, message: Message) -> None:
        self.message = message

    @property
    def has_xyz(self) -> bool:
        return set(AXES) <= set(self.records.dtype.names or ())

    def xyz(self) -> Array:
        return xyz_of(self.records)

    def intensity(self) -> Array | None:
        return intensity_of({name: self.records[name] for name in self.records.dtype.names or ()})

    @abstractmethod
    def encode(self, edit: Edit) -> bytes: ...


class PointCloud2(Sweep):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.cloud = cloud = deserialise(message, "sensor_msgs/msg/PointCloud2")
        self.frame, self.stamp = cloud.header.frame_id, (cloud.header.stamp.sec, cloud.header.stamp.nanosec)
        self.order, row = ">" if cloud.is_bigendian else "<", cloud.width * cloud.point_step
        fields = {field.name: field for field in cloud.fields if field.datatype in TYPES and field.count <= 1}
        layout = {"names": list(fields), "formats": [self.order + TYPES[field.datatype] for field in fields.values()]}
        kind = np.dtype(
            layout | {"offsets": [field.offset for field in fields.values()], "itemsize": max(1, cloud.point_step)}
        )  # type: ignore[call-overload]
        # Some drivers leave row_step at zero, or at the size of one point.
        step = cloud.row_step if row < cloud.row_step and cloud.height * cloud.row_step <= len(cloud.data) else row
        if len(cloud.data) < cloud.height * step:
            raise InputError(f"a message on {message.topic} holds fewer points than it says.")
        self.records = (
            np.ascontiguousarray(cloud.data[: cloud.height * step].reshape(cloud.height, step)[:, :row])
            .ravel()
            .view(kind)
        )

    def encode(self, edit: Edit) -> bytes:
        cloud, store = self.cloud, typestore(self.message.encoding)
        # Marks start on a multiple of four bytes, and so does the next point, as readers that map the fields expect.
        new = dict(reversed(list(edit.marks.items())))
        records = with_marks(_padded(self.records) if new else self.records, new, self.order)
        records = _padded(records) if new else records
        grid = min(cloud.height, cloud.width) > 1 and edit.whole_grid
        records = blanked(records, edit.keep, AXES) if grid else kept(records, edit.keep)
        height, width = (cloud.height, cloud.width) if len(records) == len(self.records) else (1, len(records))
        codes, places = {code: number for number, code in TYPES.items()}, dict(records.dtype.fields or {})
        added = [
            store.types["sensor_msgs/msg/PointField"](name, places[name][1], codes[places[name][0].str[1:]], 1)
            for name in edit.marks
            if name not in (self.records.dtype.names or ())
        ]
        cloud = replace(
            cloud,
            height=height,
            width=width,
            fields=[*cloud.fields, *added],
            point_step=records.itemsize,
            row_step=width * records.itemsize,
            data=as_bytes(records).ravel(),
            is_dense=cloud.is_dense and (not grid or edit.keep.all() or not np.isnan(records["x"]).any()),
        )
        if self.message.encoding == "ros1":
            return bytes(store.serialize_ros1(cloud, cloud.__msgtype__))
        return bytes(store.serialize_cdr(cloud, cloud.__msgtype__, little_endian=bool(self.message.data[1] & 1)))


def _padded(records: Array) -> Array:
    fields, size = dict(records.dtype.fields or {}), -(-records.itemsize // 4) * 4
    padded = np.zeros(
        len(records),
        {
            "names": list(fields),
            "formats": [f[0] for f in fields.values()],
            "offsets": [f[1] for f in fields.values()],
            "itemsize": size,
        },
    )
    as_bytes(padded)[:, : records.itemsize] = as_bytes(records)
    return padded


class LivoxMessage(Sweep):
    """Read by offset, as a Python object for each point would cost more than cleaning does."""

    holds_marks = False

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        data, cdr = message.data, message.encoding == "cdr"
        if cdr and not data[1] & 1:
            raise InputError(f"the Livox messages on {message.topic} are big-endian.")
        seconds, nanoseconds, length = struct.unpack_from(
            "<iII", data, 4
        )  # after CDR's preamble, or ROS 1's sequence number
        self.frame, self.stamp = data[16 : 16 + length].rstrip(b"\0").decode(), (seconds, nanoseconds)
        timebase = 16 + length + (-(16 + length - CDR_PREAMBLE) % 8 if cdr else 0)
        self.count_at, self.start = timebase + 8, timebase + 20
        (count,), kind = struct.unpack_from("<I", data, self.start - 4), np.dtype(LIVOX_POINT, align=cdr)
        self.records = np.frombuffer(data + b"\0", kind, count, self.start)  # CDR does not pad the last point.

    def encode(self, edit: Edit) -> bytes:
        records, head = kept(self.records, edit.keep), bytearray(self.message.data[: self.start])
        for offset in self.count_at, self.start - 4:
            struct.pack_into("<I", head, offset, len(records))
        return (
            bytes(head)
            + as_bytes(records).tobytes()[: len(records) * records.itemsize - (self.message.encoding == "cdr")]
        )


def read_sweep(message: Message) -> Sweep:
    return PointCloud2(message) if message.kind == POINT_CLOUD else LivoxMessage(message)
