"""What a warrior's parts do in its rounds: kills, a quickscan's finds and hits on each other."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest

from cwide.arena.autopsy.export import to_csv, to_json
from cwide.arena.autopsy.groups import Section
from cwide.arena.tally import Outcome
from cwide.mars.causes import Hit
from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.placement import placements
from cwide.mars.recording import EXECUTED, READ
from cwide.mars.rules import Rules
from tests.arena.autopsy.hybrids import LARGE_DUCK, PROBES, STONE_AND_CLEAR, autopsy_of, quick_stone
from tests.arena.autopsy.plain_parts import PlainParts
from tests.arena.warriors import CLEAR, DUCK, IMP, stone, warrior
from tests.support import ROOT

PAPER = warrior(
    "Paper", "spl 1\nspl 1\nsilk spl @0, 181\nmov }silk, >silk\nmov 30, >230\nmov 9, <4"
)
DWARF = (ROOT / "warriors" / "dewdney" / "dwarf.red").read_text()


def counts(autopsy, section):
    return {group.label: len(group.rounds) for group in autopsy.sections[section]}


def test_kills_and_hits_between_parts_are_those_of_the_plain_interpreter(scheduler):
    found = autopsy_of(scheduler, STONE_AND_CLEAR, stone(124), CLEAR, IMP, PAPER, rounds=6)
    bombs = 0
    for round in found.total.rounds:
        match = round.played.match
        plain = PlainParts(
            match, placements(match, round.number, 1)[0].tolist(), found.anatomy
        ).run()
        friendly = [(hit.step, hit.felt, hit.by_offset, hit.offset) for hit in round.friendly_hits]
        assert friendly == list(plain.friendly.values())
        if round.outcome is not Outcome.WIN:
            assert round.kill is None
        elif plain.last_bomb:
            bombs += 1
            kill = round.kill
            assert (kill.step, kill.by_offset, kill.felt) == (*plain.last_bomb[:2], plain.steps)
        else:
            assert round.kill == round.strike
    assert bombs and counts(found, Section.FRIENDLY)["the clear hits the stone"]


@pytest.mark.parametrize(
    ("rules", "mine", "others"),
    [("tiny", PAPER, (stone(124), CLEAR, PAPER)), ("dewdney", DWARF, (DWARF,))],
    ids=["tiny", "dewdney"],
)
def test_its_first_hit_is_what_the_enemys_own_autopsy_finds(scheduler, rules, mine, others):
    found = autopsy_of(scheduler, mine, *others, rounds=20, rules=Rules.named(rules))
    for examined in found.matches:
        match = examined.played.match
        swapped, rows = replace(match, programs=match.programs[::-1]), placements(match, 0, 20)
        rows = np.column_stack([rows[:, 1], rows[:, 0], 1 - rows[:, 2]])
        theirs = machine_for(match.rules).examine(swapped, 0, rows, CancelFlag(), None)["hits"]
        for round, hits in zip(examined.rounds(), theirs, strict=True):
            ran, read = (Hit.of(swapped, hits[way].item()) for way in (EXECUTED, READ))
            assert round.strike == (ran or read)
    assert any(round.kill for round in found.total.rounds)


def test_a_quickscan_fires_just_when_the_enemy_lies_on_a_probe(scheduler):
    found = autopsy_of(scheduler, quick_stone(), LARGE_DUCK, rounds=300)
    for round in found.total.rounds:
        assert bool(round.fired) == any(0 <= cell - round.position < 20 for cell in PROBES)
    fired = sum(bool(round.fired) for round in found.total.rounds)
    assert list(counts(found, Section.QUICKSCAN).values()) == [fired, 0, 300 - fired]
    assert counts(found, Section.KILL)["the quickscan"] == fired > 20
    assert f"The quickscan fires in {fired / 300:.0%} of rounds. Those score 300" in " ".join(
        found.sentences
    )


def test_a_quickscan_that_misses_is_told_from_one_that_hits(scheduler):
    found = autopsy_of(scheduler, quick_stone(aim=40), LARGE_DUCK, at=190)
    assert counts(found, Section.QUICKSCAN)["fired, but made no first hit"] == 1
    assert counts(found, Section.KILL) == {"the stone": 1}


def test_the_kill_can_be_another_lines_than_the_first_hit(scheduler):
    stunner = warrior("Stunner", "mov stun, 100\nmov shell, 99\njmp 0\nstun jmp 0, 1\nshell dat 1")
    [round] = autopsy_of(scheduler, stunner, DUCK, at=100).total.rounds
    assert (round.strike.by_line, round.strike.step, round.strike.line) == (5, 1, 5)
    assert (round.kill.by_line, round.kill.step, round.kill.felt) == (6, 3, 4)


def test_an_enemy_that_dies_by_itself_is_nobodys_kill(scheduler):
    found = autopsy_of(scheduler, stone(4), warrior("Fool", "dat 0"), at=100)
    assert counts(found, Section.KILL) == {"nothing: the enemy died unhit": 1}
    assert "In every win, the enemy dies without being hit." in found.sentences


def test_a_stone_that_bombs_itself_is_no_hit_between_parts(scheduler):
    found = autopsy_of(scheduler, stone(1), DUCK, at=400, rules=Rules.named("tiny"))
    assert not found.sections[Section.FRIENDLY]


def test_the_exports_name_the_parts(scheduler):
    found = autopsy_of(scheduler, STONE_AND_CLEAR, LARGE_DUCK, IMP, at=690)
    won, tied = (opponent["rounds"][0] for opponent in json.loads(to_json(found))["opponents"])
    assert (won["kill"]["by_part"], won["kill"]["by_line"]) == ("clear", 11)
    assert tied["kill"] is None
    assert next(csv.DictReader(to_csv(found).splitlines()))["Made the kill"] == "clear"
