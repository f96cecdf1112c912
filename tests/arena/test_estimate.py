import numpy as np
import pytest

from cwide.arena.estimate import Estimate, estimate, verdict
from cwide.progress import duration


@pytest.mark.parametrize("shared_luck", [False, True])
def test_the_interval_holds_the_true_score_about_19_times_in_20(shared_luck):
    chance, held = np.random.default_rng(1), 0
    for _ in range(1000):
        draws = chance.choice([0, 100, 300], (1 if shared_luck else 5, 60), p=[0.3, 0.3, 0.4])
        found = estimate(list(np.broadcast_to(draws.astype(np.int16), (5, 60))))
        held += abs(found.value - 150) <= found.margin
    assert 930 <= held <= 975


def test_a_clean_sweep_is_not_exact_and_three_rounds_give_no_interval():
    assert estimate([np.full(20, 300, np.int16)]).margin > 20
    assert estimate([np.full(3, 300, np.int16)]) == Estimate(300, None)


def test_verdicts():
    assert verdict(Estimate(3, 4)) == "within the noise"
    assert verdict(Estimate(-5, 4)) == "worse, beyond the noise"
    assert verdict(Estimate(0.1, 0)) == "better, over all positions"
    assert "cannot tell" in verdict(Estimate(50, None))


def test_time_left_is_worded_in_the_two_largest_units():
    assert list(map(duration, (9.6, 605, 90000))) == ["10 s", "10 min 5 s", "25 h 0 min"]
