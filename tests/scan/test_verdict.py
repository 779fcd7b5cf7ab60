import numpy as np
import pytest

from unghost.scan.evidence import MATCHED, MATCHED_FACING, PANE_ECHO, POINT_FEATURES
from unghost.scan.verdict import Verdict, chances, doubt_of


def test_chances_are_those_of_the_softmax():
    pane, ghost = chances(np.log([[0.2, 0.2, 0.6]]))
    assert (pane[0], ghost[0]) == pytest.approx((0.8, 0.75))


@pytest.mark.parametrize(("proof", "stands"), [([], False), ([MATCHED, MATCHED_FACING], True), ([PANE_ECHO], True)])
def test_a_likely_pane_stands_only_if_its_own_ghosts_prove_it(proof, stands):
    features = np.zeros((2, POINT_FEATURES))
    features[0, proof], features[1] = 0.6, 1
    pane, _ = chances(np.log([[0.03, 0.01, 0.96]]), doubt_of(features, np.array([1.0, 0.0])))
    assert (pane[0] > 0.9, pane[0] < 0.2) == (stands, not stands)


def test_the_likelier_pane_outvotes_its_near_copy():
    verdict, points = Verdict(3), np.arange(2)
    verdict.hear(0, points, np.array([1.0, 0.2]), np.array([0.1, 0.5]))
    verdict.hear(1, points, np.array([0.5, 0.9]), np.array([1.0, 1.0]))
    np.testing.assert_allclose(verdict.probability, [0.225 / 1.125, 0.9 * 0.733 / 0.737, 0], atol=1e-6)
    assert verdict.cause[1] == 1
