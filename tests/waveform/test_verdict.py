import numpy as np

from unghost.waveform.classes import GHOST, GLASS, NOISE, OBJECT
from unghost.waveform.echoes import ECHO
from unghost.waveform.rule import strongest_echo_rule
from unghost.waveform.verdict import decide


def verdict(probabilities, clear, threshold=0.7):
    return decide(np.log([probabilities]), np.array([clear]), threshold)[0][0]


def test_an_unsure_echo_is_an_object():
    assert verdict([0.01, 0.09, 0.3, 0.6], True) == OBJECT
    assert verdict([0.6, 0.2, 0.1, 0.1], False) == OBJECT


def test_a_sure_echo_gets_its_class():
    assert verdict([0.01, 0.1, 0.09, 0.8], True) == GHOST
    assert verdict([0.01, 0.1, 0.8, 0.09], True) == GLASS


def test_only_a_faint_echo_can_be_noise():
    assert verdict([0.97, 0.01, 0.01, 0.01], False) == NOISE
    assert verdict([0.97, 0.01, 0.01, 0.01], True) == OBJECT


def test_a_threshold_of_one_removes_nothing():
    assert verdict([1e-30, 1e-30, 1e-30, 1], True, threshold=1) == OBJECT


def test_strongest_echo_rule():
    table = np.zeros(7, ECHO)
    table["ray"], table["height"] = [0, 0, 0, 0, 4, 9, 9], [5, 2, 9, 3, 1, 8, 8]
    assert list(strongest_echo_rule(table)) == [GLASS, GLASS, OBJECT, GHOST, OBJECT, OBJECT, GHOST]
