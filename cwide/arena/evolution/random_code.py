"""Random numbers, instructions and warriors, with odds that favour code that works."""

import random
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar

from cwide.mars.rules import Rules
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program
from cwide.redcode.target import Dialect, Target

T = TypeVar("T")


def urn(weights: Mapping[T, int]) -> list[T]:
    """Return a list that has each item as often as its weight says."""
    return [item for item, weight in weights.items() for _ in range(weight)]


def _modes(weights: Mapping[str, int]) -> list[Mode]:
    return urn({mode: weights[mode.sign] for mode in Mode})


_OPCODE_WEIGHTS = {"MOV": 40, "SPL": 22, "DJN": 16, "JMP": 4, "DAT": 4, "ADD": 3, "JMZ": 3}
_OPCODE_WEIGHTS |= {"JMN": 2, "SNE": 2, "SUB": 1, "SEQ": 1, "CMP": 1, "SLT": 1, "MUL": 1}
OPCODES = urn({Opcode[name]: weight for name, weight in _OPCODE_WEIGHTS.items()})
MODIFIERS = urn(dict.fromkeys(Modifier, 1) | {Modifier.I: 3, Modifier.F: 3})
MODES = _modes({"#": 3, "$": 4, "@": 1, "*": 1, "<": 3, "{": 3, ">": 2, "}": 2})
_LOOP_MODES = _modes({"#": 1, "$": 1, "@": 1, "*": 1, "<": 3, "{": 4, ">": 3, "}": 3})
_POINTER_MODES = _modes({"#": 0, "$": 0, "@": 0, "*": 0, "<": 1, "{": 3, ">": 1, "}": 3})
_SHARING = 0.2, 0.4
"""How often the A and the B operand of a new loop use its shared pointer."""

NEAR = 6
"""A number points near a place if it misses by no more than so many cells."""
_SHORTEST_LOOP, _LONGEST_AT_FIRST, _PAPER_PROCESSES, _PAPER_LENGTH = 4, 8, 8, 11
_PAPER_SHARE, _LOOP_SHARE = 0.3, 0.7
"""The shares of new warriors that are papers where there is room, and of the rest that loop."""
_UNUSUAL = 0.3
"""How often a new warrior departs from the usual form in each way, such as in its start."""


class RandomCode:
    def __init__(self, rules: Rules, seed: str) -> None:
        self.size, self.longest = rules.core_size, min(rules.length, rules.core_size)
        self._target, self._of_1988 = rules.target(2), rules.dialect is Dialect.ICWS88
        self.chance = random.Random(seed).random

    def below(self, count: int) -> int:
        """Draw a number below `count`, several times faster than `randrange` does."""
        return int(self.chance() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.chance() * len(items))]

    def weighted(self, items: Sequence[T], running_weights: Sequence[float]) -> T:
        return items[bisect(running_weights, self.chance() * running_weights[-1])]

    def number(self, length: int) -> int:
        """Draw a number. Half of those drawn point into a warrior of this length, or near it."""
        reach = min(length, NEAR)
        if self.chance() < 0.5:
            return (self.below(2 * reach + 1) - reach) % self.size
        return self.below(self.size)

    def instruction(self, length: int) -> Instruction:
        while True:
            opcode, a, b = self.pick(OPCODES), self.number(length), self.number(length)
            moves_whole_cell = opcode is Opcode.MOV and self.chance() < 0.9
            modifier = Modifier.I if moves_whole_cell else self.pick(MODIFIERS)
            cell = Instruction(opcode, modifier, self.pick(MODES), a, self.pick(MODES), b)
            if legal := self.legal(cell):
                return legal

    def legal(self, cell: Instruction) -> Instruction | None:
        """Return the cell as the rules would assemble it, or None if they forbid it."""
        if not self._of_1988:
            return cell
        model = _as_of_1988(cell.opcode, cell.a_mode, cell.b_mode, self._target)
        return model and model._replace(a=cell.a, b=cell.b)

    def warrior(self) -> Program:
        if self.longest >= _PAPER_LENGTH and not self._of_1988 and self.chance() < _PAPER_SHARE:
            return self._paper()
        length = _SHORTEST_LOOP + self.below(_LONGEST_AT_FIRST - _SHORTEST_LOOP + 1)
        length = min(length, self.longest)
        if length >= _SHORTEST_LOOP and self.chance() < _LOOP_SHARE:
            return self._loop(length)
        code = tuple(self.instruction(length) for _ in range(length))
        return Program(code, self.below(length) if self.chance() < _UNUSUAL else 0)

    def _loop(self, length: int) -> Program:
        """Return a SPL, some MOVs and a DJN, perhaps beside a spare cell.

        Several operands move one pointer, so that together they sweep the core quickly.
        """
        has_spare = self.chance() < _UNUSUAL
        size = length - 1 if has_spare else length
        split, code = 1 if self.chance() < _UNUSUAL else 0, []
        pointer = self.below(size) if self.chance() < _UNUSUAL else split
        mode = self.pick(_POINTER_MODES)
        for at in range(size):
            shared = mode, (pointer - at) % self.size
            (a_mode, a), (b_mode, b) = (
                shared if self.chance() < share else self.operand(at, size) for share in _SHARING
            )
            if at == split:
                a = 0 if self.chance() < _UNUSUAL else self.below(self.size)
                cell = Instruction(Opcode.SPL, Modifier.B, Mode.IMMEDIATE, a, b_mode, b)
            elif at == size - 1:
                back = -1 - self.below(max(at - split, 1))
                a = self.below(self.size) if self.chance() < _UNUSUAL else back % self.size
                cell = Instruction(Opcode.DJN, Modifier.F, Mode.DIRECT, a, b_mode, b)
            else:
                cell = Instruction(Opcode.MOV, Modifier.I, a_mode, a, b_mode, b)
            code.append(self.legal(cell) or self.instruction(length))
        if not has_spare:
            return Program(tuple(code))
        if self.chance() < 0.5:
            return Program((self.instruction(length), *code), 1)
        return Program((*code, self.instruction(length)))

    def _paper(self) -> Program:
        """Return eight processes that copy a random loop to one or two random places."""
        double = Instruction(Opcode.SPL, Modifier.B, Mode.DIRECT, 1, Mode.DIRECT, 0)
        back = self.size - 1
        copy = Instruction(
            Opcode.MOV, Modifier.I, Mode.A_POSTINCREMENT, back, Mode.B_POSTINCREMENT, back
        )
        code, copies = [double] * 3, 1 + self.below(2)
        for _ in range(copies):
            code += double._replace(a_mode=Mode.B_INDIRECT, a=0, b=self.below(self.size)), copy
        return Program((*code, *self._loop(_PAPER_PROCESSES - 2 * copies).instructions))

    def operand(self, at: int, length: int) -> tuple[Mode, int]:
        """Draw an operand. Half of those drawn point into the warrior, or at the cell before it."""
        inside = self.chance() < 0.5
        number = self.below(length + 1) - 1 - at if inside else self.below(self.size)
        return self.pick(_LOOP_MODES), number % self.size


@cache
def _as_of_1988(opcode: Opcode, a_mode: Mode, b_mode: Mode, target: Target) -> Instruction | None:
    program = assemble(f"{opcode.name} {a_mode.sign}0, {b_mode.sign}0", target).program
    return program.instructions[0] if program else None
