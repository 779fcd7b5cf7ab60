import json

import laspy
import numpy as np
import pytest
from pyproj import CRS
from scan_samples import PANE_X, UTM, room, write_e57, write_las

import unghost
from unghost import InputError, UsageError

SECOND = (1.0, -1.5, 0.1)
FIRST_ROOM, SECOND_ROOM = room(step_deg=0.7), room(step_deg=0.7, at=SECOND)
BOTH = np.vstack([FIRST_ROOM[0], SECOND_ROOM[0]])
IS_SECOND = np.arange(len(BOTH)) >= len(FIRST_ROOM[0])


def marks(cleaner, path, **options):
    summary = cleaner.clean_file(path, path.with_stem("marked"), mark=True, **options)
    return unghost.read(path.with_stem("marked")).fields["is_ghost"] == 1, summary


def test_a_utm_station_with_no_position(cleaner, tmp_path):
    xyz, intensity, ghost = room()
    path = write_las(tmp_path / "station.laz", xyz + UTM, intensity=intensity)
    found, summary = marks(cleaner, path, save_panes=tmp_path / "panes.json")
    assert np.linalg.norm(summary.stations[0]["origin"] - UTM) < 0.05
    assert found[ghost].mean() >= 0.7
    assert found[~ghost].mean() <= 0.01
    pane = json.loads((tmp_path / "panes.json").read_text())["panes"][0]
    assert pane["centre"][0] - UTM[0] == pytest.approx(PANE_X, abs=0.03)
    cleaner.clean_file(
        path,
        tmp_path / "clean.laz",
        save_panes=tmp_path / "glass.pcd",
        known_panes=unghost.read_panes(tmp_path / "panes.json"),
    )
    glass = unghost.read(tmp_path / "glass.pcd").xyz - UTM
    assert len(glass) > 3000
    assert np.median(np.abs(glass[:, 0] - PANE_X)) < 0.03


@pytest.mark.parametrize(
    "apart", [{"point_source_id": IS_SECOND + 7}, {"gps_time": 3e8 + IS_SECOND * 600 + np.arange(len(BOTH)) * 1e-4}]
)
def test_merged_stations_are_cleaned_as_they_would_be_alone(cleaner, tmp_path, apart):
    found, summary = marks(cleaner, write_las(tmp_path / "both.las", BOTH + UTM, **apart))
    np.testing.assert_allclose(
        [station["origin"] - UTM for station in summary.stations], [(0, 0, 0), SECOND], atol=0.05
    )
    alone = cleaner.label_points(laspy.read(tmp_path / "both.las").xyz[IS_SECOND]).is_ghost
    np.testing.assert_array_equal(found[IS_SECOND], alone)


def test_a_stations_file_places_what_the_order_cannot(cleaner, tmp_path):
    order = np.random.default_rng(0).permutation(len(BOTH))
    path = write_las(tmp_path / "both.las", BOTH[order] + UTM, point_source_id=IS_SECOND[order] + 7)
    with pytest.raises(InputError, match=r"both\.las: station 7: .*--origin"):
        marks(cleaner, path)
    rows = [f"{name};{';'.join(map(str, UTM + place))}\n" for name, place in ((8, SECOND), (7, 0))]
    (tmp_path / "stations.csv").write_text("".join(rows))
    found, _ = marks(cleaner, path, stations=tmp_path / "stations.csv")
    assert found[np.append(FIRST_ROOM[2], SECOND_ROOM[2])[order]].mean() > 0.7
    (tmp_path / "stations.csv").write_text(rows[0] + "9;0;0;0")
    with pytest.raises(InputError, match="no row for station 7"):
        marks(cleaner, path, stations=tmp_path / "stations.csv")


GLAZED = pytest.mark.xfail(strict=True, reason="0.2% is lost, as from one station: floor that its own ghost lies on.")


@pytest.mark.parametrize("filling", [None, pytest.param("glass", marks=GLAZED)])
def test_two_stations_merged_and_shuffled_lose_next_to_nothing(cleaner, filling):
    rooms = room(filling, step_deg=0.7), room(filling, step_deg=0.7, at=SECOND)
    xyz, _, ghost = map(np.concatenate, zip(*rooms, strict=True))
    order = np.random.default_rng(0).permutation(len(xyz))
    try:
        lost = cleaner.label_points(xyz[order]).is_ghost[~ghost[order]].mean()
    except InputError:
        lost = 0
    assert lost <= 0.001


def test_e57_stations_are_cleaned_from_their_poses(cleaner, tmp_path):
    stations = [(FIRST_ROOM[0], 30, UTM, {}), (SECOND_ROOM[0] - SECOND, -70, UTM + 9, {})]
    found, summary = marks(cleaner, write_e57(tmp_path / "both.e57", *stations))
    assert [station["origin_source"] for station in summary.stations] == ["stored", "stored"]
    alone = [marks(cleaner, write_e57(tmp_path / f"{k}.e57", station))[0] for k, station in enumerate(stations)]
    np.testing.assert_array_equal(found, np.concatenate(alone))
    np.testing.assert_array_equal(alone[0], cleaner.label_points(FIRST_ROOM[0]).is_ghost)
    assert found.sum() > 1000
    with pytest.raises(UsageError, match="poses of 2 stations"):
        marks(cleaner, tmp_path / "both.e57", origin=(0, 0, 0))


def test_units_come_from_the_crs_and_degrees_are_refused(cleaner, tmp_path):
    xyz, foot = room()[0] + UTM, 1200 / 3937
    in_metres, _ = marks(cleaner, write_las(tmp_path / "m.las", xyz))
    in_feet, _ = marks(cleaner, write_las(tmp_path / "ft.las", xyz, foot, 0.001 / foot, CRS("EPSG:2263")))
    assert in_metres.sum() > 1000
    assert (in_feet != in_metres).mean() < 0.003  # The files round their coordinates differently.
    degrees = write_las(tmp_path / "deg.las", room()[0] * (1e-5, 1e-5, 1) + (9, 48, 0), step=1e-7, crs=CRS("EPSG:4326"))
    for origin in None, (9, 48, 0):
        with pytest.raises(InputError, match="degrees"):
            marks(cleaner, degrees, origin=origin)
