"""Commands that search the core, or a warrior's future."""

import re

import numpy as np

from cwide.debug.console.command import Command, UsageError
from cwide.debug.debugger import Debugger
from cwide.debug.names import SourceNames, parse_warrior
from cwide.debug.reports.dump import listing
from cwide.debug.self_hit import first_self_hit
from cwide.debug.session import Session
from cwide.debug.snapshot import Snapshot
from cwide.redcode.assembler.expressions import evaluate
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.program import MODE_SIGNS, Modifier, Opcode
from cwide.redcode.target import Dialect

_OPERAND = r"([#$@<>*{}]|\?(?=[-+\w(?]))?\s*([^\s,:]+)"
_PATTERN = re.compile(rf"(\w+|\?)(?:\s*\.\s*(\w+|\?))?(?:\s+{_OPERAND}(?:\s*[,\s]\s*{_OPERAND})?)?")


def _find(debugger: Debugger, text: str) -> str:
    session, (pattern, _, place) = debugger.session, text.rpartition(" ")
    if ":" not in place:
        pattern, place = text, "0:-1"
    wanted = _parts(session, pattern.strip())
    addresses = session.parse_range(place).addresses(session.match.core_size)
    words, where = np.unique(session.round.cells[addresses], return_inverse=True)
    cells = map(session.machine.decode, words.tolist())
    fits = np.array(
        [
            all(want in (None, part) for want, part in zip(wanted, cell, strict=True))
            for cell in cells
        ]
    )
    found = addresses[fits[where]].tolist()
    return listing(Snapshot.of(session), found) if found else "No cell matches."


def _parts(session: Session, pattern: str) -> list[int | None]:
    """Return the pattern's value for each field of an `Instruction`, with None for a wildcard."""
    if not (found := _PATTERN.fullmatch(pattern)):
        raise UsageError("a pattern is an instruction, with ? for any part")
    opcode, modifier = _member(Opcode, found[1]), _member(Modifier, found[2])
    a, b = _operand(session, found[3], found[4]), _operand(session, found[5], found[6])
    if opcode == Opcode.DAT and not found[6] and GRAMMARS[session.match.rules.dialect].words:
        a, b = [None, None], [None, a[1]]
    return [opcode, modifier, *a, *b]


def _member(kind: type[Opcode | Modifier], name: str | None) -> int | None:
    if name in (None, "?"):
        return None
    if (member := kind.__members__.get(str(name).upper())) is None:
        raise UsageError(f"there is no {kind.__name__.lower()} '{name}'")
    return member.value


def _operand(session: Session, sign: str | None, number: str | None) -> list[int | None]:
    anything = number in (None, "?")
    mode = None if sign == "?" or (anything and not sign) else MODE_SIGNS.index(sign or "$")
    if anything:
        return [mode, None]
    match = session.match
    value = evaluate(str(number), SourceNames(match, session.round.addresses))
    return [mode, value if match.rules.dialect is Dialect.CW30 else value % match.core_size]


def _self_hit(debugger: Debugger, text: str) -> str:
    warrior = parse_warrior(text or "1", debugger.session.match)
    return first_self_hit(debugger.session.match, warrior, debugger.interrupt)


COMMANDS = (
    Command(
        "find PATTERN [RANGE]",
        "List the cells that match an instruction, in which ? stands for any part. "
        "Parts left off the end match anything.",
        _find,
    ),
    Command(
        "selfhit [W]", "Say when the warrior, left alone, first bombs its own loop.", _self_hit
    ),
)
