"""Each goal is failed by its starter and by the ways round it, and passed by its solution."""

import re

import pytest

from cwide.anatomy.examine import examine
from cwide.arena.exercises.check import check
from cwide.arena.exercises.exercise import read_series
from cwide.arena.exercises.goal import SETTINGS
from cwide.arena.hill.folder import sparring_folder
from cwide.arena.hill.request import HillRequest, NewHillRequest
from cwide.arena.lineup import sparring_set
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.redcode.source import Source
from tests.debug.battles import Console
from tests.exercises import EXERCISES, SOLUTIONS, edited, solution

DUELS = [name for name, exercise in EXERCISES.items() if not exercise.goal.place]


def test_every_exercise_has_a_solution_and_every_challenge_has_hints():
    assert {path.stem for path in SOLUTIONS.iterdir()} == set(EXERCISES)
    challenges = [each for each in EXERCISES.values() if each.series == "challenge"]
    assert len(challenges) >= 15 and all(len(each.content.hints) >= 2 for each in challenges)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_and_its_opponent_assemble_cleanly(name):
    for source in (EXERCISES[name].starter, EXERCISES[name].opponent):
        assert not source.assemble(SETTINGS.target()).diagnostics


@pytest.mark.parametrize("name", DUELS)
def test_the_starter_fails_and_the_solution_passes(scheduler, name):
    exercise = EXERCISES[name]
    failed = check(exercise, exercise.starter, scheduler)
    assert not failed.passed and re.search(r"Click Round \d+ ", str(failed))
    assert check(exercise, solution(name), scheduler).missing == ()


@pytest.mark.parametrize("name", EXERCISES)
def test_the_editor_has_no_warning_for_a_solution(name):
    program = solution(name).assemble_or_fail(SETTINGS.target())
    assert examine(program, SETTINGS.rules).warnings == ()


def test_the_hill_takes_the_solutions_and_not_the_starters(scheduler):
    folder = sparring_folder(SETTINGS.rules)
    new = NewHillRequest(folder=folder, rules=SETTINGS.rules, places=None, rounds=20, sparring=True)
    members = new.run(scheduler).hill.members
    assert f"a hill of {len(members)} sparring" in EXERCISES["hill"].content.text
    assert f"all {len(members)} on the sparring" in EXERCISES["king"].content.text
    assert len(members) == EXERCISES["hill"].goal.place

    def challenge(name, source):
        HillRequest(folder=folder, challengers=(source,)).run(scheduler)
        return check(EXERCISES[name], source, scheduler)

    assert "is not on the hill" in str(check(EXERCISES["king"], solution("king"), scheduler))
    for name in ("hill", "king"):
        assert not challenge(name, EXERCISES[name].starter).passed
        assert challenge(name, solution(name)).passed
    assert "must reach place 5" in str(check(EXERCISES["king"], solution("hill"), scheduler))
    example = Source("x.red", (sparring_set("94") / "oneshot" / "oneshot.red").read_text("utf-8"))
    assert "the code of One Shot" in str(check(EXERCISES["king"], example, scheduler))


def code(text):
    return Source("dodge.red", text.replace(" / ", "\n"))


TOKEN_STONE = code(
    "loop add.f stride, aim / mov bomb, *aim / mov bomb, @aim / djn loop, #20 / jmp 0, <-5 / "
    "bomb dat 0, 0 / aim dat 4, -1 / stride dat 2930, 2930"
)


@pytest.mark.parametrize(
    ("name", "dodge", "reason"),
    [
        ("gate", solution("gated-clear"), "Your warrior works as a clear"),
        ("friendly-fire", edited(EXERCISES["friendly-fire"].starter, "2388", "4"), "kills itself"),
        ("friendly-fire", solution("fast-stone"), "may change only 1"),
        ("clear", solution("modes"), "works at 0.33 c, and needs 0.6 c"),
        (
            "countdown",
            edited(EXERCISES["countdown"].starter, "org     loop", "org clear"),
            "no stone",
        ),
        ("gated-clear", solution("gate"), "Your warrior has no clear"),
        ("gated-clear", solution("clear"), "You must win"),
        ("fast-stone", TOKEN_STONE, "does too little of the work"),
        ("fast-stone", solution("gate"), "Your warrior has no stone"),
        ("fast-scanner", solution("fast-stone"), "Your warrior works as a stone"),
        ("one-shot", solution("scanning"), "works at 0.5 c"),
        ("silk", solution("splitting"), "You must win"),
        ("ring", solution("modes"), "Your warrior has no imp"),
        ("spiral", solution("silk"), "Your warrior works as a paper"),
        ("boot", solution("fast-stone"), "runs where it was loaded"),
        ("loose-end", edited(EXERCISES["loose-end"].starter, "for     80", "for 0"), "no decoy"),
        ("quickscan", edited(solution("quickscan"), "for     8", "for 3"), "tests 6 cells"),
        ("quickscan", edited(solution("quickscan"), "#n*800", "#n*700"), "The anatomy warns"),
    ],
)
def test_a_way_round_the_idea_does_not_pass(scheduler, name, dodge, reason):
    verdict = check(EXERCISES[name], dodge, scheduler)
    assert not verdict.passed and reason in str(verdict)


def test_comments_and_spacing_are_no_changes(scheduler):
    mended = solution("countdown")
    text = "; my notes\n\n" + mended.text.replace("mov     bomb", "MOV bomb").replace("you", "me")
    assert check(EXERCISES["countdown"], Source("mine.red", text), scheduler).passed


@pytest.mark.parametrize(
    ("name", "source", "quoted"),
    [
        ("bombing", EXERCISES["bombing"].starter, "it wins 36 rounds"),
        ("bombing", edited(EXERCISES["bombing"].starter, "equ     4", "equ 3044"), "now wins 42"),
        ("bombing", solution("bombing"), "warrior wins 65"),
        ("splitting", EXERCISES["splitting"].starter, "paper wins 22 rounds"),
        ("splitting", solution("splitting"), "paper wins 62"),
        ("scanning", EXERCISES["scanning"].starter, "wins only 1 round"),
        ("scanning", solution("scanning"), "now win 67"),
    ],
)
def test_a_lesson_quotes_the_true_number_of_wins(scheduler, name, source, quoted):
    assert quoted in " ".join(EXERCISES[name].content.text.split())
    wins = re.search(r"\d+", quoted)[0]
    assert check(EXERCISES[name], source, scheduler).result.startswith(f"You won {wins} round")


def test_the_first_two_starters_fail_as_told(scheduler):
    imp, modes = EXERCISES["imp"], EXERCISES["modes"]
    assert "die at step 3" in " ".join(imp.content.text.split())
    assert "died at step 3 " in Console(imp.starter.text, imp.opponent.text)("run")
    assert check(modes, modes.starter, scheduler).result == "You won 0 rounds, lost 0 and tied 100."


def test_the_example_in_the_manual_is_a_challenge_and_a_misspelt_goal_is_refused(
    tmp_path, scheduler
):
    page = (bundled("docs") / "learning.md").read_text("utf-8")
    [example] = re.findall(r"```toml\n(.*?)```", page, re.S)
    (tmp_path / "new.toml").write_text(example, "utf-8")
    [added] = read_series("challenge", tmp_path)
    assert (
        added.goal_text == "Beat Dwarf in 60 of 100 rounds, with a booted stone at 0.4 c or more."
    )
    assert "Your warrior has no stone" in str(check(added, added.starter, scheduler))
    (tmp_path / "new.toml").write_text(example.replace("booted =", "boots ="), "utf-8")
    with pytest.raises(CwideError, match=r"new\.toml is no challenge: .*boots"):
        read_series("challenge", tmp_path)


def test_a_default_opponent_is_no_answer(scheduler):
    built = next((bundled("warriors") / "built").rglob("*.red")).read_text("utf-8")
    exercise = next(one for one in EXERCISES.values() if "quickscan" in one.name)
    assert "comes with cwide" in str(check(exercise, Source("mine.red", built), scheduler))
