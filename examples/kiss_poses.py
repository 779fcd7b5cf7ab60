"""KISS-ICP's pose for each sweep in a file. odometry.py runs this in a Python that kiss-icp has a build for."""

import sys

import numpy as np
from kiss_icp.config import KISSConfig
from kiss_icp.kiss_icp import KissICP

sweeps, poses, max_range_m = np.load(sys.argv[1]), [], float(sys.argv[2])
config = KISSConfig(
    data={"max_range": max_range_m, "deskew": False},
    mapping={"voxel_size": max_range_m / 100},
    registration={"max_num_threads": 1},  # so that sums keep their order, and a rerun its result
)
odometry = KissICP(config)
for xyz in sweeps.values():
    odometry.register_frame(xyz.astype(np.float64), timestamps=np.empty(0))
    poses.append(odometry.last_pose.tolist())
print(poses)
