"""Clean a cloud that Open3D holds, with all its attributes: python examples/with_open3d.py scan.pcd clean.pcd"""

import sys

import open3d as o3d

import unghost

source, output = sys.argv[1:]
cloud = o3d.t.io.read_point_cloud(source)
intensity = cloud.point.intensity.numpy().ravel() if "intensity" in cloud.point else None

# Clean before any downsampling or registration: the scanner's rays are the evidence.
points = unghost.Cleaner().label_points(cloud.point.positions.numpy(), intensity=intensity)

o3d.t.io.write_point_cloud(output, cloud.select_by_mask(o3d.core.Tensor(~points.is_ghost)))
print(f"{points.is_ghost.sum():,} ghosts in {len(points):,} points")
