"""What the assembler makes: instructions and programs, in the same shape for every dialect."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from cwide.wording import printable


class Opcode(IntEnum):
    """The opcodes, numbered as in pMARS's placement checksum. Those of historic machines follow."""

    MOV = 0
    ADD = 1
    SUB = 2
    MUL = 3
    DIV = 4
    MOD = 5
    JMZ = 6
    JMN = 7
    DJN = 8
    CMP = 9
    SLT = 10
    SPL = 11
    DAT = 12
    JMP = 13
    SEQ = 14
    SNE = 15
    NOP = 16
    LDP = 17
    STP = 18
    JMG = 19
    DJZ = 20
    HLT = 21
    PCT = 22
    RND = 23
    PCI = 24


class Modifier(IntEnum):
    A = 0
    B = 1
    AB = 2
    BA = 3
    F = 4
    X = 5
    I = 6  # noqa: E741


MODE_SIGNS = "#$@<>*{}"


class Mode(IntEnum):
    IMMEDIATE = 0
    DIRECT = 1
    B_INDIRECT = 2
    B_PREDECREMENT = 3
    B_POSTINCREMENT = 4
    A_INDIRECT = 5
    A_PREDECREMENT = 6
    A_POSTINCREMENT = 7

    @property
    def sign(self) -> str:
        return MODE_SIGNS[self]


class Instruction(NamedTuple):
    """One cell's worth of code.

    Numbers lie in 0 … core size - 1, except on `cw30`, where they are signed. `DAT n` keeps n in
    `b`. The historic dialects have no modifier, and an operand that they do not use is `#0`.
    """

    opcode: Opcode
    modifier: Modifier | None
    a_mode: Mode
    a: int
    b_mode: Mode
    b: int


class WrittenLine(NamedTuple):
    path: str
    """An included file's path from the warrior's folder. It is empty for the warrior's own."""
    number: int

    def __str__(self) -> str:
        return f"line {self.number}" + (f" in {printable(self.path)}" if self.path else "")


@dataclass(frozen=True)
class Program:
    """An assembled warrior. Offsets count from its first instruction."""

    instructions: tuple[Instruction, ...]
    start: int = 0
    name: str = "Unknown"
    author: str = "Anonymous"
    pin: int | None = None
    lines: tuple[int, ...] = ()
    """The source line of each instruction, from 1. For an included one, it is the `;include`."""
    labels: Mapping[str, int] = field(default_factory=dict, hash=False)
    stops: frozenset[int] = frozenset()
    """The offsets that `;break` and `;trace` mark."""
    as_first: "Program | None" = field(default=None, repr=False)
    """The program as the first warrior of a match, if registers W and S make that differ."""
    included: Mapping[int, WrittenLine] = field(default_factory=dict, hash=False, repr=False)
    """The place where each instruction from an included file was written, by offset."""

    def written_at(self, offset: int) -> WrittenLine:
        return self.included.get(offset) or WrittenLine("", self.lines[offset])

    def uses(self, opcode: Opcode) -> bool:
        return any(cell.opcode is opcode for cell in self.instructions)


def name_or(program: Program, file_name: str) -> str:
    """Return the `;name`, or else the file's name: object files and many old sources have none."""
    return file_name if program.name == Program.name else program.name


def in_order(programs: Iterable[Program]) -> tuple[Program, ...]:
    """Return the programs as they fight in this order, with `as_first` applied to the first."""
    return tuple(
        program.as_first if program.as_first and not place else program
        for place, program in enumerate(programs)
    )
