"""Run control is the same for the window and the console."""

import pytest

from cwide.debug.battle_setup import BattleSetup
from cwide.debug.debugger import Debugger
from cwide.debug.stops import RunGoal
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.redcode.source import Source
from tests.debug.battles import DWARF, SITTER, execute


def setup_of(text):
    sources = Source("w1.red", text), Source("w2.red", SITTER)
    return BattleSetup(sources, Rules(cycles=500), 3, Placement(addresses=(0, 403)))


@pytest.fixture
def patched():
    debugger = Debugger()
    debugger.load(setup_of(DWARF))
    execute(debugger, "step 10")
    debugger.revise(setup_of(DWARF.replace("#4", "#8")))
    debugger.patch()
    return debugger


def place(debugger):
    return debugger.session.number, debugger.session.match.programs[0].instructions[0].a


def test_after_a_patched_round_run_starts_with_the_new_code_as_f5_does(patched):
    assert "Round 1 ended" in execute(patched, "run")
    execute(patched, "run")
    assert place(patched) == (0, 8)


@pytest.mark.parametrize(("line", "number"), [("round", 1), ("round 3", 2), ("restart", 0)])
def test_any_later_round_has_the_patched_code(patched, line, number):
    execute(patched, line)
    assert place(patched) == (number, 8)


def test_a_run_through_rounds_does_not_go_back_to_the_old_code(patched):
    patched.run(RunGoal(through_rounds=True))
    assert (patched.finish().round, patched.session.round.turn) == (0, None)


def test_only_a_rematch_begins_again_after_the_last_round():
    debugger = Debugger()
    debugger.load(setup_of(DWARF))
    execute(debugger, "round 3")
    assert execute(debugger, "run") == execute(debugger, "run")
    debugger.run(RunGoal(), rematch=True)
    assert debugger.finish().round == 0
