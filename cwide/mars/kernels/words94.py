"""How a cell of the '88 and '94 machines is packed into 64 bits.

From the lowest bit up: a rank, the word (opcode, modifier and modes), the A-field and the B-field.
No instruction can make a new word, so the rank is worked out on loading. It chooses a copy of the
step function that is compiled for that word alone; rank 0 takes the general one.
"""

from functools import cache

from cwide.mars.kernels.common_words import COMMON_WORDS
from cwide.redcode.program import MODE_SIGNS, Instruction, Mode, Modifier, Opcode

RANK_MASK = 0xFF
WORD_SHIFT, WORD_MASK = 8, (1 << 14) - 1
A_SHIFT, B_SHIFT, FIELD_MASK = 22, 42, (1 << 20) - 1

_QUIET_MODES = (Mode.IMMEDIATE, Mode.B_INDIRECT, Mode.A_INDIRECT)
_JUMP_MODIFIERS = {Modifier.BA: Modifier.A, Modifier.AB: Modifier.B, Modifier.X: Modifier.F}


def word_of(opcode: Opcode, modifier: Modifier, a_mode: Mode, b_mode: Mode) -> int:
    return opcode << 9 | modifier << 6 | a_mode << 3 | b_mode


def parts_of(word: int) -> tuple[Opcode, Modifier, Mode, Mode]:
    return Opcode(word >> 9), Modifier(word >> 6 & 7), Mode(word >> 3 & 7), Mode(word & 7)


def behaviour(word: int) -> int:
    """Return one word that stands for all those that do the same when executed."""
    opcode, modifier, a_mode, b_mode = parts_of(word)
    if opcode is Opcode.CMP:
        opcode = Opcode.SEQ
    if modifier is Modifier.I and opcode not in (Opcode.MOV, Opcode.SEQ, Opcode.SNE):
        modifier = Modifier.F
    if opcode in (Opcode.JMZ, Opcode.JMN, Opcode.DJN):
        modifier = _JUMP_MODIFIERS.get(modifier, modifier)
    if opcode in (Opcode.DAT, Opcode.NOP) and a_mode in _QUIET_MODES:
        a_mode = Mode.DIRECT
    if opcode in (Opcode.DAT, Opcode.NOP, Opcode.JMP, Opcode.SPL):
        modifier, b_mode = Modifier.F, Mode.DIRECT if b_mode in _QUIET_MODES else b_mode
    return word_of(opcode, modifier, a_mode, b_mode)


def spell(word: int) -> str:
    opcode, modifier, a_mode, b_mode = parts_of(word)
    return f"{opcode.name}.{modifier.name}{a_mode.sign}{b_mode.sign}"


def _read(text: str) -> int:
    modes = (Mode(MODE_SIGNS.index(sign)) for sign in text[-2:])
    return word_of(Opcode[text[:3]], Modifier[text[4:-2]], *modes)


RANKED = tuple(map(_read, COMMON_WORDS.split()))
"""The word of rank 1, of rank 2 and so on."""


@cache
def _head(opcode: Opcode, modifier: Modifier, a_mode: Mode, b_mode: Mode) -> int:
    word = word_of(opcode, modifier, a_mode, b_mode)
    alike = behaviour(word)
    return word << WORD_SHIFT | (RANKED.index(alike) + 1 if alike in RANKED else 0)


def pack(instruction: Instruction) -> int:
    opcode, modifier, a_mode, a, b_mode, b = instruction
    return _head(opcode, modifier, a_mode, b_mode) | a << A_SHIFT | b << B_SHIFT


def unpack(cell: int) -> Instruction:
    opcode, modifier, a_mode, b_mode = parts_of(cell >> WORD_SHIFT & WORD_MASK)
    return Instruction(
        opcode, modifier, a_mode, cell >> A_SHIFT & FIELD_MASK, b_mode, cell >> B_SHIFT
    )


EMPTY = pack(Instruction(Opcode.DAT, Modifier.F, Mode.DIRECT, 0, Mode.DIRECT, 0))
