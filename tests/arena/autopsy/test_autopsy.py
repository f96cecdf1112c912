import csv
import json
from collections import Counter

import pytest

from cwide.arena.autopsy.groups import Section
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.rounds import examine
from cwide.arena.limits import arena_settings
from cwide.arena.roster import Roster
from cwide.arena.tally import Tally
from cwide.debug.session import Session
from cwide.mars.causes import Cause
from cwide.mars.placement import Placement
from tests.arena.warriors import CLEAR, DUCK, HILL, IMP, TINY, entrant, stone, warrior
from tests.debug.battles import Console
from tests.support import ROOT

SNIPER = warrior("Sniper", "mov bomb, {}\njmp 0\nbomb dat 7, 7")
LOOPER = warrior("Looper", "top nop 0\nnop 0\njmp top")


@pytest.fixture
def autopsy(scheduler):
    def run(own, other, rounds=1, placement=Placement(addresses=(0, 100))):  # noqa: B008
        settings = arena_settings(TINY, rounds, placement)
        mine, theirs = entrant(own, settings), entrant(other, settings)
        return Autopsy(settings, Roster((theirs,)), examine(mine, [theirs], settings, scheduler))

    return run


def test_a_hit_has_both_lines_and_both_moments(autopsy):
    found = autopsy(LOOPER, SNIPER.format(-98))
    [round] = found.total.rounds
    assert vars(round.hit) == {
        "step": 2,
        "felt": 5,
        "address": 2,
        "offset": 2,
        "by_offset": 0,
        "line": 7,
        "by_line": 5,
    }
    assert (round.death.step, round.death.cause, round.self_inflicted) == (5, Cause.ENEMY, False)
    assert found.sentences[0] == (
        "100% of losses begin with line 7 (jmp top) being hit, by line 5 of Sniper, "
        "typically by step 2."
    )


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("div #0, 1", Cause.DIVISION),
        ("mov 2, 1\njmp 0\ndat 0", Cause.SELF),
        ("nop 0\ndat 0", Cause.OWN_CODE),
        ("jmp 102", Cause.ENEMY_CODE),
        ("jmp 50", Cause.EMPTY_CORE),
    ],
)
def test_each_way_to_die_untouched(autopsy, code, cause):
    [round] = autopsy(warrior("Fool", code), SNIPER.format(9)).total.rounds
    assert (round.hit, round.death.cause) == (None, cause)
    assert round.self_inflicted == (cause is not Cause.ENEMY_CODE)


def test_a_bomb_put_among_the_ammunition_is_the_enemys(autopsy):
    carrier = warrior("Carrier", "nop 0\nmov load, 1\nnop 0\nload jmp 0")
    found = autopsy(carrier, SNIPER.format(-97))
    [round] = found.total.rounds
    assert (round.death.cause, round.death.planted) == (Cause.SELF, True)
    assert (round.hit.line, round.self_inflicted) == (8, False)
    told = Console(session=Session(round.played.with_sources()))("run")
    assert "The bomb was planted in cell 3 by Sniper" in told and "bombed itself" not in told


def test_a_stunned_warrior_ties_and_the_tie_is_explained(autopsy):
    found = autopsy(LOOPER, SNIPER.format(-99).replace("dat 7", "spl 0"))
    assert found.total.tally == Tally(ties=1)
    assert found.sentences[0].startswith("100% of ties begin with line 6")


def test_a_damaged_pointer_that_is_only_read_is_told_beside_the_hits(autopsy):
    jumper = warrior("Jumper", "top jmp @back\nback dat 0, -1")
    found = autopsy(jumper, SNIPER.format(-99))
    [round] = found.total.rounds
    assert (round.hit, round.damage_read.line, round.self_inflicted) == (None, 6, False)
    assert "its data: line 6" in found.sentences[0]


def test_hits_before_the_boot_have_a_bar_of_their_own(autopsy):
    booter = warrior("Booter", "mov 3, 50\nnop 0\njmp 48\njmp 0")
    meddler = warrior("Meddler", "mov 2, -99\njmp 0\nnop 1, 1")
    before, after = autopsy(booter, meddler), autopsy(booter, SNIPER.format(9))
    assert [it.label for it in before.sections[Section.TIME] if it.rounds] == ["before the boot"]
    assert not any(it.rounds for it in after.sections[Section.TIME])


@pytest.mark.parametrize("other", [stone(124), CLEAR, IMP, HILL["pspace/switcher.red"]], ids=len)
def test_the_debugger_finds_the_same_hit_and_death_by_replay(autopsy, other):
    found = autopsy(stone(76), other, 12, Placement(seed=1))
    assert any(round.hit for round in found.total.rounds)
    for round in found.total.rounds:
        console = Console(session=Session(round.played.with_sources()))
        told = console(f"round {round.number + 1}", "run", "postmortem")
        if round.death:
            assert f"Stone 76 died at step {round.death.step:,} " in told
        if round.hit:
            assert f"Stone 76 ran it at step {round.hit.felt:,}:" in told


def test_every_section_accounts_for_its_rounds(autopsy):
    found = autopsy(stone(4), stone(124), 100, Placement(seed=1))
    hit = sum(bool(round.hit) for round in found.total.rounds)
    for groups, total in (
        *(
            (it, hit)
            for it in (
                found.sections[Section.OWN_LINE],
                found.sections[Section.ENEMY_LINE],
                found.sections[Section.TIME],
            )
        ),
        (found.sections[Section.POSITION], 100),
        (found.sections[Section.END], found.total.tally.losses),
    ):
        assert sum(len(group.rounds) for group in groups) == total > 0


def test_a_warrior_that_never_loses_is_told_so(autopsy):
    assert autopsy(SNIPER.format(100), DUCK).sentences == [
        "It wins every round.",
        "Line 5 makes the kill in 100% of wins.",
    ]


def test_the_rounds_are_the_benchmarks_on_any_number_of_threads(cwide, mine, hill, tmp_path):
    arguments = mine, "--against", hill, "--rounds", 40, "--json"
    ran = cwide("autopsy", *arguments, "--jobs", 1, "-o", tmp_path / "rounds.csv")
    assert cwide("autopsy", *arguments, "--jobs", 3) == ran
    scores = json.loads(cwide("bench", *arguments).stdout)["opponents"]
    for examined, scored in zip(json.loads(ran.stdout)["opponents"], scores, strict=True):
        counts = Counter(round["outcome"] for round in examined["rounds"])
        assert [counts[it] for it in ("win", "loss", "tie")] == [
            scored[it] for it in ("wins", "losses", "ties")
        ]
    assert len(list(csv.DictReader((tmp_path / "rounds.csv").read_text().splitlines()))) == 200


def test_the_terminal_leads_with_sentences_and_keeps_names_as_text(cwide, mine, tmp_path):
    (other := tmp_path / "other.red").write_text(stone(124, name="\x1b[2J[bold]Evil"))
    printed = cwide("autopsy", mine, "--against", other).stdout
    assert "% of losses begin with line" in printed
    assert "\x1b" not in printed and "[bold]Evil" in printed


def test_a_historic_machine_is_examined_too(cwide):
    dwarf = ROOT / "warriors" / "dewdney" / "dwarf.red"
    ran = cwide("autopsy", dwarf, "--against", dwarf, "--rounds", 20, "--json")
    rounds = json.loads(ran.stdout)["opponents"][0]["rounds"]
    assert {it["death"]["cause"] for it in rounds if it["outcome"] == "loss"} == {"enemy"}
