"""The log of a run alone says what the debugger's recorder says of the same run."""

from dataclasses import replace

import pytest

from cwide.errors import Interrupted
from cwide.files import bundled
from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.recording import NONE, Traps
from cwide.mars.rounds.alone94 import Alone94
from cwide.mars.rules import Rules
from cwide.redcode.source import Source

FILES = sorted(bundled("warriors").glob("94nop/*/*.red"))


def alone(text, rules):
    program = Source("alone.red", text).assemble_or_fail(rules.target())
    return Match((program,), rules, placement=Placement(addresses=(0,)))


@pytest.mark.parametrize("rules", [Rules(), Rules(read_limit=500, write_limit=400, processes=7)])
def test_the_log_agrees_with_the_recorder(rules):
    assert FILES
    for file in FILES:
        match = alone(file.read_text(), rules)
        log = Alone94(match, CancelFlag()).run(300, 300).log
        round = machine_for(rules).load(match, 0)
        traps = Traps.none(rules.core_size, match.first_origins[-1], rules.processes)
        for entry in log[1:]:
            round.run(1, traps)
            last = round.last()
            assert (entry["address"], entry["line"]) == (last["address"], last["origin"])
            assert last["a_address"] in (NONE, entry["a"])
            assert last["b_address"] in (NONE, entry["b"])
            assert (entry["ends"], entry["processes"]) == (last["ended"], *round.process_counts())


def test_a_death_is_found_past_the_end_of_the_log():
    run = Alone94(alone("djn 0, #500", Rules()), CancelFlag()).run(1000, 10)
    assert (len(run.log), run.dies) == (11, 501)


def test_a_cancelled_run_is_interrupted():
    cancel = CancelFlag()
    cancel.set()
    with pytest.raises(Interrupted):
        Alone94(alone("jmp 0", replace(Rules(), cycles=1 << 30)), cancel).run(1 << 30, 10)
