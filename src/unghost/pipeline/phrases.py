"""Words for where a scanner stood. The terminal, the report and the viewer all use them."""

from collections.abc import Mapping
from typing import Any

SOURCES = {
    "given": "as given",
    "stored": "as stored",
    "zero": "confirmed by its rays",
    "assumed": "assumed",
    "inferred": "inferred from its rays",
}


def describe_origin(station: Mapping[str, Any]) -> str:
    """From the `origin` and `origin_source` of one of a Summary's stations."""
    if station["origin_source"] not in SOURCES:
        return "too few points to judge" if station["origin"] else "no single viewpoint"
    return f"scanner at {' '.join(f'{value:z.3f}' for value in station['origin'])}, {SOURCES[station['origin_source']]}"
