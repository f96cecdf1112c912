"""The explanation that the editor shows for one place in a source."""

from collections.abc import Iterator
from dataclasses import replace

from cwide.redcode import limits
from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import DiagnosticLog, StatementError
from cwide.redcode.assembler.operands import split_operands
from cwide.redcode.assembler.tokens import Token, Tokens, spell
from cwide.redcode.assembler.values import OperandEvaluator
from cwide.redcode.dialects import GRAMMARS, mode_signs
from cwide.redcode.language.meaning import CONSTANTS, DIRECTIVES, MODES, describe, describe_opcode
from cwide.redcode.language.parsed import ParsedLine, read_row
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import MODE_SIGNS, Mode, Opcode
from cwide.redcode.steps import added_numbers, modulus, optima_score, rank
from cwide.redcode.target import Target

_MOST_INSTRUCTIONS, _MOST_TOKENS, _MOST_WORK = 4, 60, 2000
_MOST_RANKED = 1 << 16
"""In a larger core, ranking a step size would keep the window waiting."""


def explain(text: str, line: int, column: int, assembly: Assembly, target: Target) -> str:
    """Explain a place in `text`, which is one line. The answer is plain text, and may be empty."""
    said = [
        f"{problem.severity.value.capitalize()}: {problem.message}"
        for problem in assembly.diagnostics
        if problem.span.holds(line, column)
    ]
    if line in assembly.lines:
        row = read_row(text, line, target.dialect, assembly.symbols.equates)
        said += _Hover(row, assembly, target).about(column)
    return "\n".join(dict.fromkeys(said))


class _Hover:
    def __init__(self, row: ParsedLine, assembly: Assembly, target: Target) -> None:
        self._row, self._target, self._symbols = row, target, assembly.symbols
        self._cells = {at: cell for at, (line, cell) in assembly.code.items() if line == row.number}
        self._code = {at: cell for at, (_, cell) in assembly.code.items()}
        self._here = next(iter(self._cells)) if len(self._cells) == 1 else None
        """The line's offset, or None if it makes no instruction or several."""

    def about(self, column: int) -> Iterator[str]:
        row = self._row
        tokens = [
            token
            for token in (*row.labels, *row.verb, *row.operands)
            if token.span.holds(token.line, column)
        ]
        if not tokens:
            return
        token = tokens[-1]
        if token.is_word and token not in row.verb[1:]:
            yield from self._name(token)
        if token in row.verb:
            yield from self._verb()
        elif token in row.operands:
            yield from self._operand(token)

    def _name(self, token: Token) -> Iterator[str]:
        name, symbols = token.text, self._symbols
        if name in symbols.labels:
            offset = symbols.labels[name]
            away = 0 if self._here is None else offset - self._here
            relative = f", {away:+} from here" if away else ""
            yield f"{name}: offset {offset} in the warrior{relative}"
        elif name in symbols.equates:
            body = symbols.equates[name]
            written = spell(body[:_MOST_TOKENS]).replace("\n", "\n   ")
            written += "…" if body[_MOST_TOKENS:] else ""
            value = self._value([token])
            yield f"{name} EQU {written}" + (f" = {value}" if value not in ("", written) else "")
            if "step" in name.lower() or self._is_added(value, everywhere=True):
                yield from self._step(value)
        elif name in CONSTANTS:
            value = self._value([token])
            yield f"{name}{value and ' = '}{value}: {CONSTANTS[name]}"
        elif name in symbols.definitions:
            yield f"{name}: the counter of a FOR, from 1"

    def _verb(self) -> Iterator[str]:
        keyword, dialect = self._row.keyword, self._target.dialect
        yield from self._instructions()
        if self._here is not None:
            yield describe(self._cells[self._here], dialect, vars(self._target))
        elif keyword in GRAMMARS[dialect].directives:
            yield DIRECTIVES[keyword]
        elif keyword in (opcode.name for opcode in GRAMMARS[dialect].opcodes):
            yield describe_opcode(Opcode[keyword], dialect)

    def _instructions(self) -> Iterator[str]:
        for cell in list(self._cells.values())[:_MOST_INSTRUCTIONS]:
            yield format_instruction(cell, self._target)
        if len(self._cells) > _MOST_INSTRUCTIONS:
            yield f"… {len(self._cells)} instructions in all"

    def _operand(self, token: Token) -> Iterator[str]:
        blanks = GRAMMARS[self._target.dialect].historic and self._row.keyword in Opcode.__members__
        try:
            operands = split_operands(self._row.operands, blanks)
        except StatementError:
            return
        for mode, expression in operands:
            if token is mode and mode.text in mode_signs(self._target):
                yield f"{mode.text} {MODES[Mode(MODE_SIGNS.index(mode.text))]}"
            elif token in expression and len(expression) > 1:
                written, value = spell(expression[:_MOST_TOKENS]), self._value(expression)
                if value not in ("", written):
                    yield f"{written} = {value}"
            if token in expression and self._is_added(value := self._value(expression)):
                yield from self._step(value)
        if self._here is None:
            yield from self._instructions()

    def _is_added(self, value: str, everywhere: bool = False) -> bool:
        size = self._target.core_size
        return _is_number(value) and any(
            number == int(value) % size and (everywhere or offset in self._cells)
            for offset, number in added_numbers(self._code, size)
        )

    def _step(self, value: str) -> Iterator[str]:
        size = self._target.core_size
        if _is_number(value) and (step := int(value) % size):
            score = optima_score(step, size)
            said = f"As a step size: mod {modulus(step, size)}, optima score {score:,}"
            place = ", rank {:,} of {:,}".format(*rank(step, size)) if size <= _MOST_RANKED else ""
            yield said + place

    def _value(self, tokens: Tokens) -> str:
        """Return the value as text, or an empty string if it depends on a counter or a register."""
        symbols = replace(self._symbols, work=limits.EXPANSION - _MOST_WORK)
        try:
            tokens = symbols.substitute(tokens)
            known = (symbols.constants, symbols.labels, ("CURLINE",))
            names = (token.text for token in tokens if token.is_word)
            if not tokens or not all(any(name in some for some in known) for name in names):
                return ""
            values = OperandEvaluator(symbols, DiagnosticLog(), self._target.core_size)
            if self._here is not None:
                return str(values.of(tokens, self._here, self._here))
            # A label counts from the instruction that uses it, so try some places.
            first, *others = (values.of(tokens, here, here) for here in (0, 1, 7))
        except StatementError:
            return ""
        if others == [first - 1, first - 7]:
            return f"offset {first} in the warrior"
        return str(first) if others == [first, first] else ""


def _is_number(value: str) -> bool:
    return value.lstrip("-").isdecimal()
