"""The second pass over one statement, which turns its opcode and operands into an instruction."""

from cwide.redcode.assembler.diagnostics import StatementError
from cwide.redcode.assembler.expansion import Statement
from cwide.redcode.assembler.operands import Operand, missing_comma, split_operands
from cwide.redcode.assembler.symbols import Symbols
from cwide.redcode.assembler.tokens import Token, quoted
from cwide.redcode.assembler.values import OperandEvaluator
from cwide.redcode.dialects import GRAMMARS, ONE_OPERAND, mode_signs
from cwide.redcode.program import MODE_SIGNS, Instruction, Mode, Modifier, Opcode
from cwide.redcode.target import Dialect, Target

OperandValue = tuple[Mode, int]
_UNUSED: OperandValue = (Mode.IMMEDIATE, 0)
_JUMPS = (Opcode.JMP, Opcode.JMZ, Opcode.JMN, Opcode.DJN, Opcode.SPL)
_COPIES_OR_COMPARES = (Opcode.MOV, Opcode.CMP, Opcode.SEQ, Opcode.SNE)
_ARITHMETIC = (Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.DIV, Opcode.MOD)


def default_modifier(opcode: Opcode, a_mode: Mode, b_mode: Mode) -> Modifier:
    if opcode in (Opcode.DAT, Opcode.NOP):
        return Modifier.F
    if opcode in _JUMPS:
        return Modifier.B
    if a_mode is Mode.IMMEDIATE:
        return Modifier.AB
    if b_mode is Mode.IMMEDIATE:
        return Modifier.B
    if opcode in _COPIES_OR_COMPARES:
        return Modifier.I
    return Modifier.F if opcode in _ARITHMETIC else Modifier.B


class InstructionBuilder:
    def __init__(self, target: Target, symbols: Symbols, values: OperandEvaluator) -> None:
        self._target, self._symbols, self._values = target, symbols, values
        self._grammar, self._signs = GRAMMARS[target.dialect], mode_signs(target)

    def build(self, statement: Statement) -> Instruction:
        keyword = statement.keyword
        opcode = Opcode[keyword.text.upper()]
        if opcode not in self._grammar.opcodes:
            raise keyword.error(f"{self._grammar.title} has no {opcode.name}")
        if opcode in (Opcode.LDP, Opcode.STP) and not self._target.allows_pspace:
            raise keyword.error(f"{opcode.name} needs p-space, which these rules forbid")
        tokens = self._symbols.substitute(statement.operands)
        # The modifier came from an EQU.
        if tokens and tokens[0].text == "." and not statement.modifier:
            statement, tokens = statement._replace(modifier=tokens[:2]), tokens[2:]
        modifier = self._modifier(statement)
        operands = split_operands(tokens, self._grammar.historic)
        if self._grammar.historic:
            return self._historic(opcode, statement, operands)
        try:
            return self._modern(opcode, modifier, statement, operands)
        except StatementError as error:
            raise (len(operands) == 1 and missing_comma(tokens)) or error from None

    def _modifier(self, statement: Statement) -> Modifier | None:
        if not statement.modifier:
            return None
        name = statement.modifier[-1]
        if self._target.dialect is not Dialect.ICWS94:
            raise statement.modifier[0].error(f"{self._grammar.title} has no modifiers")
        if name.text.upper() not in Modifier.__members__:
            what = f"{quoted(name)} is not a modifier" if name.is_word else "a modifier is missing"
            raise name.error(f"{what}: use .A, .B, .AB, .BA, .F, .X or .I")
        return Modifier[name.text.upper()]

    def _modern(
        self,
        opcode: Opcode,
        modifier: Modifier | None,
        statement: Statement,
        operands: list[Operand],
    ) -> Instruction:
        lone = opcode in (Opcode.DAT, Opcode.JMP, Opcode.SPL, Opcode.NOP)
        _count(statement.keyword, operands, 1 if lone else 2, 2)
        fields = [self._field(operand, statement) for operand in operands]
        if self._target.dialect is Dialect.ICWS88:
            _check_1988(opcode, operands, [mode for mode, _ in fields])
        if len(fields) == 1:
            fields = [_UNUSED, *fields] if opcode is Opcode.DAT else [*fields, (Mode.DIRECT, 0)]
        (a_mode, a), (b_mode, b) = fields
        if modifier is None:
            modifier = default_modifier(opcode, a_mode, b_mode)
        return Instruction(opcode, modifier, a_mode, a, b_mode, b)

    def _historic(
        self, opcode: Opcode, statement: Statement, operands: list[Operand]
    ) -> Instruction:
        words, data = self._grammar.words, opcode is Opcode.DAT
        least = 0 if opcode is Opcode.HLT else 1 if data or opcode in ONE_OPERAND else 2
        _count(statement.keyword, operands, least, least if words else 2)
        fields = [self._field(operand, statement, data) for operand in operands]
        if data and len(fields) == 1:
            mode, value = fields[0]
            fields = [_UNUSED, (mode if operands[0].mode and not words else Mode.IMMEDIATE, value)]
        a, b = (*fields, _UNUSED, _UNUSED)[:2]
        if opcode is Opcode.SPL and not words:
            a, b = b, a  # The target is written first, but is kept in the B-field.
        return Instruction(opcode, None, *a, *b)

    def _field(self, operand: Operand, statement: Statement, data: bool = False) -> OperandValue:
        sign = operand.mode.text if operand.mode else "$"
        if sign not in self._signs:
            spare = self._target.dialect is Dialect.CW30 and sign in "<>"
            unless = f" unless its auto mode is set to '{sign}'" if spare else ""
            raise operand.first.error(f"{self._grammar.title} has no '{sign}' mode{unless}")
        value = 0  # pMARS accepts a mode sign with no number.
        if operand.expression:
            value = self._values.of(operand.expression, statement.offset, statement.offset)
        mode = Mode(MODE_SIGNS.index(sign))
        if self._target.dialect is not Dialect.CW30:
            return mode, value % self._target.core_size
        least, most = (-(1 << 31), (1 << 32) - 1) if data else (-2048, 2047)
        if not least <= value <= most:
            raise operand.first.error(f"{value} does not fit: it must be from {least} to {most}")
        return mode, value - (1 << 32) if value >= 1 << 31 else value


def _count(keyword: Token, operands: list[Operand], least: int, most: int) -> None:
    name, numbers = keyword.text.upper(), ("no operand", "one operand", "two operands")
    if len(operands) < least:
        raise keyword.error(f"{name} needs {numbers[least]}")
    if len(operands) > most:
        lone = _has_lone_operator(operands[1:])
        advice = "; put brackets round an expression with blanks" if lone else ""
        raise operands[most].first.error(f"{name} takes {numbers[most]}{advice}")


def _has_lone_operator(operands: list[Operand]) -> bool:
    return any(len(part.expression) < 2 and part.first.text in "+-*/%" for part in operands)


def _check_1988(opcode: Opcode, operands: list[Operand], modes: list[Mode]) -> None:
    for index, (operand, mode) in enumerate(zip(operands, modes, strict=True)):
        if opcode is Opcode.DAT and mode not in (Mode.IMMEDIATE, Mode.B_PREDECREMENT):
            raise operand.first.error("in ICWS'88 an operand of DAT needs '#' or '<'")
        barred = _JUMPS if index == 0 else (Opcode.MOV, Opcode.ADD, Opcode.SUB, Opcode.CMP)
        if mode is Mode.IMMEDIATE and opcode in barred:
            raise operand.first.error(
                f"in ICWS'88 the {'AB'[index]} operand of {opcode.name} cannot be immediate"
            )
