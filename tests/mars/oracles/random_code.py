"""Seeded random programs, and rounds to compare with the plain interpreters."""

from itertools import product

from cwide import Instruction, Mode, Modifier, Opcode, Program, Rules
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.recording import Traps

OPCODES_94 = [opcode for opcode in Opcode if opcode <= Opcode.STP]


def words_of(opcode):
    return list(product([opcode], Modifier, Mode, Mode))


def instruction(random, size, word=None, reach=None):
    """Small numbers are likeliest, since they make operands meet and comparisons succeed."""
    opcode, modifier, a_mode, b_mode = word or map(random.choice, _PARTS)
    reach = reach or random.choice((1, 3, size))
    a, b = (random.randint(-reach, reach) % size for _ in "ab")
    return Instruction(opcode, modifier, a_mode, a, b_mode, b)


_PARTS = [*OPCODES_94, *[Opcode.SPL, Opcode.MOV] * 4], list(Modifier), list(Mode), list(Mode)


def match_94(random, warriors, limited, rounds=1):
    """A crowded match in a small core."""
    length = random.randint(3, 8)
    size = warriors * length + random.randint(0, 20)
    rules = Rules(
        core_size=size,
        cycles=random.randint(1, 60),
        processes=random.choice((1, 2, 3, 4, 7, 8, 64)),
        length=length,
        distance=length,
        pspace=random.randint(0, 3),
        read_limit=limited * random.randint(0, size),
        write_limit=limited * random.randint(1, size),
    )
    programs = (
        Program(
            tuple(instruction(random, size) for _ in range(length)),
            start=random.randrange(length),
            pin=random.choice((None, 0, 7)),
        )
        for _ in range(warriors)
    )
    return Match(tuple(programs), rules, rounds, Placement(seed=random.randrange(1 << 30)))


def no_traps(match):
    origins = sum(len(program.instructions) for program in match.programs)
    return Traps.none(match.rules.core_size, origins, match.rules.processes)


def assert_agree(match, round, plain):
    """In all that every machine has."""
    machine = machine_for(match.rules)
    if hasattr(plain, "words"):
        assert round.cells.tolist() == plain.words(), match
    else:
        assert list(map(machine.decode, round.cells.tolist())) == plain.core, match
    queues = [round.queue(warrior).addresses.tolist() for warrior in range(len(match.programs))]
    assert queues == [list(queue) for queue in plain.queues], match
    assert (round.step, round.turn is None) == (plain.steps, not plain.turns), match
    assert round.turn is None or round.turn.warrior == plain.warrior, match
    owners = round.stamps["owner"].tolist()
    assert {cell: owner for cell, owner in enumerate(owners) if owner >= 0} == plain.owners, match
    assert set(round.stamps["protected"].nonzero()[0].tolist()) == plain.protected, match
