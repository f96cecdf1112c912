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
_MOVING_MODES = _urn(
    Mode,
    "IMMEDIATE*1 DIRECT*1 B_INDIRECT*1 A_INDIRECT*1 B_PREDECREMENT*3 A_PREDECREMENT*4 "
    "B_POSTINCREMENT*3 A_POSTINCREMENT*3",
)
_LONGEST_AT_FIRST, _LOOP_SHARE = 8, 0.7
_LONGEST_PAPER, _PAPER_SHARE = 11, 0.3
_NEAR = 6
"""Cells."""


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
        if self._longest >= _LONGEST_PAPER and not self._of_1988 and self.chance() < _PAPER_SHARE:
            return self._paper()
        length = min(4 + self.below(_LONGEST_AT_FIRST - 3), self._longest)
        if length >= 4 and self.chance() < _LOOP_SHARE:
            return self._loop(length)
        code = tuple(self._instruction(length) for _ in range(length))
        return Program(code, self.below(length) if self.chance() < 0.3 else 0)

    def child(self, parent: Program, least: int = 1) -> Program:
        """It has at least so many changes."""
        code, start = list(parent.instructions), parent.start
        while least > 0 or self.chance() < 0.45:
            at, way, least = self.below(len(code)), self.chance(), least - 1
            if way < 0.78:
                code[at] = self._altered(code[at], len(code))
            elif way < 0.82:
                self._move_together(code, at)
            elif way < 0.87:
                code[at] = self._instruction(len(code))
            elif way < 0.90:
                code[at] = code[self.below(len(code))]
            elif way < 0.92:
                other = self.below(len(code))
                code[at], code[other] = code[other], code[at]
            elif way < 0.93:
                start = at
            else:
                start = min(self._resize(code, start, at, grows=way < 0.97), len(code) - 1)
        return Program(tuple(code), start, pin=parent.pin)

    def _loop(self, length: int) -> Program:
        """A SPL, some MOVs and a DJN with random operands, perhaps beside a spare cell."""
        spare = self.chance() < 0.3
        size, split, code = length - spare, int(self.chance() < 0.3), []
        for at in range(size):
            (a_mode, a), (b_mode, b) = self._operand(at, size), self._operand(at, size)
            if at == split:
                a = self.below(self._size) if self.chance() < 0.7 else 0
                cell = Instruction(Opcode.SPL, Modifier.B, Mode.IMMEDIATE, a, b_mode, b)
            elif at == size - 1:
                back = -1 - self.below(max(at - split, 1))
                a = back % self._size if self.chance() < 0.65 else self.below(self._size)
                cell = Instruction(Opcode.DJN, Modifier.F, Mode.DIRECT, a, b_mode, b)
            else:
                cell = Instruction(Opcode.MOV, Modifier.I, a_mode, a, b_mode, b)
            code.append(self._legal(cell) or self._instruction(length))
        start = int(spare and self.chance() < 0.5)
        if spare:
            code.insert(0 if start else size, self._instruction(length))
        return Program(tuple(code), start)

    def _paper(self) -> Program:
        """Eight processes, which copy a random loop to one or two random places."""
        double = Instruction(Opcode.SPL, Modifier.B, Mode.DIRECT, 1, Mode.DIRECT, 0)
        back = self._size - 1
        copy = Instruction(
            Opcode.MOV, Modifier.I, Mode.A_POSTINCREMENT, back, Mode.B_POSTINCREMENT, back
        )
        code, copies = [double] * 3, 1 + self.below(2)
        for _ in range(copies):
            code += double._replace(a_mode=Mode.B_INDIRECT, a=0, b=self.below(self._size)), copy
        return Program((*code, *self._loop(8 - 2 * copies).instructions), 0)

    def _operand(self, at: int, length: int) -> tuple[Mode, int]:
        """Half of them point into the warrior, or at the cell before it."""
        inside = self.chance() < 0.5
        number = self.below(length + 1) - 1 - at if inside else self.below(self._size)
        return self._draw(_MOVING_MODES), number % self._size

    def _move_together(self, code: list[Instruction], at: int) -> None:
        """Move all that points near one place outside, as a copy and the jump to it do."""
        size, by = self._size, self.below(self._size)
        place = at + (code[at].a if self.chance() < 0.5 else code[at].b)
        for line, cell in enumerate(code):
            a, b = (
                (n + by) % size
                if (line + n - place + _NEAR) % size <= 2 * _NEAR and (line + n) % size >= len(code)
                else n
                for n in (cell.a, cell.b)
            )
            code[line] = cell._replace(a=a, b=b)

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
        reach = min(length, _NEAR)
        if self.chance() < 0.5:
            return (self.below(2 * reach + 1) - reach) % self._size
        return self.below(self._size)

    def _draw(self, urn: list[T]) -> T:
        return urn[int(self.chance() * len(urn))]


@cache
def _as_of_1988(opcode: Opcode, a_mode: Mode, b_mode: Mode, target: Target) -> Instruction | None:
    program = assemble(f"{opcode.name} {a_mode.sign}0, {b_mode.sign}0", target).program
    return program.instructions[0] if program else None
