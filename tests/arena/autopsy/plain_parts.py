"""The oracle for what a warrior's parts do: a plain round that keeps each cell's last thrower."""

from collections import deque

from cwide import Modifier, Opcode
from tests.mars.oracles.plain94 import Plain94

SOON_DONE = {"quickscan", "boot", "decoy", "switcher"}


class PlainParts(Plain94):
    def __init__(self, match, placement, anatomy, pspace=None):
        super().__init__(match, placement, pspace)
        self.anatomy, self.code = anatomy, match.programs[0].instructions
        self.offsets = {(placement[0] + at) % self.size: at for at in range(len(self.code))}
        self.throws = {}
        """By address, the step, the thrower's offset and the offset that was overwritten."""
        self.last_parts = deque([None])
        self.last_bomb, self.friendly = None, {}

    def operand(self, pc, mode, number):
        self.operands.append(found := super().operand(pc, mode, number))
        return found

    def execute(self, pc, queue):
        cell, offset, waiting, self.operands = self.core[pc], self.offsets.get(pc), len(queue), []
        if self.warrior:
            self.last_bomb = self.throws.get(pc)
        else:
            part = self.follow(self.last_parts.popleft(), pc)
        super().execute(pc, queue)
        if not self.warrior:
            self.last_parts.extend([part] * (len(queue) - waiting))
        if (cell.opcode, cell.modifier) == (Opcode.MOV, Modifier.I):
            source, target = self.operands[0][0], self.operands[1][1]
            throw = self.steps + 1, offset, self.offsets.get(target)
            self.throws[target] = None if self.warrior else throw
            self.offsets[target] = self.offsets.get(source)

    def follow(self, came_from, pc):
        if came_from == "astray":
            return "astray"
        if came_from and came_from.kind not in SOON_DONE and self.throws.get(pc):
            step, by, struck = self.throws[pc]
            attacker = self.anatomy.part_at(by)
            if (
                self.anatomy.part_at(struck) is came_from
                and attacker not in (None, came_from)
                and attacker.kind not in ("boot", "switcher")
                and self.core[pc] != self.code[struck]
            ):
                self.friendly.setdefault(came_from, (step, self.steps + 1, by, struck))
                return "astray"
        offset = self.offsets.get(pc)
        return "astray" if offset is None else self.anatomy.part_at(offset)
