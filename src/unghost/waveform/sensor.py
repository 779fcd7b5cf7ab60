"""What a cube's axes mean: where each ray points and how far each bin is."""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from unghost.compute import Array
from unghost.errors import InputError, UsageError
from unghost.settings import Settings

Axis = Literal["column", "row", "bin"]
RegionName = Literal["paper"]
AXES: tuple[Axis, Axis, Axis] = ("column", "row", "bin")
MOST_RAYS, MOST_VOXELS = 2**22, 2**31


@dataclass(frozen=True)
class Region:
    """The rows and bins to label, in all columns."""

    rows: range
    bins: range


PAPER_REGION = Region(rows=range(88, 424), bins=range(25, 325))


class Sensor(Settings):
    """A full-waveform sensor whose rays lie on a regular grid of azimuth and elevation. See docs/sensors.md."""

    format_version: Literal[1] = 1
    name: str = "unnamed"
    axes: tuple[Axis, Axis, Axis] = AXES
    columns: PositiveInt
    rows: PositiveInt
    bins: PositiveInt
    column_step_deg: float = Field(description="Azimuth gained per column; negative if column 0 is on the left")
    row_step_deg: float = Field(description="Elevation gained per row; negative if row 0 is the top")
    forward_column: float | None = None
    horizon_row: float | None = None
    bin_width_m: PositiveFloat
    range_offset_m: float = 0.0
    pulse_bins: float = Field(ge=1, description="Width of an unsaturated echo at half its height")
    blind_bins: NonNegativeInt = 0
    ceilings: tuple[tuple[NonNegativeInt, PositiveFloat], ...] = Field(
        default=(), description="(first row, saturated count)"
    )

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        first_rows = [row for row, _ in self.ceilings]
        if set(self.axes) != set(AXES):
            raise ValueError("axes must name column, row and bin once each")
        if self.column_step_deg == 0 or self.row_step_deg == 0:
            raise ValueError("column_step_deg and row_step_deg cannot be 0")
        if self.columns * self.rows > MOST_RAYS or self.columns * self.rows * self.bins > MOST_VOXELS:
            raise ValueError(f"a frame may have at most {MOST_RAYS:,} rays and {MOST_VOXELS:,} voxels")
        if max(self.blind_bins, self.pulse_bins) >= self.bins:
            raise ValueError("blind_bins and pulse_bins must be less than bins")
        if abs(self.column_step_deg) * (self.columns - 1) > 360 or np.abs(self.elevations()).max() > np.pi / 2:
            raise ValueError("the rays span more than a sphere; the steps are degrees per column and per row")
        if first_rows and (first_rows[0] != 0 or first_rows != sorted(set(first_rows)) or first_rows[-1] >= self.rows):
            raise ValueError("ceilings must start at row 0 and list rows of the sensor in rising order")
        return self

    @property
    def grid(self) -> tuple[int, int, int]:
        return self.columns, self.rows, self.bins

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of a cube as this sensor stores it."""
        return tuple(self.grid[AXES.index(axis)] for axis in self.axes)

    @property
    def whole_frame(self) -> Region:
        return Region(range(self.rows), range(self.bins))

    @property
    def benchmark_region(self) -> Region:
        """The paper's region on the Ghost-FWL grid, and the whole frame on any other."""
        return PAPER_REGION if self.grid == GHOST_FWL.grid else self.whole_frame

    def region(self, name: RegionName | None) -> Region:
        if name not in (None, "paper"):
            raise UsageError(f"region must be None or 'paper', not {name!r}.")
        if name and self.grid != GHOST_FWL.grid:
            raise UsageError(f"the paper's region lies on the Ghost-FWL grid, not on that of sensor {self.name!r}.")
        return PAPER_REGION if name else self.whole_frame

    def check_shape(self, shape: tuple[int, ...]) -> None:
        if len(shape) != 3:
            raise InputError(f"a waveform frame is a 3D array of counts, but this has shape {shape}.")
        if shape != self.shape:
            raise InputError(
                f"the cube's shape is {shape}, but sensor {self.name!r} gives {self.shape} "
                f"as ({', '.join(self.axes)}). Pass --sensor with a TOML file that describes this cube."
            )

    def to_grid(self, stored: Array) -> Array:
        """View a stored cube as (column, row, bin)."""
        self.check_shape(stored.shape)
        return stored.transpose([self.axes.index(axis) for axis in AXES])

    def to_stored(self, grid: Array) -> Array:
        """View a (column, row, bin) cube in this sensor's order of axes."""
        return grid.transpose([AXES.index(axis) for axis in self.axes])

    def azimuths(self) -> Array:
        """(columns,) radians, positive to the left."""
        forward = (self.columns - 1) / 2 if self.forward_column is None else self.forward_column
        return np.asarray(np.radians((np.arange(self.columns) - forward) * self.column_step_deg))

    def elevations(self) -> Array:
        """(rows,) radians, positive upwards."""
        horizon = (self.rows - 1) / 2 if self.horizon_row is None else self.horizon_row
        return np.asarray(np.radians((np.arange(self.rows) - horizon) * self.row_step_deg))

    def directions(self) -> Array:
        """(columns, rows, 3) unit vectors: x forward, y left, z up."""
        azimuth, elevation = self.azimuths()[:, None], self.elevations()
        parts = np.cos(azimuth) * np.cos(elevation), np.sin(azimuth) * np.cos(elevation), np.sin(elevation)
        return np.stack(np.broadcast_arrays(*parts), axis=-1)

    def range_m(self, bins: Array) -> Array:
        return bins * self.bin_width_m + self.range_offset_m

    def row_ceilings(self) -> Array:
        """(rows,) the count at which each row saturates; ones where the sensor states none."""
        ceilings = np.ones(self.rows, np.float32)
        for first_row, count in self.ceilings:
            ceilings[first_row:] = count
        return ceilings


GHOST_FWL = Sensor(
    name="ghost-fwl",
    columns=400,
    rows=512,
    bins=700,
    column_step_deg=-0.1,
    row_step_deg=-0.05,
    horizon_row=245,
    bin_width_m=0.1499,
    range_offset_m=-1.2,
    pulse_bins=8,
    blind_bins=15,
    ceilings=((0, 18), (124, 36), (188, 90), (252, 144), (316, 36), (380, 18)),
)
