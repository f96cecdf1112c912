"""The step arithmetic against bombs laid out one by one, and against the published tables."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cwide.redcode.steps import best_steps, find_number, imp_steps, modulus, optima_score, rank


def bombs(step, size):
    return [at * step % size for at in range(size // modulus(step, size))]


@given(size=st.integers(2, 130), step=st.integers(-300, 300), length=st.integers(1, 20))
def test_the_score_and_the_find_number_are_as_defined(size, step, length):
    thrown = bombs(step, size)
    nearest = (
        min(min((bomb - old) % size, (old - bomb) % size) for old in thrown[:count])
        for count, bomb in enumerate(thrown[1:], 1)
    )
    assert optima_score(step, size) == sum(nearest)

    def widest_gap(count):
        cells = sorted(thrown[:count])
        return max(b - a - 1 for a, b in zip(cells, [*cells[1:], size], strict=True))

    counts = (count for count in range(1, len(thrown) + 1) if widest_gap(count) < length)
    assert find_number(step, size, length) == next(counts, None)


@pytest.mark.parametrize(
    ("mod", "steps", "score"),
    [
        (1, [3039, 3359], 41350),
        (2, [2234, 3094], 37780),
        (4, [3044, 3364], 34196),
        (5, [2365, 3315], 33790),
        (8, [2376, 2936], 31120),
    ],
)
def test_the_best_steps_are_those_of_morrells_book(cwide, mod, steps, score):
    listed = json.loads(cwide("steps", "--mod", mod, "--best", 2, "--json").stdout)["steps"]
    assert [(it["step"], it["score"], it["rank"]) for it in listed] == [
        (step, score, 1) for step in steps
    ]


def test_a_step_and_its_mirror_are_alike(cwide):
    first, second = json.loads(cwide("steps", 3044, -3044, "--find", 10, "--json").stdout)["steps"]
    figures = {"mod": 4, "score": 34196, "rank": 1, "find": {"10": 1159}, "inverse": None}
    assert first == {"step": 3044, **figures}
    assert second == first | {"step": -3044}
    assert rank(4, 8000) == (400, 400)


def test_listing_by_find_puts_the_quickest_first():
    numbers = [find_number(step, 800, 10) for step in best_steps(800, 4, 10)]
    assert numbers == sorted(numbers)


def test_an_imp_ring_closes_one_cell_on(cwide):
    assert all(points * step % 55440 == 1 for points, step in imp_steps(55440))
    assert json.loads(cwide("steps", "--imps", "--json").stdout)["imps"][0] == {
        "points": 3,
        "step": 2667,
    }


def test_a_modulus_that_does_not_divide_the_core_is_refused(cwide):
    ran = cwide("steps", "--mod", 3)
    assert ran.status == 2 and "must divide" in ran.stderr
