"""Each number that a lesson quotes, with the edits that it asks for."""

import re

import pytest

from cwide.arena.lesson_goals import check_goal
from cwide.arena.lessons import LESSONS
from cwide.arena.lineup import sparring_set
from tests.debug.battles import Console
from tests.lessons import SOLUTIONS, edited

BY_NAME = {lesson.name: lesson for lesson in LESSONS}


@pytest.mark.parametrize(
    ("name", "edits", "quoted"),
    [
        ("bombing", 0, "it wins (36) rounds"),
        ("bombing", 1, "That wins (42)"),
        ("bombing", 2, "it wins (65)"),
        ("splitting", 0, "It wins (22) rounds"),
        ("splitting", 1, "It wins (62)"),
        ("scanning", 0, "it wins (1) round"),
        ("scanning", 1, "it wins (67)"),
    ],
)
def test_the_wins_are_as_quoted(scheduler, name, edits, quoted):
    lesson = BY_NAME[name]
    [wins] = re.findall(quoted, lesson.page.read_text("utf-8"))
    passed, words = check_goal(lesson, edited(lesson, SOLUTIONS[name][:edits]), scheduler)
    assert words.startswith(f"{wins} won")
    assert passed == (edits == len(SOLUTIONS[name]))


def test_the_first_two_starters_fail_as_told(scheduler):
    imp, modes = LESSONS[:2]
    assert "die at step 3" in imp.page.read_text("utf-8")
    assert "died at step 3 " in Console(imp.starter.text, imp.opponent_file.read_text())("run")
    assert check_goal(modes, modes.starter, scheduler)[1].startswith("0 won, 0 lost and 100 tied")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda it: it.name)
def test_a_starter_assembles_cleanly(cwide, lesson):
    ran = cwide("asm", "-", stdin=lesson.starter.text)
    assert (ran.status, ran.stderr) == (0, "")


def test_the_sparring_hill_has_as_many_members_as_the_lesson_says():
    members = len(list(sparring_set("94").rglob("*.red")))
    assert f"a hill of {members} sparring" in BY_NAME["hill"].page.read_text("utf-8")
