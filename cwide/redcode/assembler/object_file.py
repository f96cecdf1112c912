"""The object files of COREWARS 3.0: length and entry point, then a line of numbers a cell."""

import re
from contextlib import suppress

from cwide.redcode.assembler.assembly import Assembly, program_of
from cwide.redcode.assembler.diagnostics import DiagnosticLog, LimitError, Span, StatementError
from cwide.redcode.dialects import GRAMMARS, ONE_OPERAND, mode_signs
from cwide.redcode.program import MODE_SIGNS, Instruction, Mode, Opcode
from cwide.redcode.target import Dialect, Target

_OPCODES = GRAMMARS[Dialect.CW30].opcodes
_FIELD = re.compile(r"\S+")
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")


class _Numbers:
    """The numbers at the head of a line. Whatever follows them is a comment."""

    def __init__(self, line: int, text: str) -> None:
        self.line, self._end, self._fields = line, len(text), _FIELD.finditer(text)

    def take(self, what: str, least: int, most: int) -> int:
        found = next(self._fields, None)
        if found is None:
            raise StatementError(f"{what} is missing", Span(self.line, self._end + 1))
        span = Span(self.line, found.start() + 1, len(found[0]))
        if not _NUMBER.fullmatch(found[0]):
            raise StatementError(f"{what} must be a number, not {found[0][:20]!r}", span)
        if not least <= int(found[0]) <= most:
            raise StatementError(f"{what} must be from {least} to {most}, not {found[0]}", span)
        return int(found[0])


def read_object_file(text: str, target: Target) -> Assembly:
    numbered = enumerate(text.partition("\x1a")[0].split("\n"), 1)
    rows = (_Numbers(number, line) for number, line in numbered if line.strip())
    head, log, length, start = next(rows), DiagnosticLog(), 0, 0
    code: dict[int, tuple[int, Instruction]] = {}
    last = head.line
    try:
        length = head.take("the length", 1, target.length)
        start = head.take("the entry point", 0, length - 1)
        for offset in range(length):
            if (row := next(rows, None)) is None:
                message = f"the file ends after {offset} of the {length} cells that it announces"
                raise StatementError(message, Span(last))
            last = row.line
            try:
                code[offset] = row.line, _cell(row, target)
            except StatementError as error:
                log.error(error)
    except StatementError as error:
        with suppress(LimitError):
            log.error(error)
    program = program_of(text, code, start=start)
    lines = range(head.line, last + 1)
    return Assembly(None if log.failed else program, log.sorted(), length, code, lines=lines)


def _cell(row: _Numbers, target: Target) -> Instruction:
    opcode, signs = _OPCODES[row.take("the opcode", 0, len(_OPCODES) - 1)], mode_signs(target)
    fields = [(Mode.IMMEDIATE, 0)] * 2
    if opcode is Opcode.DAT:
        fields[1] = Mode.IMMEDIATE, row.take("the value", -(1 << 31), (1 << 31) - 1)
    for index in range(_operand_count(opcode)):
        sign = signs[row.take(f"the mode of operand {index + 1}", 0, len(signs) - 1)]
        fields[index] = Mode(MODE_SIGNS.index(sign)), row.take(f"operand {index + 1}", -2048, 2047)
    return Instruction(opcode, None, *fields[0], *fields[1])


def _operand_count(opcode: Opcode) -> int:
    return 0 if opcode in (Opcode.DAT, Opcode.HLT) else 1 if opcode in ONE_OPERAND else 2


def object_numbers(instruction: Instruction) -> list[int]:
    opcode, _, a_mode, a, b_mode, b = instruction
    operands = [min(a_mode, 3), a, min(b_mode, 3), b][: 2 * _operand_count(opcode)]
    return [_OPCODES.index(opcode), *([b] if opcode is Opcode.DAT else map(int, operands))]
