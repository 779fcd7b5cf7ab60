"""Binary PCD."""

from io import BytesIO

from pypcd4 import PointCloud

from unghost.compute import Array


def encode(records: Array) -> bytes:
    names = records.dtype.names or ()
    cloud = PointCloud.from_points([records[name] for name in names], names, [records.dtype[name] for name in names])
    cloud.save(file := BytesIO())
    return file.getvalue()
