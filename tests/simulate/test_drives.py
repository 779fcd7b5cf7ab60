import numpy as np
from scipy.spatial import KDTree

from unghost.scan.examples import GHOST, REAL
from unghost.simulate.drives import simulate_drive


def test_a_drives_poses_lay_its_sweeps_on_one_another_and_it_sees_ghosts():
    poses, sweeps = zip(*simulate_drive(1, "room", 4), strict=True)
    first, second = (sweep.xyz[sweep.labels == REAL][::5] for sweep in sweeps[1:3])
    step = np.linalg.inv(poses[1]) @ poses[2]

    def gap(cloud):
        return KDTree(first).query(cloud)[0].mean()

    assert gap(second @ step[:3, :3].T + step[:3, 3]) < 0.5 * gap(second)
    assert np.linalg.norm(poses[-1][:3, 3] - poses[0][:3, 3]).round(6) == 5
    assert any((sweep.labels == GHOST).any() for sweep in sweeps)
