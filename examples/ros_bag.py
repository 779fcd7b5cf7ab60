"""Label a bag's sweeps one by one, as a node would: python examples/ros_bag.py drive.mcap /points

Needs the `ros` extra. To write a cleaned bag, use `unghost clean`, which also reads MCAP files of ROS 1 messages.
"""

import sys
from pathlib import Path

import numpy as np
from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_typestore

import unghost

DATATYPES = dict(enumerate(("i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"), 1))


def label_cloud(cleaner, cloud):
    """For a PointCloud2 in its scanner's frame, from rosbags, rclpy or rospy."""

    def field(name):
        found = next((field for field in cloud.fields if field.name == name), None)
        if found is None:
            return None
        kind = (">" if cloud.is_bigendian else "<") + DATATYPES[found.datatype]
        shape, strides = (cloud.height, cloud.width), (cloud.row_step, cloud.point_step)
        return np.ndarray(shape, kind, cloud.data, found.offset, strides).ravel()

    xyz = np.column_stack([field(axis) for axis in "xyz"]) if len(cloud.data) else np.empty((0, 3))
    return cleaner.label_points(xyz, intensity=field("intensity") if len(xyz) else None, origin=(0, 0, 0))


bag, topic = sys.argv[1:]
cleaner = unghost.Cleaner()
with AnyReader([Path(bag)], default_typestore=get_typestore(Stores.LATEST)) as reader:
    connections = [connection for connection in reader.connections if connection.topic == topic]
    if not connections:
        sys.exit(f"{bag} has no topic {topic}. It has {', '.join(reader.topics)}.")
    for connection, nanoseconds, data in reader.messages(connections):
        points = label_cloud(cleaner, reader.deserialize(data, connection.msgtype))
        print(f"{nanoseconds / 1e9:.3f} s: {points.is_ghost.sum():,} ghosts in {len(points):,} points")
