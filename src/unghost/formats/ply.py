"""Binary PLY."""

from unghost.compute import Array

TYPES = {"i1": "char", "u1": "uchar", "i2": "short", "u2": "ushort", "i4": "int", "u4": "uint", "f4": "float"}


def encode(records: Array) -> bytes:
    properties = "".join(f"property {TYPES[kind[1:]]} {name}\n" for name, kind, *_ in records.dtype.descr)
    header = f"ply\nformat binary_little_endian 1.0\nelement vertex {len(records)}\n{properties}end_header\n"
    return header.encode() + records.tobytes()
