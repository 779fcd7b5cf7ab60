"""Simulated inputs of the sizes that users have."""

from functools import cache, partial
from itertools import count, islice

import numpy as np
import torch
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from unghost.bench.works import simulated_sweeps
from unghost.models import VoxelConfig
from unghost.nets.store import build_network, save_network
from unghost.simulate.scans import simulate_scan
from unghost.training.run import export_model


@cache
def sweeps(number=24):
    return list(islice(simulated_sweeps(), number))


def in_foliage(xyz, intensity, seed=0):
    """Half the rays end on leaves before their surface: no normals, and an edge at every cell."""
    rng = np.random.default_rng(seed)
    shares = np.where(rng.random(len(xyz)) < 0.5, rng.uniform(0.3, 1, len(xyz)), 1)
    return (xyz * shares[:, None]).astype(np.float32), intensity


def station(points, family="room"):
    draw = partial(simulate_scan, (0, 601, 0), scanner="terrestrial", family=family, reflector="glass")
    scan, _ = draw(step_deg=0.4 * np.sqrt(len(draw(step_deg=0.4)[0].xyz) / points))
    return scan.xyz.astype(np.float64), scan.intensity


def untrained_topm(folder):
    """At the paper's size. Its time does not depend on its weights."""
    torch.manual_seed(0)
    save_network(folder, VoxelConfig(), build_network(VoxelConfig()))
    export_model(folder, None)
    return folder


def write_bag(path, clouds):
    store, kind = get_typestore(Stores.LATEST), "sensor_msgs/msg/PointCloud2"
    types = {name.rpartition("/")[2]: made for name, made in store.types.items()}
    fields = [types["PointField"](name, 4 * k, 7, 1) for k, name in enumerate(("x", "y", "z", "intensity"))]
    with Writer(path, version=9, storage_plugin=StoragePlugin.MCAP) as writer:
        connection = writer.add_connection("/points", kind, typestore=store)
        for second, cloud in zip(count(), clouds):
            data = np.column_stack(cloud).astype("<f4").view(np.uint8).ravel()
            header = types["Header"](types["Time"](second, 0), "lidar")
            message = types["PointCloud2"](header, 1, len(data) // 16, fields, False, 16, len(data), data, True)
            writer.write(connection, second * 10**9, store.serialize_cdr(message, kind))
    return path
