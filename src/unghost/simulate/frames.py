"""A simulated frame: a site, its weather, and the waveforms that a sensor records there."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.random import Generator

from unghost.compute import SERIAL, Array, Workers
from unghost.settings import Settings
from unghost.simulate.detector import Detector, Light, record
from unghost.simulate.exposure import expose
from unghost.simulate.kinds import Family, Reflector, Weather
from unghost.simulate.scene import draw, log_uniform, rotation
from unghost.simulate.sites import FAMILIES, REFLECTORS, build_site, without_reflectors
from unghost.simulate.tracer import trace
from unghost.waveform.classes import GHOST
from unghost.waveform.sensor import GHOST_FWL, Sensor

WEATHERS: dict[Weather, float] = {"dark": 0.64, "daylight": 0.26, "fog": 0.10}
AMBIENT: dict[Weather, tuple[float, float]] = {"dark": (2e-4, 3e-3), "daylight": (3e-3, 6e-2), "fog": (3e-4, 1e-2)}
LEAST_LABELLED = 2.0  # photons: a tenth of the ghosts labelled in Ghost-FWL are 3 high or less
SITE_ATTEMPTS = 12


class Setting(Settings):
    format_version: Literal[1] = 1
    family: Family
    reflector: Reflector
    weather: Weather


@dataclass(frozen=True)
class SimulatedView:
    """One still viewpoint. Its frames differ only in their noise."""

    sensor: Sensor
    setting: Setting
    light: Light
    detector: Detector
    seed: int

    def render(self, frame: int = 0, workers: Workers = SERIAL) -> tuple[Array, Array]:
        """(column, row, bin) uint16 counts and uint8 labels."""
        counts, labels = np.empty(self.sensor.grid, np.uint16), np.empty(self.sensor.grid, np.uint8)
        blocks = [slice(span.start, span.stop) for span in workers.spans(self.sensor.columns, 16)]
        workers.map(lambda block: self.render_into(counts[block], labels[block], block.start, frame), blocks)
        return counts, labels

    def render_into(self, counts: Array, labels: Array, first_column: int, frame: int = 0) -> None:
        record(self.light, self.detector, self.seed + frame, first_column, counts, labels)


def simulate_view(
    seed: int | tuple[int, ...],
    sensor: Sensor = GHOST_FWL,
    *,
    family: Family | None = None,
    reflector: Reflector | None = None,
    weather: Weather | None = None,
    least_labelled: float = LEAST_LABELLED,
) -> SimulatedView:
    """Draw a view. Whatever is not given is drawn too."""
    rng = np.random.default_rng(seed)
    drawn = draw(rng, FAMILIES), draw(rng, REFLECTORS), draw(rng, WEATHERS)
    setting = Setting(family=family or drawn[0], reflector=reflector or drawn[1], weather=weather or drawn[2])
    directions = sensor.directions() @ rotation(0, *rng.normal(0, (0.03, 0.015)))
    hits = trace(_site_in_view(rng, setting, sensor, directions), directions)
    roughness = float(rng.choice([0, rng.random(), 1], p=[0.18, 0.22, 0.6]))
    light = _light(rng, setting.weather, sensor, hits, roughness)
    spill_deg = log_uniform(rng, 0.05, 0.35)
    detector = Detector(
        stretch=sensor.pulse_bins / GHOST_FWL.pulse_bins * rng.uniform(0.92, 1.08),
        internal_bin=(sensor.blind_bins - 1) / 2,
        spill=roughness * rng.uniform(0, 0.7),
        spill_columns=max(1, round(spill_deg / abs(sensor.column_step_deg))),
        spill_rows=max(1, round(spill_deg / abs(sensor.row_step_deg))),
        speckle=roughness * rng.uniform(0.03, 0.7),
        jitter_bins=roughness * rng.uniform(0, 0.07) * sensor.pulse_bins,
        dropout=roughness * 0.4 * rng.random() ** 2,
        least_labelled=least_labelled,
    )
    return SimulatedView(sensor, setting, light, detector, int(rng.integers(2**31)))


def _site_in_view(rng: Generator, setting: Setting, sensor: Sensor, directions: Array) -> Array:
    """Draw sites until a glance shows one that is not blocked and, if it has a reflector, shows ghosts."""
    glance = directions[:: max(1, sensor.columns // 24), :: max(1, sensor.rows // 24)]
    for _ in range(SITE_ATTEMPTS):
        solids = build_site(rng, setting.family, setting.reflector, float(np.abs(sensor.azimuths()).max()))
        hits = trace(solids, glance)
        haunted = (hits["label"] == GHOST).any(axis=-1).mean()
        if np.median(hits["range_m"].max(axis=-1)) > 3 and (0.12 < haunted < 0.85 or setting.reflector == "none"):
            break
    return without_reflectors(solids) if setting.reflector == "empty-frames" else solids


def _light(rng: Generator, weather: Weather, sensor: Sensor, hits: Array, roughness: float) -> Light:
    ranges = np.maximum(sensor.range_m(np.arange(sensor.bins)), 0)
    extinction, fog = 0.0, np.zeros(sensor.bins)
    if weather == "fog":
        extinction, overlap_m = log_uniform(rng, 0.008, 0.09), log_uniform(rng, 1, 5)
        # Backscatter rises while the beam enters the receiver's view, then falls with range squared.
        fog = (1 - np.exp(-((ranges / overlap_m) ** 2))) ** 2 * np.exp(-2 * extinction * ranges) / (ranges**2 + 0.1)
        fog *= log_uniform(rng, 0.02, 0.35) / fog.max()
    # Background is the daylight on the first surface; rays that meet nothing see the sky.
    shade = np.exp(rng.normal(0, 0.6 * roughness, hits["solid"].max() + 1))[hits["solid"][..., 0]]
    ambient = log_uniform(rng, *AMBIENT[weather]) * np.where(hits["flux"][..., 0] > 0, shade, rng.uniform(0.3, 3))
    cells = sensor.row_ceilings() if sensor.ceilings else np.full(sensor.rows, log_uniform(rng, 30, 1500))
    return Light(
        bins=((hits["range_m"] - sensor.range_offset_m) / sensor.bin_width_m).astype(np.float32),
        photons=expose(rng, hits, extinction, roughness),
        labels=hits["label"].astype(np.uint8),
        ambient=ambient.astype(np.float32),
        fog=fog.astype(np.float32),
        cells=np.ceil(cells).astype(np.int32),
    )
