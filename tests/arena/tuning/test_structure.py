"""Tuning that knows how constants hang together, and which candidates are broken."""

import json
from collections import Counter
from itertools import islice

import pytest

import cwide as api
from cwide.anatomy.examine import examine
from cwide.arena.constants.drawing import draw_values
from cwide.arena.constants.following import NoInverseError, with_values
from cwide.arena.constants.marks import find_constants
from cwide.arena.search.heats import Trial
from cwide.errors import CwideError
from tests.arena.warriors import TINY, stone, write

TWO = stone(400, ";tune 4,76,124").replace("dat 0, 0", "dat 0, at\nat equ 8 ;tune 0..40 by 4")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("inverse(step-1)", 267),
        ("2*step + CORESIZE", 808),
        ("inverse(inverse(step+3)) - later", 7 - 5),
        ("plain*2", 4 + 1 * 2),
        ("(last - first) * step", 12),
    ],
)
def test_a_constant_follows_the_others(formula, value):
    text = (
        f"step equ 9 ;tune\nback equ 0 ;tune = {formula}\n"
        "later equ 0 ;tune = step+1\nplain equ step+1\n"
    )
    lines = with_values(text, {"step": 4}, TINY, {"first": 2, "last": 5}).splitlines()
    assert [line.split()[2] for line in lines] == ["4", str(value), "5", "step+1"]


@pytest.mark.parametrize(
    ("formula", "kind", "cause"),
    [
        ("inverse(step)", NoInverseError, "4 has no inverse"),
        ("back+1", CwideError, "line 2.*depends on itself"),
        ("nowhere", CwideError, "line 2.*nowhere"),
        ("inverse(step", CwideError, "not closed"),
    ],
)
def test_a_formula_without_a_value_says_why(formula, kind, cause):
    with pytest.raises(kind, match=cause):
        with_values(f"step equ 9 ;tune\nback equ 0 ;tune = {formula}", {"step": 4}, TINY)


def tuned(cwide, tmp_path, hill, text, *options):
    file = write(tmp_path, {"mine.red": text}) / "mine.red"
    ran = cwide("tune", file, "--against", hill / "stone", "-o", file, "--json", *options)
    assert ran.status == 0, ran.stderr
    return json.loads(ran.stdout), file.read_text()


def test_values_without_an_inverse_are_not_tried_and_the_file_has_plain_numbers(
    cwide, tmp_path, hill
):
    text = stone(400, ";tune 76,124,236") + "back equ 399 ;tune = inverse(step-1)\ndat back, 0\n"
    result, written = tuned(cwide, tmp_path, hill, text)
    assert sorted(trial["values"] for trial in result["trials"]) == [[124], [400]]
    assert [constant["best"] for constant in result["constants"]] == [124, pow(123, -1, 800)]
    assert f"back equ {pow(123, -1, 800)} ;tune = inverse(step-1)" in written


def test_only_the_named_constants_vary(cwide, tmp_path, hill):
    result, written = tuned(cwide, tmp_path, hill, TWO, "--only", "step")
    assert [constant["name"] for constant in result["constants"]] == ["step"]
    assert "at equ 8 " in written and "step equ 400" not in written
    ran = cwide("tune", tmp_path / "mine.red", "--only", "stop")
    assert ran.status == 2 and "choose from step, at" in ran.stderr


def test_a_candidate_that_the_anatomy_finds_broken_plays_no_round(cwide, tmp_path, hill):
    steps = [76, 124, 399, 798, 799]
    broken = [step for step in steps if examine(api.assemble(stone(step)), TINY).warnings]
    result, _ = tuned(cwide, tmp_path, hill, stone(4, f";tune {str(steps)[1:-1]}"))
    assert {trial["values"][0] for trial in result["trials"]} == {4, *steps} - set(broken)
    assert 799 in broken and 76 not in broken


def test_with_many_constants_those_that_have_gained_get_most_tries():
    constants = find_constants("".join(f"c{at} equ 1 ;tune\n" for at in range(10)), TINY)
    trials = [Trial(0, (1,) * 10, "", 3, 100, 10_000, 100)]
    for number in range(1, 61):
        changed = tuple(number + 1 if at == number % 10 else 1 for at in range(10))
        score = 110 if number % 10 < 2 else 100 - 20 * (number % 2)
        trials.append(Trial(number, changed, "", 0, 1, score, score, 0))
    draws = [
        draw for draw in islice(draw_values(constants, trials, (), "1"), 300) if draw.parent == 0
    ]
    changes = Counter(at for draw in draws for at, value in enumerate(draw.values) if value != 1)
    assert changes[0] + changes[1] > changes.total() / 2 > 50


def test_a_value_outside_its_range_is_not_scrambled_whenever_another_changes():
    constants = find_constants(
        "a equ -30 ;tune\nb equ 13 ;tune 0..80 by 8\n" + "c equ 1 ;tune\n" * 6, TINY
    )
    trials = [Trial(0, (-30, 13, *[1] * 6), "", 3, 100, 10_000, 100)]
    draws = list(islice(draw_values(constants, trials, (), "1"), 200))
    assert Counter(draw.values[:2] for draw in draws)[-30, 16] > 120


def test_a_step_that_is_named_has_its_inverse(cwide):
    steps = json.loads(cwide("steps", 2667, 3044, "--json").stdout)["steps"]
    assert [step["inverse"] for step in steps] == [3, None]
    assert [line.split()[-1] for line in cwide("steps", 2667).stdout.splitlines()] == [
        "Inverse",
        "3",
    ]
