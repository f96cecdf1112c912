"""ICWS'94 as pMARS runs it, slowly and plainly."""

import operator

from cwide import Instruction, Mode, Modifier, Opcode
from tests.mars.oracles.plain_round import PlainRound

PAIRS = {
    Modifier.A: ("aa",),
    Modifier.B: ("bb",),
    Modifier.AB: ("ab",),
    Modifier.BA: ("ba",),
    Modifier.F: ("aa", "bb"),
    Modifier.X: ("ab", "ba"),
    Modifier.I: ("aa", "bb"),
}
"""Which field of the A operand goes with which of the B operand."""
ARITHMETIC = {
    Opcode.MOV: lambda _, a: a,
    Opcode.ADD: operator.add,
    Opcode.SUB: operator.sub,
    Opcode.MUL: operator.mul,
    Opcode.DIV: operator.floordiv,
    Opcode.MOD: operator.mod,
}


class PlainPSpace:
    def __init__(self, match):
        pins, self.size = {}, match.rules.pspace_size
        self.results = [match.rules.core_size - 1] * len(match.programs)
        self.cells = [{} if p.pin is None else pins.setdefault(p.pin, {}) for p in match.programs]

    def load(self, warrior, index):
        index %= self.size
        return self.cells[warrior].get(index, 0) if index else self.results[warrior]

    def store(self, warrior, index, value):
        if index % self.size:
            self.cells[warrior][index % self.size] = value
        else:
            self.results[warrior] = value

    def rows(self):
        return [[self.load(w, i) for i in range(self.size)] for w in range(len(self.cells))]


class Plain94(PlainRound):
    empty = Instruction(Opcode.DAT, Modifier.F, Mode.DIRECT, 0, Mode.DIRECT, 0)

    def __init__(self, match, placement, pspace=None):
        super().__init__(match, placement)
        self.pspace = pspace or PlainPSpace(match)

    def step(self):
        super().step()
        if not self.turns:
            survivors = self.survivors.bit_count() % self.size
            self.pspace.results = [survivors if queue else 0 for queue in self.queues]

    def fold(self, pc, address, limit):
        distance = (address - pc) % self.size
        if limit:
            distance %= limit
            distance -= limit if distance > limit // 2 else 0
        return (pc + distance) % self.size

    def set(self, address, field, value):
        self.write(address, self.core[address]._replace(**{field: value % self.size}))

    def add(self, address, field, change):
        self.set(address, field, getattr(self.core[address], field) + change)

    def operand(self, pc, mode, number):
        """Where it reads, where it writes, and a copy of what it reads."""
        if mode is Mode.IMMEDIATE:
            return pc, pc, self.core[pc]
        reach, sign = (self.rules.read_limit, self.rules.write_limit), mode.sign
        read, written = (self.fold(pc, pc + number, limit) for limit in reach)
        if mode is Mode.DIRECT:
            return read, written, self.core[read]
        field = "a" if sign in "*{}" else "b"
        pointer = read = read if sign in "@*" else written
        if sign in "<{":
            self.add(pointer, field, -1)
        offset = getattr(self.core[pointer], field)
        read = self.fold(pc, read + offset, self.rules.read_limit)
        written = self.fold(pc, written + offset, self.rules.write_limit)
        copy = self.core[read]
        if sign in ">}":
            self.add(pointer, field, 1)
        return read, written, copy

    def execute(self, pc, queue):
        opcode, modifier, a_mode, a_number, b_mode, b_number = self.core[pc]
        target, _, a = self.operand(pc, a_mode, a_number)
        _, written, b = self.operand(pc, b_mode, b_number)
        fields = [(getattr(a, x), getattr(b, y), y) for x, y in PAIRS[modifier]]
        whole, following = modifier is Modifier.I, pc + 1
        match opcode:
            case Opcode.DAT:
                return
            case Opcode.MOV if whole:
                self.write(written, a)
            case Opcode.MOV | Opcode.ADD | Opcode.SUB | Opcode.MUL | Opcode.DIV | Opcode.MOD:
                possible = [it for it in fields if it[0] or opcode not in (Opcode.DIV, Opcode.MOD)]
                for x, y, field in possible:
                    self.set(written, field, ARITHMETIC[opcode](y, x))
                if possible != fields:
                    return
            case Opcode.JMP:
                following = target
            case Opcode.JMZ:
                following = following if any(y for _, y, _ in fields) else target
            case Opcode.JMN:
                following = target if any(y for _, y, _ in fields) else following
            case Opcode.DJN:
                for _, _, field in fields:
                    self.add(written, field, -1)
                following = target if any(y != 1 for _, y, _ in fields) else following
            case Opcode.CMP | Opcode.SEQ | Opcode.SNE:
                equal = a == b if whole else all(x == y for x, y, _ in fields)
                following += equal != (opcode is Opcode.SNE)
            case Opcode.SLT:
                following += all(x < y for x, y, _ in fields)
            case Opcode.LDP | Opcode.STP:
                x, y, field = fields[0] if len(fields) == 1 else (a.b, b.b, "b")
                if opcode is Opcode.LDP:
                    self.set(written, field, self.pspace.load(self.warrior, x))
                else:
                    self.pspace.store(self.warrior, y, x)
        queue.append(following % self.size)
        if opcode is Opcode.SPL and len(queue) < self.rules.processes:
            queue.append(target)
