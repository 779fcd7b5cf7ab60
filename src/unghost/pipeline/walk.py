"""An input's stations, sweeps or frame, by number. Formats are read in order, so going far back reads them again."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from unghost.errors import InputError, UnghostError
from unghost.extras import require_extra
from unghost.formats.clouds import open_points, reading
from unghost.formats.cubes import read_cube
from unghost.pipeline.chosen import ChosenModels
from unghost.pipeline.clean_frame import label_frame, refuse_scan_options
from unghost.pipeline.clean_scan import label_station
from unghost.pipeline.sight import Sight, kind_of
from unghost.pipeline.stations import Placing, stations_of
from unghost.scan.panes import Pane
from unghost.waveform.sensor import RegionName, Sensor

Stop = Callable[[ChosenModels], Sight]  # It has been read, and is labelled when called.
HELD = {"sweep": 50, "station": 2, "frame": 1}


@dataclass(frozen=True)
class Reading:
    """What the user says of the inputs."""

    placing: Placing
    known: Sequence[Pane]
    sensor: Sensor
    region: RegionName | None


class Walk:
    def __init__(self, source: Path, options: Reading) -> None:
        self.source, self.kind = source, kind_of(source)
        self._start = partial({"sweep": _sweeps, "station": _stations, "frame": _frame}[self.kind], source, options)
        self._stops, self._read, self._held = self._start(), 0, deque[Stop](maxlen=HELD[self.kind])

    def at(self, number: int) -> tuple[int, Stop]:
        """The stop of this number, from 0, or if there are not so many, the last."""
        if number < self._read - len(self._held):
            self.rewind()
        try:
            while self._read <= number and (stop := next(self._stops, None)):
                self._held.append(stop)
                self._read += 1
        except BaseException:
            self.rewind()  # or the fault would pass for the input's end
            raise
        if not self._read:
            raise InputError(f"{self.source} holds no {self.kind} with x, y and z.")
        number = min(number, self._read - 1)
        return number, self._held[number - self._read]

    def goes_on_after(self, number: int) -> bool:
        with suppress(UnghostError):  # A fault is told when the user steps to it.
            return self.at(number + 1)[0] > number
        return True

    def rewind(self) -> None:
        """This also closes the file and frees its points."""
        self._stops.close()
        self._held.clear()
        self._stops, self._read = self._start(), 0


def _placed(source: Path, label: Callable[..., Sight], *arguments: object) -> Stop:
    def stop(models: ChosenModels) -> Sight:
        with reading(source):
            return label(*arguments, models.label_placed)

    return stop


def _stations(source: Path, options: Reading) -> Generator[Stop]:
    file = open_points(source)
    with reading(source):
        for station, part in stations_of(file, options.placing):
            yield _placed(source, label_station, file, station, part, options.placing, options.known)


def _frame(source: Path, options: Reading) -> Generator[Stop]:
    refuse_scan_options(source, options.placing, bool(options.known))
    cube, sensor, region = read_cube(source, sensor=options.sensor), options.sensor, options.region
    yield lambda models: label_frame(source, cube, lambda counts: models.start_frame(counts, sensor, region)())


def _sweeps(source: Path, options: Reading) -> Generator[Stop]:
    require_extra("ros")
    from unghost.formats.bags.containers import messages, storage_files
    from unghost.pipeline.clean_bag import label_sweeps, refuse_still_options
    from unghost.pipeline.sweeps import groups_of, static_frames

    refuse_still_options(source, options.placing)
    with reading(source):
        frames = static_frames(source)
        for path in storage_files(source):
            for sweeps in groups_of(messages(path)):
                yield _placed(source, label_sweeps, sweeps, frames, options.placing, options.known)
