"""The machine of the first standard, and the Archimedes machine that extends it."""

from collections.abc import Sequence

from cwide.mars import kernels
from cwide.mars.kernels.historic_words import A_SHIFT, B_SHIFT, FIELD_MASK, OPCODES_1986
from cwide.mars.machine import Feature, Machine
from cwide.mars.match import Match
from cwide.mars.rounds.queued import QueueRound
from cwide.mars.rounds.recorded import Round
from cwide.mars.rules import Rules
from cwide.redcode.program import Instruction, Mode
from cwide.redcode.target import Dialect


class Icws86(Machine):
    empty = 0
    kernel = "record86"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        if rules.dialect is Dialect.ACORN:
            self.features = Feature.PROTECTION

    def encode(self, instruction: Instruction) -> int:
        opcode, _, a_mode, a, b_mode, b = instruction
        return OPCODES_1986.index(opcode) << 4 | a_mode << 2 | b_mode | a << A_SHIFT | b << B_SHIFT

    def decode(self, word: int) -> Instruction:
        a, b = word >> A_SHIFT & FIELD_MASK, word >> B_SHIFT
        return Instruction(
            OPCODES_1986[word >> 4 & 15], None, Mode(word >> 2 & 3), a, Mode(word & 3), b
        )

    def place(self, match: Match, number: int, placement: Sequence[int]) -> Round:
        return QueueRound(self, match, placement, kernels.record86.run)
