"""The machines of 1984, whose cells are numbers of eleven digits."""

from collections.abc import Sequence

from cwide.mars import kernels
from cwide.mars.kernels.historic_words import CMP, INDIRECT, MOV, WORD_OPCODES
from cwide.mars.machine import Feature, Machine
from cwide.mars.match import Match
from cwide.mars.rounds.queued import QueueRound
from cwide.mars.rounds.recorded import Round
from cwide.redcode.program import Instruction, Mode, Opcode
from cwide.redcode.target import Dialect


def _digits(word: int) -> tuple[int, int, int, int, int]:
    code, a_mode, b_mode = word // 10**10, word // 10**9 % 10, word // 10**8 % 10
    return code, a_mode, b_mode, word // 10**4 % 10**4, word % 10**4


class Dewdney(Machine):
    features = Feature.WORD_VALUES
    empty = 0
    kernel = "record84"

    def encode(self, instruction: Instruction) -> int:
        opcode, _, a_mode, a, b_mode, b = instruction
        if opcode is Opcode.DAT:
            return b
        return (WORD_OPCODES.index(opcode) * 100 + a_mode * 10 + b_mode) * 10**8 + a * 10**4 + b

    def decode(self, word: int) -> Instruction:
        code, a_mode, b_mode, a, b = _digits(word)
        if not MOV <= code <= CMP or max(a_mode, b_mode) > INDIRECT:
            return Instruction(Opcode.DAT, None, Mode.IMMEDIATE, 0, Mode.IMMEDIATE, word)
        return Instruction(WORD_OPCODES[code], None, Mode(a_mode), a, Mode(b_mode), b)

    def holds(self, value: int) -> bool:
        return 0 <= value < 10**11 and max(_digits(value)[3:]) < self.rules.core_size

    def text(self, word: int) -> str:
        if word == 0 and self.rules.dialect is Dialect.BJORKE:
            return "NULL"
        if word >= self.rules.core_size and self.decode(word).opcode is Opcode.DAT:
            return f"DAT {word}"
        return super().text(word)

    def place(self, match: Match, number: int, placement: Sequence[int]) -> Round:
        return QueueRound(self, match, placement, kernels.record84.run)
