"""Where a bag's static transforms put its scanners."""

import re

import numpy as np
from rosbags.typesys import get_types_from_msg

from unghost.compute import Array
from unghost.formats.bags.containers import Message
from unghost.formats.bags.sweeps import deserialise, typestore
from unghost.formats.poses import rotation_of

TRANSFORMS = "tf2_msgs/msg/TFMessage"
OPTICAL = re.compile("lidar|laser|velodyne|livox|hesai|pandar|ouster|os_sensor|rslidar|robosense", re.IGNORECASE)


class Frames:
    def __init__(self) -> None:
        self._parents: dict[str, tuple[str, Array]] = {}

    def note(self, message: Message) -> None:
        if message.topic.rpartition("/")[2] != "tf_static" or message.encoding not in ("ros1", "cdr"):
            return
        if TRANSFORMS not in (store := typestore(message.encoding)).types:
            store.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", TRANSFORMS))
        for link in deserialise(message, TRANSFORMS).transforms:
            turn, shift, pose = link.transform.rotation, link.transform.translation, np.eye(4)
            pose[:3, :3], pose[:3, 3] = rotation_of(turn.w, turn.x, turn.y, turn.z), (shift.x, shift.y, shift.z)
            self._parents[link.child_frame_id.lstrip("/")] = link.header.frame_id.lstrip("/"), pose

    def scanner_in(self, frame: str, topic: str) -> Array | None:
        """The scanner's position in a cloud's frame, if that is not a scanner's own and one plainly belongs to it."""
        frame = frame.lstrip("/")
        root, pose = self._rooted(frame)
        scanners = [name for name in self._parents if OPTICAL.search(name) and self._rooted(name)[0] == root]
        if OPTICAL.search(frame) or not scanners:
            return None
        words = set(re.split("[/_]", topic.lower()))
        shared = {name: len(words & set(re.split("[/_]", name.lower()))) for name in scanners}
        places = np.array(
            [
                np.linalg.solve(pose, self._rooted(name)[1][:, 3])[:3]
                for name in scanners
                if shared[name] == max(shared.values())
            ]
        )
        return places[-1] if np.ptp(places, axis=0).max() < 0.2 else None

    def _rooted(self, frame: str) -> tuple[str, Array]:
        pose = np.eye(4)
        for _ in self._parents:  # A loop of transforms ends too.
            if frame in self._parents:
                frame, step = self._parents[frame]
                pose = step @ pose
        return frame, pose
