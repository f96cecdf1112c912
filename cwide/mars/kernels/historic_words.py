"""The codes of the historic machines, for their kernels."""

from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.program import Opcode
from cwide.redcode.target import Dialect

WORD_OPCODES = GRAMMARS[Dialect.CW30].opcodes
"""The opcodes by their codes. The 1984 machines have the first nine."""
DAT, MOV, ADD, SUB, JMP, JMZ, JMG, DJZ, CMP, HLT, SPL, PCT, DJN, RND, PCI = range(15)
JMN = 15
"""Only the 1986 machines have this opcode. Their codes are cwide's own."""
OPCODES_1986 = (*WORD_OPCODES, Opcode.JMN)
IMMEDIATE, DIRECT, INDIRECT, AUTOMATIC = range(4)

A_SHIFT, B_SHIFT, FIELD_MASK = 8, 28, (1 << 20) - 1
"""A cell of 1986 is, from the lowest bit up: the B mode, the A mode, the opcode and the fields."""
