"""Whatever is typed or evolved has an anatomy that holds together."""

from hypothesis import given, settings
from hypothesis import strategies as st

from cwide.anatomy.description import describe
from cwide.anatomy.examine import examine, strategies_of
from cwide.mars.rules import Rules
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program

OPCODES = [Opcode.MOV] * 5 + [Opcode.SPL] * 3 + [op for op in Opcode if op <= Opcode.STP]


@st.composite
def warriors_and_rules(draw):
    size = draw(st.sampled_from([8, 80, 800]))
    modes, numbers = st.sampled_from(Mode), st.integers(-4, 4) | st.integers(0, size)
    numbers = numbers.map(lambda number: number % size)
    modifiers = st.just(Modifier.I) | st.sampled_from(Modifier)
    cell = st.builds(
        Instruction, st.sampled_from(OPCODES), modifiers, modes, numbers, modes, numbers
    )
    rules = Rules(
        core_size=size,
        cycles=draw(st.sampled_from([1, 900])),
        processes=draw(st.sampled_from([1, 80])),
        length=8,
        distance=draw(st.sampled_from([0, 8])),
        write_limit=draw(st.sampled_from([0, 4])),
    )
    return Program(tuple(draw(st.lists(cell, min_size=1, max_size=8)))), rules


@settings(max_examples=80)
@given(warriors_and_rules())
def test_any_program(case):
    program, rules = case
    anatomy = examine(program, rules)
    offsets = [offset for part in anatomy.parts for offset in part.offsets]
    assert len(offsets) == len(set(offsets))
    faults = [fault.offset for fault in anatomy.warnings]
    assert set(offsets + faults) <= set(range(len(program.instructions)))
    assert sum(part.share for part in anatomy.parts) <= 1.000001
    assert anatomy.strategies == strategies_of(program, rules)
    assert describe(anatomy).endswith(".")
