"""Random warriors, and random changes to a warrior."""

import random
from functools import cache
from typing import Any, TypeVar

from cwide.mars.rules import Rules
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program
from cwide.redcode.target import Dialect, Target

T = TypeVar("T")


def _urn(kind: Any, weights: str) -> list[Any]:
    """Each member as often as its weight says."""
    pairs = (pair.split("*") for pair in weights.split())
    return [kind[name] for name, weight in pairs for _ in range(int(weight))]


_OPCODES = _urn(
    Opcode, "MOV*40 SPL*22 DJN*16 JMP*4 DAT*4 ADD*3 SUB*1 JMZ*3 JMN*2 SNE*2 SEQ*1 CMP*1 SLT*1 MUL*1"
)
_MODIFIERS = _urn(Modifier, "I*3 F*3 X*1 A*1 B*1 AB*1 BA*1")
_MODES = _urn(
    Mode,
    "IMMEDIATE*3 DIRECT*4 B_INDIRECT*1 A_INDIRECT*1 B_PREDECREMENT*3 A_PREDECREMENT*3 "
    "B_POSTINCREMENT*2 A_POSTINCREMENT*2",
)
_LONGEST_AT_FIRST = 8


class Mutator:
    def __init__(self, rules: Rules, seed: str) -> None:
        self._target, self._size = rules.target(2), rules.core_size
        self._longest = min(rules.length, rules.core_size)
        self._of_1988 = rules.dialect is Dialect.ICWS88
        self.chance = random.Random(seed).random

    def below(self, count: int) -> int:
        """Several times quicker than `randrange`."""
        return int(self.chance() * count)

    def fresh(self) -> Program:
        length = min(3 + self.below(_LONGEST_AT_FIRST - 2), self._longest)
        code = tuple(self._instruction(length) for _ in range(length))
        return Program(code, self.below(length) if self.chance() < 0.3 else 0)

    def child(self, parent: Program, mate: Program) -> Program:
        code, start = list(parent.instructions), parent.start
        while True:
            at, way = self.below(len(code)), self.chance()
            if way < 0.80:
                code[at] = self._altered(code[at], len(code))
            elif way < 0.85:
                code[at] = self._instruction(len(code))
            elif way < 0.88:
                code[at] = mate.instructions[self.below(len(mate.instructions))]
            elif way < 0.90:
                code[at:] = mate.instructions[at:] or code[at:]
            elif way < 0.92:
                other = self.below(len(code))
                code[at], code[other] = code[other], code[at]
            elif way < 0.93:
                start = at
            else:
                start = self._resize(code, start, at, grows=way < 0.97)
            if self.chance() < 0.55:
                return Program(tuple(code), min(start, len(code) - 1), pin=parent.pin)

    def _resize(self, code: list[Instruction], start: int, at: int, grows: bool) -> int:
        """Gives the new start. A warrior of full length loses an instruction to gain one."""
        if len(code) > 1 and (not grows or len(code) == self._longest):
            self._shift(code, at + 1, -1)
            del code[at]
            start -= at < start
        if grows and len(code) < self._longest:
            at = self.below(len(code) + 1)
            new = (
                code[self.below(len(code))] if self.chance() < 0.4 else self._instruction(len(code))
            )
            self._shift(code, at, 1)
            code.insert(at, new)
            start += at < start
        return start

    def _shift(self, code: list[Instruction], first: int, by: int) -> None:
        """Keep what points into the warrior on its mark, as the cells from `first` on move."""
        size = self._size
        for at, cell in enumerate(code):
            a, b = (
                (n + by * (((at + n) % size >= first) - (at >= first))) % size
                if (at + n) % size < len(code)
                else n
                for n in (cell.a, cell.b)
            )
            code[at] = cell._replace(a=a, b=b)

    def _altered(self, cell: Instruction, length: int) -> Instruction:
        opcode, modifier, a_mode, a, b_mode, b = cell
        way = self.chance()
        if way < 0.27:
            a = self._another(a, length)
        elif way < 0.54:
            b = self._another(b, length)
        elif way < 0.60:
            a, b = self._number(length), self._number(length)
        elif way < 0.72:
            a_mode = self._draw(_MODES)
        elif way < 0.84:
            b_mode = self._draw(_MODES)
        elif way < 0.91:
            modifier = self._draw(_MODIFIERS)
        else:
            opcode = self._draw(_OPCODES)
            modifier = Modifier.I if opcode is Opcode.MOV else modifier
        return self._legal(Instruction(opcode, modifier, a_mode, a, b_mode, b)) or cell

    def _instruction(self, length: int) -> Instruction:
        while True:
            opcode, a, b = self._draw(_OPCODES), self._number(length), self._number(length)
            whole = opcode is Opcode.MOV and self.chance() < 0.9
            modifier = Modifier.I if whole else self._draw(_MODIFIERS)
            cell = Instruction(opcode, modifier, self._draw(_MODES), a, self._draw(_MODES), b)
            if legal := self._legal(cell):
                return legal

    def _legal(self, cell: Instruction) -> Instruction | None:
        if not self._of_1988:
            return cell
        model = _as_of_1988(cell.opcode, cell.a_mode, cell.b_mode, self._target)
        return model and model._replace(a=cell.a, b=cell.b)

    def _another(self, number: int, length: int) -> int:
        if self.chance() < 0.35:
            return (number + self.below(9) - 4) % self._size
        return self._number(length) if self.chance() < 0.5 else self.below(self._size)

    def _number(self, length: int) -> int:
        """Half of them point into the warrior, or near it."""
        reach = min(length, 6)
        if self.chance() < 0.5:
            return (self.below(2 * reach + 1) - reach) % self._size
        return self.below(self._size)

    def _draw(self, urn: list[T]) -> T:
        return urn[int(self.chance() * len(urn))]


@cache
def _as_of_1988(opcode: Opcode, a_mode: Mode, b_mode: Mode, target: Target) -> Instruction | None:
    program = assemble(f"{opcode.name} {a_mode.sign}0, {b_mode.sign}0", target).program
    return program.instructions[0] if program else None
