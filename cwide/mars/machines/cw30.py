"""COREWARS 3.0, whose cells are signed words of 32 bits."""

from collections.abc import Sequence

from cwide.mars.kernels.historic_words import AUTOMATIC, DAT, PCI, WORD_OPCODES
from cwide.mars.machine import Feature, Machine
from cwide.mars.match import Match
from cwide.mars.rounds.recorded import Round
from cwide.mars.rounds.table import TableRound
from cwide.redcode.program import MODE_SIGNS, Instruction, Mode, Opcode


def _signed(number: int, bits: int) -> int:
    half = 1 << (bits - 1)
    return (number + half) % (2 * half) - half


class Cw30(Machine):
    features = Feature.WORD_VALUES | Feature.PROTECTION | Feature.PROCESS_TABLE | Feature.SWITCHES
    empty = 0
    kernel = "record30"

    def encode(self, instruction: Instruction) -> int:
        opcode, _, a_mode, a, b_mode, b = instruction
        if opcode is Opcode.DAT:
            return _signed(b, 32)
        first, second = (min(m, AUTOMATIC) << 12 | n % 4096 for m, n in ((a_mode, a), (b_mode, b)))
        return _signed(WORD_OPCODES.index(opcode) << 28 | first << 14 | second, 32)

    def decode(self, word: int) -> Instruction:
        code, modes = word >> 28 & 15, (word >> 26 & 3, word >> 12 & 3)
        automatic = self.rules.auto_mode
        if not DAT < code <= PCI or (AUTOMATIC in modes and automatic == "off"):
            return Instruction(Opcode.DAT, None, Mode.IMMEDIATE, 0, Mode.IMMEDIATE, word)
        a_mode, b_mode = (Mode(MODE_SIGNS.index(automatic) if m == AUTOMATIC else m) for m in modes)
        a, b = _signed(word >> 14, 12), _signed(word, 12)
        return Instruction(WORD_OPCODES[code], None, a_mode, a, b_mode, b)

    def holds(self, value: int) -> bool:
        return value == _signed(value, 32)

    def longest_round(self, warriors: int) -> int:
        return self.rules.cycles * self.rules.processes

    def place(self, match: Match, number: int, placement: Sequence[int]) -> Round:
        return TableRound(self, match, number, placement)
