import csv

import numpy as np
import pytest
from rosbags import rosbag1, rosbag2
from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from scan_samples import room

from unghost import InputError, OutputError
from unghost.pipeline.info import describe
from unghost.pipeline.stations import Placing

POINT = np.dtype(
    {
        "names": ["x", "y", "z", "ring", "t"],
        "formats": ["f4", "f4", "f4", "u1", "f8"],
        "offsets": [0, 4, 8, 13, 16],
        "itemsize": 27,
    }
)
LIVOX = {
    "livox_ros_driver2/msg/CustomPoint": "uint32 offset_time\nfloat32 x\nfloat32 y\nfloat32 z\n"
    "uint8 reflectivity\nuint8 tag\nuint8 line",
    "livox_ros_driver2/msg/CustomMsg": "std_msgs/Header header\nuint64 timebase\nuint32 point_num\n"
    "uint8 lidar_id\nuint8[3] rsvd\nCustomPoint[] points",
}
XYZ, _, _ = room(step_deg=1.2)


class Recorder:
    def __init__(self, path):
        self.path, self.old = path, path.suffix == ".bag"
        self.store, self.queue = get_typestore(Stores.ROS1_NOETIC if self.old else Stores.LATEST), []
        for name, text in LIVOX.items() | (
            {("tf2_msgs/msg/TFMessage", "geometry_msgs/TransformStamped[] transforms")} if self.old else set()
        ):
            self.store.register(get_types_from_msg(text, name))

    def make(self, kind, *values):
        return self.store.types[kind.replace("/", "/msg/")](*values)

    def header(self, frame, second):
        return self.make("std_msgs/Header", *[5] * self.old, self.make("builtin_interfaces/Time", second, 7), frame)

    def cloud(self, topic, xyz, second=1, height=1, frame="lidar"):
        data = np.full(len(xyz) * POINT.itemsize, 0xAB, np.uint8)
        records = data.view(POINT)
        (records["x"], records["y"], records["z"]), records["t"] = xyz.T, np.arange(len(xyz))
        fields = [
            self.make("sensor_msgs/PointField", name, POINT.fields[name][1], code, 1)
            for name, code in zip(POINT.names, (7, 7, 7, 2, 8), strict=True)
        ]
        width = len(xyz) // height
        self.queue.append(
            (
                topic,
                self.make(
                    "sensor_msgs/PointCloud2",
                    self.header(frame, second),
                    height,
                    width,
                    fields,
                    False,
                    27,
                    27 * width,
                    data,
                    True,
                ),
            )
        )

    def livox(self, xyz):
        points = [
            self.make("livox_ros_driver2/CustomPoint", k, *point, 9, 1, 2) for k, point in enumerate(xyz.tolist())
        ]
        self.queue.append(
            (
                "/livox/lidar",
                self.make(
                    "livox_ros_driver2/CustomMsg",
                    self.header("livox_frame", 1),
                    99,
                    len(xyz),
                    3,
                    np.zeros(3, np.uint8),
                    points,
                ),
            )
        )

    def note(self, text):
        self.queue.append(("/notes", self.make("std_msgs/String", text)))

    def save(self):
        plugin = rosbag2.StoragePlugin.MCAP if "mcap" in self.path.name else rosbag2.StoragePlugin.SQLITE3
        with (
            rosbag1.Writer(self.path)
            if self.old
            else rosbag2.Writer(self.path, version=9, storage_plugin=plugin) as writer
        ):
            connections = {}
            for time, (topic, message) in enumerate(self.queue, 1000):
                if topic not in connections:
                    connections[topic] = writer.add_connection(topic, message.__msgtype__, typestore=self.store)
                serialise = self.store.serialize_ros1 if self.old else self.store.serialize_cdr
                writer.write(connections[topic], time, serialise(message, message.__msgtype__))
        return self.path


def play(path):
    with AnyReader([path]) as reader:
        return [(c.topic, time, reader.deserialize(data, c.msgtype)) for c, time, data in reader.messages()]


@pytest.fixture(params=["in.bag", "in_sqlite", "in_mcap"])
def bag(request, tmp_path):
    return Recorder(tmp_path / request.param)


@pytest.fixture(scope="module")
def ghosts(cleaner):
    found = cleaner.label_points(XYZ).is_ghost
    assert found.sum() > 500
    return found


def clean(cleaner, bag, **options):
    output = bag.path.with_name(bag.path.name.replace("in", "out"))
    return cleaner.clean_file(bag.save(), output, **options), play(output)


def test_ghosts_go_and_every_other_byte_stays(cleaner, bag, ghosts):
    bag.note("before")
    bag.cloud("/points", XYZ)
    bag.cloud("/points", np.zeros((0, 3)), second=2)
    bag.note("after")
    summary, after = clean(cleaner, bag)
    before = play(bag.path)
    assert [entry[:2] for entry in after] == [entry[:2] for entry in before]
    assert repr((after[0], after[3], after[1][2].header)) == repr((before[0], before[3], before[1][2].header))
    np.testing.assert_array_equal(after[1][2].data.reshape(-1, 27), before[1][2].data.reshape(-1, 27)[~ghosts])
    assert (after[1][2].width, after[1][2].row_step, summary.ghosts) == (
        (~ghosts).sum(),
        27 * (~ghosts).sum(),
        ghosts.sum(),
    )
    assert describe(bag.path, Placing())["points"] == len(XYZ)


def test_a_grid_is_blanked_and_no_longer_dense(cleaner, bag):
    xyz = XYZ[: len(XYZ) // 8 * 8]
    bag.cloud("/points", xyz, height=8)
    _, [(_, _, cloud)] = clean(cleaner, bag)
    assert (cloud.height, cloud.is_dense) == (8, False)
    np.testing.assert_array_equal(np.isnan(cloud.data.view(POINT)["x"]), cleaner.label_points(xyz).is_ghost)


def test_two_returns_on_two_topics_are_labelled_as_one_sweep(cleaner, bag, ghosts):
    second = np.append(False, np.linalg.norm(np.cross(XYZ[1:], XYZ[:-1]), axis=1) < 1e-3)
    bag.cloud("/ouster/points", XYZ[~second])
    bag.note("between")
    bag.cloud("/ouster/points2", XYZ[second])
    _, after = clean(cleaner, bag, mark=True)
    for (_, _, cloud), rows in (after[0], ~second), (after[2], second):
        offset = next(field.offset for field in cloud.fields if field.name == "is_ghost")
        np.testing.assert_array_equal(cloud.data[offset :: cloud.point_step], ghosts[rows])


def test_livox_messages(cleaner, bag):
    bag.livox(XYZ)
    ghosts = cleaner.label_points(XYZ).is_ghost
    _, [(_, _, message)] = clean(cleaner, bag)
    assert [point.offset_time for point in message.points] == np.flatnonzero(~ghosts).tolist()
    assert (message.point_num, message.timebase, message.lidar_id, message.points[-1].line) == (
        (~ghosts).sum(),
        99,
        3,
        2,
    )
    output = bag.path.with_name("marked" + bag.path.suffix)
    cleaner.clean_file(bag.path, output, mark=True)
    rows = csv.DictReader(output.with_name(output.name + ".ghosts.csv").read_text().splitlines())
    assert [int(row["point"]) for row in rows] == np.flatnonzero(ghosts).tolist()


def test_static_transforms_place_the_scanner(cleaner, bag):
    shift, turn = (
        bag.make("geometry_msgs/Vector3", 1.0, 0.0, 1.5),
        bag.make("geometry_msgs/Quaternion", 0.0, 0.0, 0.0, 1.0),
    )
    link = bag.make(
        "geometry_msgs/TransformStamped",
        bag.header("base_link", 0),
        "top_lidar",
        bag.make("geometry_msgs/Transform", shift, turn),
    )
    bag.cloud("/points", np.random.default_rng(0).permutation(XYZ) + np.array([1, 0, 1.5]), frame="base_link")
    bag.queue.append(("/tf_static", bag.make("tf2_msgs/TFMessage", [link])))
    assert clean(cleaner, bag)[0].stations[0]["origin"] == [1, 0, 1.5]


def test_a_bag_with_nothing_to_clean_names_its_topics_and_writes_nothing(cleaner, bag, tmp_path):
    bag.note("only words")
    with pytest.raises(InputError, match=r"/notes \(std_msgs/String\).*driver"):
        clean(cleaner, bag)
    assert list(tmp_path.iterdir()) == [bag.path]


def test_a_cut_bag_is_named_and_leaves_no_output(cleaner, bag, tmp_path):
    for second in range(3):
        bag.cloud("/points", XYZ, second)
    stored = bag.save() if bag.old else max(bag.save().iterdir(), key=lambda path: path.stat().st_size)
    stored.write_bytes(stored.read_bytes()[: stored.stat().st_size // 2])
    with pytest.raises(InputError, match=bag.path.name):
        cleaner.clean_file(bag.path, tmp_path / ("out" + bag.path.suffix))
    assert list(tmp_path.iterdir()) == [bag.path]


def test_a_folder_of_other_files_is_not_replaced(cleaner, tmp_path):
    bag = Recorder(tmp_path / "in")
    bag.cloud("/points", XYZ)
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "thesis.tex").write_text("mine")
    with pytest.raises(OutputError, match="other files"):
        clean(cleaner, bag)
    assert (tmp_path / "out" / "thesis.tex").read_text() == "mine"
