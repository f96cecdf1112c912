"""Check that an instruction which the assembler did not make exists on a machine."""

import operator

from cwide.errors import CwideError
from cwide.redcode.assembler.instructions import default_modifier
from cwide.redcode.dialects import GRAMMARS, mode_signs
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode
from cwide.redcode.target import Dialect, Target


def checked(instruction: Instruction, target: Target) -> Instruction:
    """Return the instruction with its numbers brought into the core and its modifier filled in."""
    grammar = GRAMMARS[target.dialect]
    try:
        code, chosen, first, a, second, b = instruction
        a, b = int(operator.index(a)), int(operator.index(b))
        opcode, a_mode, b_mode = Opcode(code), Mode(first), Mode(second)
        modifier = default_modifier(opcode, a_mode, b_mode) if chosen is None else Modifier(chosen)
    except (TypeError, ValueError) as error:
        raise CwideError(f"{instruction!r} is no instruction: {error}") from None
    signs = mode_signs(target)
    if opcode not in grammar.opcodes or a_mode.sign not in signs or b_mode.sign not in signs:
        raise CwideError(f"{grammar.title} has no {opcode.name} {a_mode.sign}, {b_mode.sign}")
    if opcode in (Opcode.LDP, Opcode.STP) and not target.allows_pspace:
        raise CwideError(f"{opcode.name} needs p-space, which these rules forbid")
    if target.dialect is not Dialect.CW30:
        a, b = a % target.core_size, b % target.core_size
    return Instruction(opcode, None if grammar.historic else modifier, a_mode, a, b_mode, b)
