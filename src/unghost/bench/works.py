"""What there is to time: the frame, stations or sweeps of a file, or simulated ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from unghost.bench.timing import Work
from unghost.cleaner import Cleaner
from unghost.compute import Array, Workers
from unghost.errors import InputError
from unghost.pipeline.walk import Reading, Walk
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


def file_work(path: Path, cleaner: Cleaner, options: Reading) -> Work:
    """A long file gives its first stations or sweeps."""
    walk, clouds = Walk(path, options), list[Cloud]()
    for number in range(MOST_SWEEPS):
        sight = walk.at(number)[1](cleaner.models)
        if sight.waveforms:
            return frames_work(path.name, cleaner, [sight.waveforms.cube], options.sensor, options.region)
        if sight.viewpoint.origin is not None:
            clouds.append(((sight.xyz - sight.viewpoint.origin) * sight.metres, sight.intensity))
        if sum(len(xyz) for xyz, _ in clouds) > MOST_POINTS or not walk.goes_on_after(number):
            break
    walk.rewind()
    if not clouds:
        raise InputError(f"{path}: none of its clouds can be cleaned: {sight.note}")
    return clouds_work(path.name, cleaner, clouds, np.zeros(3))
