"""The kernels that play matches, held to the plain interpreter.

They give only each round's survivors. So a witness, which is a warrior, reads the core for the
test: it compares each cell with what the plain interpreter had there, and dies on a mismatch.
"""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from cwide import Instruction, Mode, Modifier, Opcode, Program, Rules, assemble
from cwide.mars.kernels.common_words import COMMON_WORDS
from cwide.mars.machine import CancelFlag
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.placement import placements
from cwide.redcode.program import MODE_SIGNS
from tests.mars.oracles.plain94 import Plain94, PlainPSpace
from tests.mars.oracles.random_code import OPCODES_94, instruction, match_94, words_of
from tests.support import outcomes

SIZE, REACH, WITNESS, BYSTANDER = 1000, 2, 400, 700
WATCHED = range(2, 3 + 6 * REACH)
"""The subject is in the middle of these cells."""
DELAY = 8
"""The witness's turns before it looks: the subject and what follows it have run by then."""
RULES = Rules(core_size=SIZE, cycles=DELAY + len(WATCHED) + 1, processes=3, pspace=3)
IDLE = assemble("jmp 0", RULES)
PROLOGUE = assemble(f"spl {WATCHED[len(WATCHED) // 2]}\njmp 0", RULES).instructions
WITNESS_CODE = assemble(
    f"""
          djn   0, #{DELAY}
    n     for   {len(WATCHED)}
          seq.i {WATCHED.start - WITNESS - 1}+n-CURLINE, last+n
          dat   0
          rof
    last  jmp   0
    """,
    RULES,
).instructions


def scene(random, word):
    """Around the subject lie cells that end a process and, by their modes, show where it went."""
    marks = (Mode.A_PREDECREMENT, Mode.B_POSTINCREMENT)
    code = [
        instruction(random, SIZE, (Opcode.DAT, random.choice(list(Modifier)[:2]), *marks), REACH)
        for _ in WATCHED
    ]
    code[len(code) // 2] = instruction(random, SIZE, word, REACH)
    return Program((*PROLOGUE, *code))


def sightings(subject, rules=RULES):
    """The watched cells, each when the witness looks at it; None if the subject runs wild."""
    plain = Plain94(Match((subject,), rules), [0, 0]).run(DELAY)
    seen = [plain.run(1).core[address] for address in WATCHED]
    wild = any(WITNESS - 50 < address < BYSTANDER + 50 for address in plain.run().owners)
    return seen if plain.survivors and not wild else None


def survivors(subject, seen, warriors, rules=RULES):
    programs = (subject, Program((*WITNESS_CODE, *seen)), IDLE)[:warriors]
    placement = np.array([[*(0, WITNESS, BYSTANDER)[:warriors], 0]], np.int32)
    match = Match(programs, rules)
    return int(machine_for(match.rules).play(match, 0, placement, CancelFlag(), None)[0])


def check(random, word, rules=RULES):
    while not (seen := sightings(subject := scene(random, word), rules)):
        continue
    assert survivors(subject, seen, 2, rules) == 0b11, subject.instructions
    assert survivors(subject, seen, 3, rules) == 0b111, subject.instructions


@pytest.mark.parametrize("opcode", OPCODES_94, ids=lambda opcode: opcode.name)
def test_every_modifier_and_pair_of_modes(opcode):
    random = Random(opcode)
    for word in words_of(opcode):
        check(random, word)


def test_each_word_with_code_of_its_own_in_many_scenes():
    random = Random(0)
    for text in COMMON_WORDS.split():
        word = (
            Opcode[text[:3]],
            Modifier[text[4:-2]],
            *(Mode(MODE_SIGNS.index(s)) for s in text[-2:]),
        )
        for write_limit in (*[0] * 12, 2, 3, 4):
            check(random, word, replace(RULES, write_limit=write_limit))


@pytest.mark.parametrize("warriors", [2, 3])
def test_the_witness_notices_any_wrong_cell(warriors):
    subject = scene(Random(1), (Opcode.MOV, Modifier.I, Mode.DIRECT, Mode.B_PREDECREMENT))
    for index in range(len(WATCHED)):
        seen = sightings(subject)
        seen[index] = Instruction(*seen[index][:-1], (seen[index].b + 1) % SIZE)
        assert not survivors(subject, seen, warriors) & 0b10


def plain_rounds(match):
    pspace = PlainPSpace(match)
    return [
        Plain94(match, row, pspace).run() for row in placements(match, 0, match.rounds).tolist()
    ]


@pytest.mark.parametrize("limited", [False, True], ids=["unlimited", "limited"])
@pytest.mark.parametrize("warriors", [1, 2, 3, 7])
def test_random_matches_end_on_the_same_cycle(warriors, limited):
    random = Random(f"{warriors} {limited}")
    for _ in range(300 // warriors):
        match = match_94(random, warriors, limited, rounds=4)
        last = -(-plain_rounds(match)[0].steps // warriors)
        for cycles in {match.rules.cycles, last, max(last - 1, 1)}:
            timed = replace(match, rules=replace(match.rules, cycles=cycles))
            assert outcomes(timed).tolist() == [it.survivors for it in plain_rounds(timed)], timed
