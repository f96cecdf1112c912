"""Whole matches: scores, p-space, threads and sizes."""

import tracemalloc
from dataclasses import replace
from threading import Timer

import pytest

from cwide import Battle, Rules, assemble, fight
from cwide.errors import Interrupted
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.results import Result
from cwide.mars.rules import MAX_CORE_SIZE, MAX_CYCLES, PRESETS
from cwide.mars.scheduling.scheduler import play
from cwide.progress import ProgressMeter
from tests.support import outcomes

DWARF = "add #4, 3\nmov 2, @2\njmp -2\ndat 0"
COUNTER = "ldp #1, n\nadd #1, n\nstp.b n, #1\nmod #3, n\njmn 0, n\nn dat 0"
"""Dies in every third round that it counts."""


def match_of(*sources, rules=PRESETS["tiny"], rounds=1):
    return Match(tuple(assemble(source, rules) for source in sources), rules, rounds)


@pytest.mark.parametrize("warriors", range(1, 37))
def test_survivors_share_the_points(warriors):
    alive = (warriors + 1) // 2
    result = play(match_of(*["dat 0"] * (warriors - alive), *["jmp 0"] * alive, rounds=2))
    scores = [0] * (warriors - alive) + [2 * ((warriors**2 - 1) // alive)] * alive
    assert [it.score for it in result.warriors] == scores
    last = result.warriors[-1]
    assert (last.wins, last.ties, last.losses) == ((2, 0, 0) if alive == 1 else (0, 2, 0))
    assert last.survivals == tuple(2 * (n == alive) for n in range(1, warriors + 1))


def test_a_formula_gets_the_numbers_of_warriors_and_survivors():
    result = play(match_of("jmp 0", "dat 0", "jmp 0", rounds=3), points=lambda w, s: 10 * w + s)
    assert [it.score for it in result.warriors] == [96, 0, 96]


def test_a_death_takes_its_share_of_the_turns_left():
    battle = Battle(match_of("dat 0", "jmp 0", "jmp 0").programs)
    battle.run()
    assert battle.steps == 1 + (24000 - 2 - (24000 - 1) // 3)


@pytest.mark.parametrize("others", [0, 1, 2])
def test_pspace_lasts_from_round_to_round_whatever_the_jobs(others):
    match = match_of(COUNTER, *["jmp 0"] * others, rounds=600)
    assert (outcomes(match) & 1).tolist() == [1, 1, 0] * 200
    assert (outcomes(match, 4, 3) & 1).tolist() == [1, 0, 1]
    assert play(match, 4) == Result.of(match, outcomes(match))


def test_cell_0_has_the_last_result_and_stays_private_under_a_pin():
    match = match_of("pin 1\njmp 0", "pin 1\ndat 0", "pin 1\nstp #9, #2\njmp 0", "jmp 0", rounds=2)
    first, second = (machine_for(match.rules).load(match, n).pspace() for n in (0, 1))
    assert first[:, 0].tolist() == [799] * 4
    assert (second[:, 0].tolist(), second[:, 2].tolist()) == ([3, 0, 3, 3], [9, 9, 9, 0])


@pytest.mark.parametrize(("pins", "survives"), [((7, 7), 1), ((0, 0), 1), ((7, 8), 0)])
def test_only_equal_pins_share_pspace(pins, survives):
    listener = f"pin {pins[0]}\nnop 0\nldp #53, 2\njmn 0, 1\ndat 0"
    match = match_of(listener, f"pin {pins[1]}\nstp #1, #3\njmp 0")
    assert outcomes(match)[0] & 1 == survives


@pytest.mark.parametrize(("size", "cells"), [(8000, 500), (80, 5), (8191, 8191), (45, 3)])
def test_the_size_of_pspace_follows_the_core(size, cells):
    assert Rules(core_size=size).pspace_size == cells


@pytest.mark.parametrize("name", ["tiny", "bjorke", "cw30", "acorn"])
def test_any_number_of_jobs_gives_the_same_result(name):
    rules = replace(PRESETS[name], core_size=800, cycles=2000)
    source = "rnd #799, 3\nmov 2, @2\njmp -2\ndat 0" if name == "cw30" else DWARF
    match = replace(match_of(source, DWARF, rules=rules, rounds=151), placement=Placement(seed=2))
    results = {play(match, jobs) for jobs in (1, 2, 5)}
    assert results == {Result.of(match, outcomes(match))}
    assert all(it.wins for it in results.pop().warriors)


@pytest.mark.parametrize("warriors", [2, 3])
def test_the_largest_core_keeps_every_bit_of_its_numbers(warriors):
    rules = Rules(core_size=MAX_CORE_SIZE, cycles=50)
    sniper = "mul.ab #-3, aim\nmov bomb, @aim\njmp 0\naim dat 0, -333333\nbomb dat -1, -1"
    programs = match_of(sniper, *["jmp 0"] * (warriors - 1), rules=rules).programs
    at = (0, 3 + 999_999, 500)[:warriors]
    assert [it.losses for it in fight(programs, at=at).warriors] == [0, 1, 0][:warriors]
    battle = Battle(programs, at=at)
    battle.run()
    assert (battle.text(at[1]), 1 in battle.survivors) == ("DAT.F $-1, $-1", False)


def test_memory_grows_with_neither_rounds_nor_cycles():
    def peak(rounds, cycles):
        match = match_of("spl 0\njmp -1", "jmp 0", rules=Rules(cycles=cycles), rounds=rounds)
        tracemalloc.start()
        play(match, 1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1, 1)
    assert max(peak(300_000, 10), peak(1, 5_000_000)) < 1.5 * peak(30_000, 10)


@pytest.mark.parametrize(("name", "warriors"), [("94", 2), ("94", 3), ("cw30", 2), ("icws86", 2)])
def test_a_stop_ends_even_one_endless_round(name, warriors):
    rules, meter = replace(PRESETS[name], cycles=MAX_CYCLES), ProgressMeter()
    match = match_of(*["jmp 0"] * warriors, rules=rules, rounds=1000)
    Timer(0.1, meter.stop.set).start()
    with pytest.raises(Interrupted):
        play(match, 2, meter)


def test_progress_rises_and_stays_within_the_match():
    told = []
    play(
        match_of("jmp 0", "jmp 0", rounds=2000), 1, ProgressMeter(lambda now: told.append(now.done))
    )
    assert told == sorted(told) and 0 < told[-1] <= 2000
