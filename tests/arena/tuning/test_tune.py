import json
from collections import Counter

import pytest

from cwide.arena.constants.marks import find_constants
from cwide.arena.formats.searches import TUNING
from cwide.arena.limits import arena_settings
from cwide.arena.lineup import Lineup
from cwide.arena.search.check import check_on_unseen
from cwide.arena.search.state_files import best_file
from cwide.arena.tuning.request import TuningRequest
from cwide.arena.tuning.tuner import Tuner
from cwide.errors import CwideError, Interrupted
from cwide.mars.placement import placements
from cwide.mars.rules import Rules
from cwide.redcode.source import Source
from tests.arena.warriors import TINY, entrant, roster_of, stone, warrior, write
from tests.support import outcomes

BAD_STONE = stone(400, ";tune 4..796 by 4")


def tune(text, folder, scheduler, candidates=162, **options):
    source, opponents = Source("mine.red", text, "mine.red"), Lineup((folder,))
    return TuningRequest(
        warrior=source,
        rules=TINY,
        opponents=opponents,
        candidates=candidates,
        rounds=200,
        **options,
    ).run(scheduler)


def test_a_bad_step_gains_beyond_the_interval_and_the_file_keeps_its_form(cwide, hill, tmp_path):
    file = tmp_path / "stone.red"
    before = (BAD_STONE + "; caf\xe9\n").replace("\n", "\r\n").encode("cp1252")
    file.write_bytes(before)
    arguments = "tune", file, "--against", hill / "stone", "--candidates", 20, "--json"
    result = json.loads(cwide(*arguments, "--jobs", 1).stdout)
    assert result["beyond_noise"]
    assert result["gain"] > 2 * result["margin"]
    assert file.read_bytes() == before
    assert json.loads(cwide(*arguments, "-o", file).stdout) == result
    best = result["constants"][0]["best"]
    assert file.read_bytes() == before.replace(b"equ 400", b"equ %-3d" % best)


@pytest.mark.parametrize("rules", [TINY, Rules(core_size=80, cycles=800, length=5, distance=5)])
def test_the_check_plays_only_positions_that_the_search_did_not(hill, scheduler, rules):
    settings = arena_settings(rules, 500)
    opponents, mine = roster_of(hill / "stone", settings).entrants, entrant(BAD_STONE, settings)
    course = Tuner(mine, opponents, settings, seed=3).course
    for played in check_on_unseen(course, [mine], 500, scheduler)[0]:
        seen = set(placements(played.match, 0, course.stages[-1].rounds.stop)[:, 1].tolist())
        assert len(played.survivors) == {800: 500, 80: 72}[rules.core_size]
        assert not seen & set(played.placements()[0].tolist())
        assert played.survivors.tolist() == outcomes(played.match)[played.numbers].tolist()


def test_poor_candidates_are_dropped_early(hill, scheduler):
    rivals = [
        trial for trial in tune(BAD_STONE, hill / "stone", scheduler, 27).trials if trial.number
    ]
    assert Counter(trial.heat for trial in rivals) == {0: 18, 1: 6, 2: 2, 4: 1}
    settings = arena_settings(TINY, 200)
    tuner = Tuner(
        entrant(BAD_STONE, settings), roster_of(hill / "stone", settings).entrants, settings, 0
    )
    kept = [tuner.entrant(trial).program for trial in rivals if trial.heat]
    dropped = [trial.points for trial in rivals if not trial.heat]
    assert min(tuner.course.play(kept, 0, scheduler)) >= max(dropped)


def test_a_small_range_is_tried_once_and_failed_asserts_are_passed_over(hill, scheduler):
    text = stone(400, ";tune 70..80") + ";assert step % 4 == 0\n"
    tuning = tune(text, hill / "stone", scheduler)
    assert (tuning.tried, tuning.refused) == (3, 8)
    assert tuning.values[0] in (72, 76, 80)


def test_several_constants_stay_in_their_ranges(hill, scheduler):
    text = stone(400, ";tune 4..796 by 4").replace(
        "dat 0, 0", "dat 0, at\nat equ 1 ;tune -40..40 by 8"
    )
    trials = tune(text, hill / "stone" / "fast", scheduler, 70).trials
    values = [trial.values for trial in trials if trial.number]
    assert len(set(values)) == 70
    assert all(a in range(4, 797, 4) and b in range(-40, 41, 8) for a, b in values)


def test_an_original_that_wins_is_kept(cwide, hill, tmp_path):
    file = write(tmp_path, {"good.red": stone(76, ";tune 400..800 by 400")}) / "good.red"
    ran = cwide("tune", file, "--against", hill / "stone", "-o", tmp_path / "out.red")
    assert "None of 2 candidates beat the original" in ran.stdout
    assert (tmp_path / "out.red").read_text() == file.read_text()


@pytest.mark.parametrize(
    ("text", "cause"),
    [(stone(4), "marks no constant"), (warrior("Idle", "a equ 1 ;tune\njmp 0"), "do not change")],
    ids=["unmarked", "unused"],
)
def test_nothing_to_tune_is_an_error(hill, scheduler, text, cause):
    with pytest.raises(CwideError, match=cause):
        tune(text, hill / "imp", scheduler, 5)


def test_a_search_that_is_stopped_goes_on_to_the_same_end(hill, scheduler, tmp_path):
    text, state = stone(400, ";tune 1..CORESIZE/2"), tmp_path / "search.json"
    arguments = text, hill / "stone" / "fast"

    with pytest.raises(Interrupted):
        tune(*arguments, scheduler, 70, state=state, watch=lambda _: scheduler.meter.stop.set())
    scheduler.meter.stop.clear()
    assert best_file(state).read_text() not in ("", text)
    drawn = len(TUNING.read(state).state.trials)
    resumed = tune(*arguments, scheduler, 70, state=state)
    assert 1 < drawn < len(resumed.trials)
    assert resumed.trials == tune(*arguments, scheduler, 70).trials
    with pytest.raises(CwideError, match="another search"):
        tune(*arguments, scheduler, 70, seed=1, state=state)


def test_the_same_command_goes_on_and_lists_every_candidate(cwide, hill, tmp_path):
    file = write(tmp_path, {"stone.red": stone(400, ";tune 76,124,4")}) / "stone.red"
    arguments = "tune", file, "--against", hill / "stone", "--export", tmp_path / "all.csv"
    first, second = cwide(*arguments), cwide(*arguments)
    assert first.stdout == second.stdout and "going on with the search" in second.stderr
    _, *rows = (tmp_path / "all.csv").read_text().splitlines()
    assert sorted(int(row.split(",")[0]) for row in rows) == [4, 76, 124, 400]


@pytest.mark.parametrize(
    ("mark", "choices"),
    [
        ("3044,2936,2365", [3044, 2936, 2365]),
        ("1..CORESIZE/2", range(1, 4001)),
        ("best 2 mod 4", [3044, 4956, 3364, 4636]),
        ("7, 10..30 by 10", [7, 10, 20, 30]),
    ],
)
def test_lists_expressions_and_the_best_steps(mark, choices):
    [constant] = find_constants(f"step equ 1 ;tune {mark}", Rules())
    assert list(constant.choices) == list(choices)
