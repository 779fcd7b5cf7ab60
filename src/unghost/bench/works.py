"""What there is to time: the frame, stations or sweeps of a file, or simulated ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path

import numpy as np

from unghost.bench.timing import Work
from unghost.cleaner import Cleaner
from unghost.compute import Array, Workers
from unghost.errors import InputError, about
from unghost.extras import require_extra
from unghost.formats.clouds import is_bag, is_cube, open_points, reading
from unghost.formats.cubes import read_cube
from unghost.pipeline.stations import Placing, stations_of
from unghost.simulate.dataset import TEST_STREAM
from unghost.simulate.frames import simulate_view
from unghost.simulate.kinds import Weather
from unghost.simulate.scans import simulate_scan
from unghost.waveform.sensor import RegionName, Sensor

Cloud = tuple[Array, Array | None]
SWEEP_POINTS, MOST_SWEEPS, MOST_POINTS = 140_000, 100, 20_000_000


def frames_work(name: str, cleaner: Cleaner, cubes: Sequence[Array], sensor: Sensor, region: RegionName | None) -> Work:
    label = partial(cleaner.label_waveforms, sensor=sensor, region=region)
    name += ", the paper's region" if region else ""
    return Work(name, cubes, label, partial(cleaner.stream_waveforms, sensor=sensor, region=region))


def clouds_work(name: str, cleaner: Cleaner, clouds: Sequence[Cloud], origin: Array | None = None) -> Work:
    return Work(
        name,
        clouds,
        lambda cloud: cleaner.label_points(cloud[0], intensity=cloud[1], origin=origin),
        partial(cleaner.stream_points, origin=origin),
    )


def simulated_frame(sensor: Sensor, scene: int = 0, weather: Weather = "dark") -> Array:
    view = simulate_view((TEST_STREAM, 500, scene), sensor, family="room", reflector="glass", weather=weather)
    return view.render(0, Workers())[0]


def simulated_sweeps() -> Iterator[Cloud]:
    """Spinning scans, of any site, that have about SWEEP_POINTS points."""
    scans = (simulate_scan((TEST_STREAM, 600, scene), scanner="spinning")[0] for scene in count())
    return ((scan.xyz, scan.intensity) for scan in scans if abs(len(scan.xyz) / SWEEP_POINTS - 1) < 0.1)


def file_work(path: Path, cleaner: Cleaner, placing: Placing, sensor: Sensor, region: RegionName | None) -> Work:
    """A long file gives its first stations or sweeps."""
    if is_cube(path):
        return frames_work(path.name, cleaner, [np.array(read_cube(path, sensor=sensor))], sensor, region)
    clouds = list[Cloud]()
    with reading(path):
        for cloud in islice(_sweeps(path, placing) if is_bag(path) else _stations(path, placing), MOST_SWEEPS):
            clouds.append(cloud)
            if sum(len(xyz) for xyz, _ in clouds) > MOST_POINTS:
                break
    with about(path):
        if not clouds:
            raise InputError("it holds no cloud that can be cleaned. `unghost info` says why.")
    return clouds_work(path.name, cleaner, clouds, np.zeros(3))


def _stations(path: Path, placing: Placing) -> Iterator[Cloud]:
    file = open_points(path)
    for station, part in stations_of(file, placing):
        if station.origin is None:
            raise InputError(station.problem)
        yield (part.xyz - station.origin) @ placing.axes_of(file, part), part.intensity


def _sweeps(path: Path, placing: Placing) -> Iterator[Cloud]:
    require_extra("ros")
    from unghost.formats.bags.containers import messages
    from unghost.formats.bags.sweeps import holds_points, read_sweep
    from unghost.pipeline.sweeps import locate, static_frames

    frames = static_frames(path)
    for sweep in map(read_sweep, filter(holds_points, messages(path))):
        if sweep.has_xyz and (origin := locate(sweep, xyz := sweep.xyz(), frames, placing).origin) is not None:
            yield (xyz - origin) * placing.metres_in(), sweep.intensity()
