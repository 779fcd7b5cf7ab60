"""LAS and LAZ 1.4, point format 6."""

from io import BytesIO

import laspy
import numpy as np

from unghost.compute import Array

STEP_M = 0.0001
LARGEST = {"intensity": 65535, "return_number": 15, "number_of_returns": 15}


def encode(records: Array, compress: bool) -> bytes:
    """Fields that LAS has no place for become extra bytes."""
    header = laspy.LasHeader(version="1.4", point_format=6)
    header.scales, header.offsets, header.generating_software = np.full(3, STEP_M), np.zeros(3), "unghost"
    header.global_encoding.wkt = True  # The standard demands it of format 6, with or without a CRS.
    extras = [name for name in records.dtype.names or () if name not in ("x", "y", "z", *LARGEST)]
    header.add_extra_dims([laspy.ExtraBytesParams(name, records.dtype[name]) for name in extras])
    cloud = laspy.LasData(header, laspy.ScaleAwarePointRecord.zeros(len(records), header=header))
    for name in "xyz":
        cloud[name] = records[name].astype(np.float64)
    for name in extras:
        cloud[name] = records[name]
    for name, largest in LARGEST.items():
        cloud[name] = np.minimum(np.rint(records[name].astype(np.float32)), largest).astype(np.uint16)
    cloud.write(file := BytesIO(), do_compress=compress)
    return file.getvalue()
