"""`cwide.benchmark` and `cwide.disassemble`."""

import random
from dataclasses import replace

import numpy as np
import pytest

import cwide
from cwide.mars.rules import PRESETS
from tests.arena.warriors import CLEAR, DUCK, IMP, SWITCHER, stone
from tests.support import ROOT

SHARER = "pin 7\nldp #1, 2\nstp #3, #1\njmz 0, #0\n"
FIRST_OR_NOT = "jmp W-2\ndat 0, 0\n"
TEXTS = (CLEAR, DUCK, IMP, SWITCHER, stone(124), SHARER, FIRST_OR_NOT)
SMALL = replace(PRESETS["tiny"], core_size=200, cycles=600)


def assert_as_fight(programs, opponents, rules, **options):
    scores = cwide.benchmark(programs, opponents, rules, **options)
    for row, program in enumerate(programs):
        own = [cwide.fight([program, other], rules, **options).warriors[0] for other in opponents]
        found = zip(scores.wins[row], scores.losses[row], scores.ties[row], strict=True)
        assert list(found) == [(it.wins, it.losses, it.ties) for it in own]
        points = [100 * it.score / (it.wins + it.losses + it.ties) for it in own]
        assert scores.scores[row] == pytest.approx(np.mean(points))


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": 10},
        {"rounds": 7, "seed": 3, "jobs": 1},
        {"rounds": 9, "fixed": 55, "jobs": 3},
        {"all_positions": True},
        {"all_positions": True, "rounds": 30, "fixed": 40},
    ],
)
@pytest.mark.parametrize("changes", [{}, {"distance": 0}, {"read_limit": 50}])
def test_each_entry_is_what_fight_gives(options, changes):
    rules = replace(SMALL, **changes)
    programs = [cwide.assemble(text, rules) for text in TEXTS]
    assert_as_fight(programs, programs[1:], rules, **options)


def test_pieces_that_end_inside_a_row_and_long_matches(monkeypatch):
    programs = [cwide.assemble(text, SMALL) for text in TEXTS]
    for work in (1 << 16, 1 << 13):
        monkeypatch.setattr("cwide.mars.scheduling.jobs._BATCH_WORK", work)
        assert_as_fight(programs, programs, SMALL, rounds=10, jobs=2)


def test_a_historic_machine():
    programs = [cwide.assemble(text, "dewdney") for text in ("MOV 0 1", "JMP 0", "DAT 0")]
    assert_as_fight(programs, programs, None, rounds=2)


def test_ten_rounds_by_default_and_no_programs_give_no_scores():
    imp = cwide.assemble(IMP)
    assert cwide.benchmark([imp], [imp]).ties.tolist() == [[10]]
    assert cwide.benchmark([], [imp]).scores.shape == (0,)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"opponents": []}, "at least one opponent"),
        ({"rounds": 0}, "number of rounds"),
        ({"rounds": 1.5}, "whole number"),
        ({"fixed": 3}, "fixed position"),
        ({"rules": "nano"}, "was assembled for"),
        ({"programs": ["mov 0, 1"]}, "must be a Program"),
    ],
)
def test_bad_arguments(change, said):
    imp = cwide.assemble(IMP)
    with pytest.raises(cwide.CwideError, match=said):
        cwide.benchmark(**{"programs": [imp], "opponents": [imp]} | change)


def test_a_program_changed_after_assembling_is_checked_again():
    imp = cwide.assemble(IMP)
    for code in (imp.instructions * 21, (), (imp.instructions[0]._replace(opcode=23),)):
        with pytest.raises(cwide.CwideError):
            cwide.benchmark([imp, replace(imp, instructions=code), imp], [imp])


@pytest.mark.parametrize("file", sorted((ROOT / "warriors").rglob("*.red")), ids=lambda f: f.stem)
def test_a_bundled_warrior_disassembles_to_the_same_program(file):
    program = cwide.assemble(file.read_text("utf-8"))
    again = cwide.assemble(cwide.disassemble(program))
    for part in ("instructions", "start", "pin", "name", "author", "rules"):
        assert getattr(again, part) == getattr(program, part)


@pytest.mark.parametrize("rules", ["94", "nano"])
def test_any_code_disassembles(rules):
    chance, size = random.Random(1), PRESETS[rules].core_size
    for _ in range(100):
        code = tuple(
            cwide.Instruction(*map(chance.randrange, (19, 7, 8, size, 8, size))) for _ in range(5)
        )
        program = cwide.Program(code, chance.randrange(5), "A\nname", pin=chance.choice([None, 4]))
        again = cwide.assemble(cwide.disassemble(program, rules), rules)
        assert (again.instructions, again.start, again.pin) == (code, program.start, program.pin)
