import doctest
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import cwide
from cwide import Battle, CwideError, Instruction, Mode, Opcode, Program, Rules, assemble, fight
from tests.support import ROOT

IMP = assemble(";name Imp\nmov 0, 1")
DWARF = assemble(";name Dwarf\nadd #4, 3\nmov 2, @2\njmp -2\ndat 0")
MANUAL = (ROOT / "docs" / "api.md").read_text("utf-8")


def test_the_manuals_examples_run():
    examples = doctest.DocTestParser().get_doctest(MANUAL.replace("```", ""), {}, "api.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 20 and not result.failed


def test_every_export_exists_and_is_in_the_manual():
    for name in cwide.__all__:
        assert getattr(cwide, name).__name__ == name and f"`{name}" in MANUAL
    assert not hasattr(cwide, "play")


def test_assembling_loads_no_engine_and_fighting_no_qt():
    script = (
        "import sys, cwide\n"
        "imp = cwide.assemble('mov 0, 1')\n"
        "assert 'numba' not in sys.modules\n"
        "cwide.fight([imp, imp]), cwide.Battle([imp]).step()\n"
        "assert 'PySide6' not in sys.modules\n"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_stepped_battle_ends_as_the_match_does():
    outcomes = set()
    for seed in range(12):
        battle = Battle([DWARF, IMP], seed=seed)
        battle.step(7)
        assert (battle.steps, battle.over) == (7, False)
        battle.run()
        standings = fight([DWARF, IMP], seed=seed).warriors
        assert battle.survivors == tuple(w for w, it in enumerate(standings) if not it.losses)
        outcomes.add(battle.survivors)
    assert len(outcomes) > 1


def test_a_finished_battle_stays_as_it_is():
    battle = Battle([assemble("dat 1, 2")], at=[7999])
    battle.step(5)
    battle.step(5)
    assert (battle.steps, battle.over, battle.survivors, battle.queue(0)) == (1, True, (), ())
    assert (battle.cell(-1).b, battle.owner(15999), battle.owner(0)) == (2, 0, None)


def test_a_program_fights_by_the_rules_that_it_was_assembled_for():
    nano = pickle.loads(pickle.dumps(assemble(";redcode-nano\n;name Nano\nnop 0\njmp -1")))
    assert fight([nano, replace(nano, start=1)], all_positions=True).warriors[0].ties == 142
    assert fight([IMP, IMP], "lp").warriors[0].ties == 1
    with pytest.raises(CwideError, match="Nano was assembled for nano with 80 cells, not for 94"):
        fight([IMP, nano])
    with pytest.raises(CwideError, match="not for dewdney"):
        Battle([IMP], "dewdney")


def test_a_program_built_by_hand_gets_its_modifiers_and_its_numbers_wrapped():
    built = Program((Instruction(Opcode.MOV, None, Mode.DIRECT, -8000, Mode.DIRECT, 10**30 + 1),))
    assert Battle([built]).cell(0) == IMP.instructions[0]


def program(opcode, mode=Mode.DIRECT):
    return Program((Instruction(opcode, None, mode, 0, Mode.DIRECT, 1),))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: assemble("jmp nowhere"), "source:1:5: error"),
        (lambda: assemble("jmp 0", "95"), "no rules are named '95'"),
        (lambda: Rules(core_size=0), "the core size"),
        (lambda: fight([]), "the number of warriors"),
        (lambda: fight([IMP], rounds=0), "the number of rounds"),
        (lambda: fight([IMP], jobs=0), "the number of jobs"),
        (lambda: fight([IMP, IMP], seed=1, fixed=200), "choose one of"),
        (lambda: fight([Program(())]), "the length of Unknown"),
        (lambda: fight([Program(IMP.instructions * 101)]), "from 1 to 100, not 101"),
        (lambda: fight([program(Opcode.RND)]), "ICWS'94 has no RND"),
        (lambda: fight([program(99)]), "99 is not a valid Opcode"),
        (lambda: fight([program(Opcode.LDP)], "94nop"), "needs p-space"),
        (lambda: Battle([program(Opcode.MOV, Mode.A_INDIRECT)], "icws86"), "has no MOV"),
        (lambda: Battle([IMP, IMP], at=[5, 5]), "overlaps"),
    ],
)
def test_bad_input_raises_an_error_that_names_the_cause(call, cause):
    with pytest.raises(CwideError, match=cause):
        call()


def test_numpy_integers_give_what_plain_ones_do():
    def played(whole):
        rules = cwide.Rules(core_size=whole(8000), cycles=whole(900), processes=whole(64))
        dwarf = cwide.assemble("add #4, 3\nmov 2, @2\njmp -2\ndat 0, -1", rules, rounds=whole(3))
        cell = dwarf.instructions[3]._replace(b=whole(7999))
        dwarf = replace(dwarf, instructions=(*dwarf.instructions[:3], cell), start=whole(0))
        return cwide.fight([dwarf] * 3, rounds=whole(9), fixed=whole(1000), jobs=whole(2))

    assert played(np.int32) == played(int)


@pytest.mark.parametrize(
    "call",
    [
        lambda imp: cwide.Rules(core_size=8000.0),
        lambda imp: cwide.Rules(dialect="94"),
        lambda imp: cwide.assemble("dat 0", warriors=1.5),
        lambda imp: cwide.fight([imp], rounds=2.5),
        lambda imp: cwide.fight([imp, imp], fixed=4000.5),
        lambda imp: cwide.fight([imp, imp], seed="x"),
        lambda imp: cwide.fight([imp, imp], at=[0, 99.5]),
        lambda imp: cwide.fight([imp], at=0),
        lambda imp: cwide.fight([imp], jobs=1.5),
        lambda imp: cwide.fight(["mov 0, 1"]),
        lambda imp: cwide.fight([replace(imp, start=1)]),
        lambda imp: cwide.fight([replace(imp, pin=0.5)]),
        lambda imp: cwide.fight([cwide.Program(imp.instructions, start=-1)]),
        lambda imp: cwide.fight([cwide.Program((imp.instructions[0]._replace(a=1.5),))]),
        lambda imp: cwide.Battle([imp]).step(1.5),
        lambda imp: cwide.Battle([imp]).cell(1.5),
        lambda imp: cwide.Battle([imp]).queue(1),
    ],
)
def test_what_is_no_true_integer_or_no_place_in_the_program_is_refused(call):
    with pytest.raises(cwide.CwideError):
        call(cwide.assemble("mov 0, 1"))


def test_a_source_may_start_outside_itself_as_in_pmars():
    assert cwide.fight([cwide.assemble("org 5\njmp 0")]).warriors[0].losses == 1
