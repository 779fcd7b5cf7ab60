"""The units that a LAS file's coordinate system declares."""

from typing import Any

import numpy as np

from unghost.compute import Array
from unghost.errors import InputError

MODEL_TYPE, PROJECTED_CRS, LINEAR_UNIT, VERTICAL_UNIT = 1024, 3072, 3076, 4099  # GeoTIFF keys
GEOGRAPHIC, USER_DEFINED = 2, 32767
EPSG_UNITS = {9001: 1.0, 9002: 0.3048, 9003: 1200 / 3937}
DEGREE_M = 111_000.0


def declared_units(header: Any) -> tuple[Array | None, bool]:
    """Metres in one unit of x, y and z, if the file says; and whether x and y are degrees."""
    records = [*header.vlrs, *(header.evlrs or ())]
    keys = {
        key.id: key.value_offset
        for record in records
        for key in getattr(record, "geo_keys", ())
        if not key.tiff_tag_location
    }
    texts = [
        record.string
        for record in records
        if type(record).__name__ == "WktCoordinateSystemVlr" and record.string.strip("\0 '\"")
    ]
    flat, upright, degrees = (
        EPSG_UNITS.get(keys.get(LINEAR_UNIT, 0)),
        EPSG_UNITS.get(keys.get(VERTICAL_UNIT, 0)),
        keys.get(MODEL_TYPE) == GEOGRAPHIC,
    )
    if texts and (header.global_encoding.wkt or not keys):
        flat, upright, degrees = _units(texts[0])
    elif flat is None and 0 < keys.get(PROJECTED_CRS, 0) < USER_DEFINED:
        flat, _, degrees = _units(f"EPSG:{keys[PROJECTED_CRS]}")
    if degrees:
        return np.array([DEGREE_M, DEGREE_M, 1.0]), True
    return (None if flat is None else np.array([flat, flat, upright or flat])), False


def _units(definition: str) -> tuple[float | None, float | None, bool]:
    from pyproj import CRS  # Late: it is slow to load, and most files need no more than their keys.
    from pyproj.exceptions import CRSError

    try:
        crs = CRS.from_user_input(definition.strip("\0"))
    except CRSError as error:
        raise InputError("its coordinate system cannot be read, so its units are unknown. Pass --units.") from error
    factors = [axis.unit_conversion_factor for axis in crs.axis_info]
    return factors[0] if len(factors) > 1 else None, factors[2] if len(factors) > 2 else None, crs.is_geographic
