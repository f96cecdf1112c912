"""The vocabulary of each dialect."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cwide.redcode.program import MODE_SIGNS, Opcode
from cwide.redcode.target import Dialect, Target

DIRECTIVES = frozenset({"EQU", "FOR", "ROF", "ORG", "END", "PIN"})


@dataclass(frozen=True)
class Grammar:
    title: str
    opcodes: tuple[Opcode, ...]
    """On the machines whose cells are words, an opcode's index here is its code."""
    modes: str
    historic: bool = True
    """Blanks may separate operands, and an operand that is not written is `#0`."""
    words: bool = False
    """A cell is one number, and execution starts at the first line that is not `DAT`."""
    slash_comments: bool = False
    directives: frozenset[str] = DIRECTIVES - {"PIN"}


def _opcodes(names: str) -> tuple[Opcode, ...]:
    return tuple(Opcode[name] for name in names.split())


_OF_1984 = _opcodes("DAT MOV ADD SUB JMP JMZ JMG DJZ CMP")
_OF_1986 = _opcodes("DAT MOV ADD SUB JMP JMZ JMN DJN CMP SPL")
_OF_1994 = tuple(opcode for opcode in Opcode if opcode <= Opcode.STP)
_DEWDNEY = Grammar("the 1984 machine", _OF_1984, "#$@", words=True, slash_comments=True)
_ICWS86 = Grammar("ICWS'86", _OF_1986, "#$@<", directives=DIRECTIVES - {"PIN"} | {"SPACE"})

GRAMMARS = {
    Dialect.ICWS94: Grammar("ICWS'94", _OF_1994, MODE_SIGNS, False, directives=DIRECTIVES),
    Dialect.ICWS88: Grammar(
        "ICWS'88", (*_OF_1986, Opcode.SLT), "#$@<", False, directives=DIRECTIVES - {"ORG", "PIN"}
    ),
    Dialect.DEWDNEY: _DEWDNEY,
    Dialect.BJORKE: replace(_DEWDNEY, title="COREWARS 2.00"),
    Dialect.CW30: Grammar(
        "COREWARS 3.0", _OF_1984 + _opcodes("HLT SPL PCT DJN RND PCI"), "#$@", words=True
    ),
    Dialect.ICWS86: _ICWS86,
    Dialect.ACORN: replace(
        _ICWS86, title="the Archimedes machine", opcodes=_OF_1986 + _opcodes("JMG DJZ PCT")
    ),
}

ONE_OPERAND = frozenset(_opcodes("JMP SPL PCT PCI"))
"""The opcodes besides `DAT` that take one operand in the historic dialects."""


def keywords(dialect: Dialect) -> frozenset[str]:
    """Return the words that cannot be labels, in capitals. As in pMARS, '88 reserves '94's too."""
    grammar = GRAMMARS[Dialect.ICWS94 if dialect is Dialect.ICWS88 else dialect]
    return grammar.directives | {opcode.name for opcode in grammar.opcodes}


def mode_signs(target: Target) -> str:
    spare = target.auto_mode if target.dialect is Dialect.CW30 and target.auto_mode != "off" else ""
    return GRAMMARS[target.dialect].modes + spare


def switched_off(dialect: Dialect, switches: Mapping[str, object]) -> frozenset[Opcode]:
    """Return the instructions of COREWARS 3.0 that do nothing, as its switches stand."""
    both = (Opcode.PCT, Opcode.PCI) if dialect is Dialect.CW30 else ()
    return frozenset(opcode for opcode in both if not switches[opcode.name.lower()])


def predefined(target: Target) -> dict[str, int]:
    """Return the predefined constants, apart from `CURLINE`, which changes from line to line."""
    return {
        "CORESIZE": target.core_size,
        "MAXPROCESSES": target.processes,
        "MAXCYCLES": target.cycles,
        "MAXLENGTH": target.length,
        "MINDISTANCE": target.distance,
        "ROUNDS": target.rounds,
        "WARRIORS": target.warriors,
        "PSPACESIZE": target.pspace,
        "READLIMIT": target.read_limit or target.core_size,
        "WRITELIMIT": target.write_limit or target.core_size,
        "VERSION": 94,
    }
