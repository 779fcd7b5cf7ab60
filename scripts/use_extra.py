"""Do the job of one extra, in a folder where `unghost demo` has run. For check_packaging.py."""

import sys
from pathlib import Path

import unghost
from unghost.cli import app
from unghost.extras import require_extra

SCAN = "unghost-demo/scan.pcd"


def command(line):
    if app(line.split(), standalone_mode=False):
        sys.exit(f"unghost {line} failed")


def cuda():
    command(f"clean {SCAN} -o torch.ply --device torch")


def train():
    Path("short.toml").write_text('base = "panecheck"\nscenes = 2\nepochs = 1\n')
    command("train short.toml -o short")
    command(f"clean {SCAN} -o trained.ply --model short")


def e57():
    from pye57 import E57

    with E57("scan.e57", mode="w") as file:
        file.write_scan_raw({f"cartesian{axis}": unghost.read(SCAN).xyz[:, k].copy() for k, axis in enumerate("XYZ")})
    command("clean scan.e57 -o clean.e57")


def ros():
    from rosbags.rosbag2 import StoragePlugin, Writer
    from rosbags.typesys import Stores, get_typestore

    store, xyz = get_typestore(Stores.LATEST), unghost.read(SCAN).xyz.astype("<f4", order="C")
    kind, make = "sensor_msgs/msg/PointCloud2", store.types
    header = make["std_msgs/msg/Header"](make["builtin_interfaces/msg/Time"](1, 0), "lidar")
    fields = [make["sensor_msgs/msg/PointField"](axis, 4 * k, 7, 1) for k, axis in enumerate("xyz")]
    cloud = make[kind](header, 1, len(xyz), fields, False, 12, xyz.nbytes, xyz.view("u1").ravel(), True)
    with Writer("drive", version=9, storage_plugin=StoragePlugin.MCAP) as writer:
        writer.write(writer.add_connection("/points", kind, typestore=store), 1, store.serialize_cdr(cloud, kind))
    command("clean drive -o clean-drive")


def cluster():
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as workers:
        command(f"clean {SCAN} -o far.ply --scheduler {workers.scheduler_address}")


if __name__ == "__main__":
    require_extra(sys.argv[1])
    {job.__name__: job for job in (cuda, train, e57, ros, cluster)}[sys.argv[1]]()
