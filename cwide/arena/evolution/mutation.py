"""The changes that make a child of a warrior. To add one, write a method and list it in WEIGHTS."""

from collections.abc import Callable

from cwide.arena.evolution.random_code import MODES, MODIFIERS, NEAR, OPCODES, RandomCode, urn
from cwide.redcode.program import Instruction, Modifier, Opcode, Program

_ANOTHER_CHANGE = 0.45
"""After each change, this is the chance of one more."""
_NUDGE = 4


class _Mutant:
    """A warrior that is being changed. Each public method changes the instruction at `at`."""

    def __init__(self, parent: Program, draw: RandomCode) -> None:
        self.code, self.start, self._draw = list(parent.instructions), parent.start, draw

    def new_number(self, at: int) -> None:
        self._set(at, **{self._draw.pick("ab"): self._draw.number(len(self.code))})

    def far_number(self, at: int) -> None:
        self._set(at, **{self._draw.pick("ab"): self._draw.below(self._draw.size)})

    def nudge_number(self, at: int) -> None:
        field, by = self._draw.pick("ab"), self._draw.below(2 * _NUDGE + 1) - _NUDGE
        self._set(at, **{field: (getattr(self.code[at], field) + by) % self._draw.size})

    def reuse_number(self, at: int) -> None:
        """Take about the number of another operand, or its negative."""
        draw = self._draw
        number = getattr(draw.pick(self.code), draw.pick("ab")) * draw.pick((1, 1, -1))
        self._set(at, **{draw.pick("ab"): (number + draw.pick((0, 0, 1, -1))) % draw.size})

    def share_pointer(self, at: int) -> None:
        """Point at the cell that another operand points at, and mostly by the same mode."""
        draw = self._draw
        line, theirs, own = draw.below(len(self.code)), draw.pick("ab"), draw.pick("ab")
        number = (getattr(self.code[line], theirs) + line - at) % draw.size
        mode = (
            getattr(self.code[line], f"{theirs}_mode") if draw.chance() < 0.7 else draw.pick(MODES)
        )
        self._set(at, **{own: number, f"{own}_mode": mode})

    def new_operand(self, at: int) -> None:
        field, (mode, number) = self._draw.pick("ab"), self._draw.operand(at, len(self.code))
        self._set(at, **{field: number, f"{field}_mode": mode})

    def both_numbers(self, at: int) -> None:
        self._set(at, a=self._draw.number(len(self.code)), b=self._draw.number(len(self.code)))

    def new_mode(self, at: int) -> None:
        self._set(at, **{self._draw.pick(("a_mode", "b_mode")): self._draw.pick(MODES)})

    def new_modifier(self, at: int) -> None:
        self._set(at, modifier=self._draw.pick(MODIFIERS))

    def new_opcode(self, at: int) -> None:
        opcode = self._draw.pick(OPCODES)
        modifier = Modifier.I if opcode is Opcode.MOV else self.code[at].modifier
        self._set(at, opcode=opcode, modifier=modifier)

    def new_instruction(self, at: int) -> None:
        self.code[at] = self._draw.instruction(len(self.code))

    def copy_instruction(self, at: int) -> None:
        self.code[at] = self._draw.pick(self.code)

    def swap_instructions(self, at: int) -> None:
        other = self._draw.below(len(self.code))
        self.code[at], self.code[other] = self.code[other], self.code[at]

    def new_start(self, at: int) -> None:
        self.start = at

    def move_together(self, at: int) -> None:
        """Move all that points near one place outside, as a copy and the jump to it do."""
        size, by = self._draw.size, self._draw.below(self._draw.size)
        place = at + getattr(self.code[at], self._draw.pick("ab"))

        def shift(line: int, target: int) -> int:
            is_near = (target - place + NEAR) % size <= 2 * NEAR
            return by if is_near and target >= len(self.code) else 0

        self._retarget(shift)

    def delete(self, at: int) -> None:
        if len(self.code) > 1:
            self._follow_move(at + 1, -1)
            del self.code[at]
            self.start = min(self.start - 1 if at < self.start else self.start, len(self.code) - 1)

    def insert(self, at: int) -> None:
        """Insert an instruction. A warrior of full length first loses the one at `at`."""
        draw = self._draw
        if len(self.code) >= draw.longest:
            self.delete(at)
        if len(self.code) < draw.longest:
            place = draw.below(len(self.code) + 1)
            new = draw.pick(self.code) if draw.chance() < 0.4 else draw.instruction(len(self.code))
            self._follow_move(place, 1)
            self.code.insert(place, new)
            if place < self.start:
                self.start += 1

    def _set(self, at: int, **fields: object) -> None:
        changed: Instruction = self.code[at]._replace(**fields)  # type: ignore[arg-type]
        self.code[at] = self._draw.legal(changed) or self.code[at]

    def _follow_move(self, first: int, by: int) -> None:
        """Keep what points into the warrior on its mark, as the cells from `first` on move."""

        def shift(line: int, target: int) -> int:
            if line < first <= target < len(self.code):
                return by
            return -by if target < first <= line else 0

        self._retarget(shift)

    def _retarget(self, shift: Callable[[int, int], int]) -> None:
        """Add to each number what `shift` gives for its line and the cell that it points at."""
        size = self._draw.size
        for line, cell in enumerate(self.code):
            a, b = ((n + shift(line, (line + n) % size)) % size for n in (cell.a, cell.b))
            self.code[line] = cell._replace(a=a, b=b)


WEIGHTS = {
    "nudge_number": 12,
    "new_number": 6,
    "far_number": 20,
    "reuse_number": 6,
    "share_pointer": 10,
    "new_operand": 12,
    "both_numbers": 3,
    "new_mode": 12,
    "new_modifier": 3,
    "new_opcode": 3,
    "move_together": 4,
    "new_instruction": 5,
    "copy_instruction": 3,
    "swap_instructions": 2,
    "new_start": 1,
    "insert": 4,
    "delete": 3,
}
"""How often each mutation is chosen, relative to the others."""
_MUTATIONS = urn({getattr(_Mutant, name): weight for name, weight in WEIGHTS.items()})


def mutate(parent: Program, draw: RandomCode, least_changes: int = 1) -> Program:
    mutant, changes = _Mutant(parent, draw), 0
    while changes < least_changes or draw.chance() < _ANOTHER_CHANGE:
        draw.pick(_MUTATIONS)(mutant, draw.below(len(mutant.code)))
        changes += 1
    return Program(tuple(mutant.code), mutant.start, pin=parent.pin)
