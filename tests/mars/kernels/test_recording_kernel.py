"""The debugger's kernel for the hills, held to the plain interpreter."""

from random import Random

import pytest

from cwide import Program, Rules
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.placement import placements
from tests.mars.oracles.plain94 import Plain94, PlainPSpace
from tests.mars.oracles.random_code import (
    OPCODES_94,
    assert_agree,
    instruction,
    match_94,
    no_traps,
    words_of,
)

SIZE = 9


@pytest.mark.parametrize("limited", [False, True], ids=["unlimited", "limited"])
@pytest.mark.parametrize("opcode", OPCODES_94, ids=lambda opcode: opcode.name)
def test_every_modifier_and_pair_of_modes(opcode, limited):
    random = Random(f"{opcode} {limited}")
    for word in words_of(opcode):
        read, write = (limited * random.randint(1, SIZE) for _ in "rw")
        rules = Rules(core_size=SIZE, processes=2, pspace=3, read_limit=read, write_limit=write)
        code = [instruction(random, SIZE, None if offset else word) for offset in range(SIZE)]
        match, placement = Match((Program(tuple(code)),), rules), [random.randrange(SIZE), 0]
        round, plain = machine_for(rules).place(match, 0, placement), Plain94(match, placement)
        for index in range(3):
            round.set_pspace(0, index, value := random.randrange(SIZE))
            plain.pspace.store(0, index, value)
        round.run(1, no_traps(match))
        assert_agree(match, round, plain.run(1))
        assert round.pspace().tolist() == plain.pspace.rows(), match


@pytest.mark.parametrize("limited", [False, True], ids=["unlimited", "limited"])
@pytest.mark.parametrize("warriors", [1, 2, 3, 7])
def test_random_matches_in_slices(warriors, limited):
    """Each round is loaded afresh, so its p-space is what the match kernel left."""
    random = Random(f"{warriors} {limited}")
    for _ in range(40):
        match = match_94(random, warriors, limited, rounds=3)
        pspace = PlainPSpace(match)
        for number, placement in enumerate(placements(match, 0, match.rounds).tolist()):
            round = machine_for(match.rules).load(match, number)
            plain = Plain94(match, placement, pspace)
            assert round.pspace().tolist() == pspace.rows(), match
            while plain.turns:
                round.run(steps := random.randint(1, 40), no_traps(match))
                assert_agree(match, round, plain.run(steps))
            assert round.pspace().tolist() == pspace.rows(), match


def test_a_restored_round_plays_the_same_future():
    random = Random(5)
    for _ in range(30):
        match = match_94(random, 3, False)
        first, second = (machine_for(match.rules).load(match, 0) for _ in range(2))
        first.run(4, no_traps(match))
        second.restore(first.save())
        second.run(1000, no_traps(match))
        assert_agree(match, second, Plain94(match, placements(match, 0, 1)[0].tolist()).run())
