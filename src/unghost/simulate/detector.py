"""A photon-counting detector: each ray has N cells, and a cell stays high for a few bins after a photon."""

from typing import NamedTuple

import numpy as np

from unghost.compute import Array, kernel
from unghost.waveform.classes import GHOST

# Measured on the Ghost-FWL sensor, in its bins. They are scaled by `Detector.stretch` for other pulses.
LASER_BINS = 7.8
HOLD_BINS = np.repeat([4, 5, 6, 7], [9, 33, 18, 4])  # 64 equally likely values
WAITS = -np.log((np.arange(4096, dtype=np.float32) + 0.5) / 4096)  # quantiles of the time between photons
MEAN_HOLD = float(HOLD_BINS.mean())
TAIL_HEIGHT, TAIL_BINS = 0.04, 9.0
INTERNAL_HEIGHT = 0.1
GHOST_SAY = 0.1
MOST_PHOTONS = 9.0  # per cell and echo; a saturated echo is then 11.5 bins wide


class Detector(NamedTuple):
    stretch: float  # pulse width, relative to Ghost-FWL's
    internal_bin: float  # where the housing reflects; negative for nowhere
    spill: float  # the share of a beam that falls where its neighbours look
    spill_columns: int
    spill_rows: int
    speckle: float  # spread of log brightness from echo to echo
    jitter_bins: float
    dropout: float  # the share of echoes that never arrive
    least_labelled: float  # photons, beyond two sigmas of background, that an echo needs to be labelled


class Light(NamedTuple):
    """What falls on the detector. The first three are (columns, rows, hits)."""

    bins: Array
    photons: Array  # per cell
    labels: Array
    ambient: Array  # (columns, rows) share of the cells that background keeps high
    fog: Array  # (bins,) the same for backscatter
    cells: Array  # (rows,)


@kernel
def record(light: Light, detector: Detector, seed: int, first_column: int, counts: Array, labels: Array) -> None:
    """Fill a (column, row, bin) block of counts and labels. A column's noise depends on the seed alone."""
    bins = counts.shape[2]
    rate, steps, claim = np.empty(bins, np.float32), np.empty(bins + 1, np.int32), np.empty(bins, np.float32)
    busy_until, echoes = np.empty(light.cells.max(), np.int32), np.empty((5 * light.bins.shape[2], 4))
    holds = np.maximum(1, (HOLD_BINS * detector.stretch + 0.5).astype(np.int32))
    hold = holds.mean()
    for column in range(first_column, first_column + len(counts)):
        np.random.seed((seed * 7919 + column) % 2**32)  # noqa: NPY002 (Numba's own generator, one per thread)
        for row in range(counts.shape[1]):
            cells, ray_labels = light.cells[row], labels[column - first_column, row]
            count = _gather(light, detector, column, row, echoes)
            fog_stop = int(echoes[:count, 0].max()) if count else bins
            ambient, per_bin = light.ambient[column, row], np.float32(1 / hold)
            for i in range(bins):
                rate[i] = (ambient + light.fog[i] * np.float32(i < fog_stop)) * per_bin
            claim.fill(0)
            ray_labels.fill(0)
            for centre, photons, label, _ in echoes[:count]:
                if _uniform() < detector.dropout or not 0 <= centre < bins - 1:
                    continue
                photons = min(MOST_PHOTONS, photons * np.exp(detector.speckle * _normal()))
                centre += detector.jitter_bins * _normal()
                _add_pulse(rate, centre, photons, detector.stretch, hold)
                height = cells * (1 - np.exp(-photons * min(1.0, MEAN_HOLD / LASER_BINS)))
                background = cells * (ambient + light.fog[min(bins - 1, max(0, int(centre)))])
                if height >= detector.least_labelled + 2 * np.sqrt(background):
                    _add_label(ray_labels, claim, centre, height, int(label), detector.stretch)
            if detector.internal_bin >= 0:
                _add_pulse(
                    rate, detector.internal_bin, INTERNAL_HEIGHT * LASER_BINS / MEAN_HOLD, detector.stretch, hold
                )
            _count(rate, busy_until[:cells], holds, steps, counts[column - first_column, row])


@kernel
def _uniform() -> float:
    return np.random.random()  # noqa: NPY002


@kernel
def _normal() -> float:
    return np.random.standard_normal()  # noqa: NPY002


@kernel
def _gather(light: Light, detector: Detector, column: int, row: int, echoes: Array) -> int:
    """Collect (bin, photons, label, its say) from the beam's centre and rim. An edge thus gives two echoes."""
    count = 0
    for across, down in (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1):
        c = min(max(column + across * detector.spill_columns, 0), light.bins.shape[0] - 1)
        r = min(max(row + down * detector.spill_rows, 0), light.bins.shape[1] - 1)
        share = detector.spill / 4 if across or down else 1 - detector.spill
        for hit in range(light.bins.shape[2]):
            centre, photons = light.bins[c, r, hit], share * light.photons[c, r, hit]
            if photons <= 0:
                continue
            i = 0
            while i < count and abs(echoes[i, 0] - centre) > 3 * detector.stretch:
                i += 1
            if i == count:
                echoes[i, 0], echoes[i, 1], echoes[i, 3] = centre, 0, 0
                count += 1
            # A floor and its reflection coincide. The point is then real, however bright the ghost.
            say = photons * (GHOST_SAY if light.labels[c, r, hit] == GHOST else 1)
            if say > echoes[i, 3]:
                echoes[i, 2], echoes[i, 3] = light.labels[c, r, hit], say
            echoes[i, 1] += photons
            echoes[i, 0] += (centre - echoes[i, 0]) * photons / echoes[i, 1]
    return count


@kernel
def _add_pulse(rate: Array, centre: float, photons: float, stretch: float, hold: float) -> None:
    """A flat pulse, timed so that the counts it raises centre on `centre`, and the tail of a strong one."""
    width = LASER_BINS * stretch
    start = centre + 1 - (hold + width) / 2
    for i in range(max(0, int(start)), min(len(rate), int(start + width) + 1)):
        rate[i] += photons / width * max(0.0, min(i + 1, start + width) - max(i, start))
    if photons > 1:
        tail, fading = TAIL_HEIGHT / hold * min(1.0, photons / 3), np.exp(-1 / (TAIL_BINS * stretch))
        for i in range(max(0, int(start + width)), min(len(rate), int(start + width + 4 * TAIL_BINS * stretch))):
            rate[i] += tail
            tail *= fading


@kernel
def _add_label(labels: Array, claim: Array, centre: float, height: float, label: int, stretch: float) -> None:
    """Label about the echo's width. Where echoes overlap, a bin goes to the one that raises it most."""
    reach = 0.5 + 4 * stretch
    for i in range(max(0, int(np.ceil(centre - reach))), min(len(labels), int(centre + reach) + 1)):
        raised = height * (1 - abs(i - centre) / (1.3 * reach))
        if raised > claim[i]:
            claim[i], labels[i] = raised, label


@kernel
def _count(rate: Array, busy_until: Array, holds: Array, steps: Array, counts: Array) -> None:
    """Draw photons in order of time, each on a random cell, and count the cells that are high in each bin."""
    cells, bins = len(busy_until), len(rate)
    steps.fill(0)
    busy_until.fill(0)
    wait, high, state = np.float32(-np.log(1 - _uniform())), 0, int(_uniform() * 2**53)
    for i in range(bins):
        wait -= np.float32(cells) * rate[i]
        while wait < 0:
            # Photons are the hot loop: one congruential step gives the cell, the hold and the next wait.
            state = state * 6364136223846793005 + 1442695040888963407
            cell = ((state >> 48) & 0xFFFF) * cells >> 16
            until = min(bins, i + holds[(state >> 42) & 63])
            rises = max(i, busy_until[cell])
            busy_until[cell] = max(rises, until)
            steps[rises] += 1
            steps[busy_until[cell]] -= 1
            wait += WAITS[(state >> 30) & 4095]
        high += steps[i]
        counts[i] = high
