"""Points from elsewhere as LAS or LAZ 1.4."""

from io import BytesIO

import laspy
import numpy as np

from unghost.compute import Array
from unghost.formats.records import xyz_of

STEP_M, MOST_STEPS, OFFSET_M = 0.0001, 2**31 - 1, 1000
LARGEST = {"intensity": 65535, "return_number": 15, "number_of_returns": 15}
COLOURS = ("red", "green", "blue")
LONGEST_NAME = 32


def encode(records: Array, compress: bool, round_intensity: bool = True) -> bytes:
    """Fields that LAS has no place for become extra bytes. So does one that does not fit its place, as `source_*`.

    With `round_intensity`, intensity is rounded into its place and that is all.
    """
    names, xyz = [name for name in records.dtype.names or () if name not in ("x", "y", "z")], xyz_of(records)
    header = laspy.LasHeader(version="1.4", point_format=7 if set(COLOURS) <= set(names) else 6)
    low, high = (xyz.min(axis=0), xyz.max(axis=0)) if len(xyz) else np.zeros((2, 3))
    header.offsets = np.trunc((low + high) / 2 / OFFSET_M) * OFFSET_M
    reach = max(1.0, np.abs([low - header.offsets, high - header.offsets]).max() / (STEP_M * MOST_STEPS))
    header.scales, header.generating_software = np.full(3, STEP_M * 10 ** np.ceil(np.log10(reach))), "unghost"
    header.global_encoding.wkt = True  # The standard demands it of format 6, with or without a CRS.
    places = {dimension.name: dimension for dimension in header.point_format.dimensions}
    standard, extra = {}, {}
    for name in names:
        values = records[name]
        if name in LARGEST and round_intensity:
            standard[name] = np.minimum(np.rint(values.astype(np.float32)), LARGEST[name]).astype(np.uint16)
        elif name in places and name not in ("X", "Y", "Z") and _fits(values, places[name]):
            standard[name] = values if name == "gps_time" else values.astype(np.int64)
        else:
            extra[(f"source_{name}" if name in places else name).encode()[:LONGEST_NAME].decode(errors="ignore")] = (
                values
            )
    header.add_extra_dims([laspy.ExtraBytesParams(name, values.dtype) for name, values in extra.items()])
    cloud = laspy.LasData(header, laspy.ScaleAwarePointRecord.zeros(len(records), header=header))
    cloud.xyz = xyz
    for name, values in (standard | extra).items():
        cloud[name] = values
    cloud.write(file := BytesIO(), do_compress=compress)
    return file.getvalue()


def _fits(values: Array, place: laspy.DimensionInfo) -> bool:
    return bool(
        place.name == "gps_time" or ((values == np.rint(values)) & (values >= place.min) & (values <= place.max)).all()
    )
