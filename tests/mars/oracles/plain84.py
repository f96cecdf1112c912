"""The machines of 1984, slowly and plainly. A cell is a tuple of its five groups of digits."""

from tests.mars.oracles.plain_round import PlainRound

NAMES = ["DAT", "MOV", "ADD", "SUB", "JMP", "JMZ", "JMG", "DJZ", "CMP"]
IMMEDIATE, DIRECT, INDIRECT = range(3)


def data(number):
    return (0, 0, 0, 0, number)


class Plain84(PlainRound):
    empty = data(0)

    def cell_of(self, instruction):
        opcode, _, a_mode, a, b_mode, b = instruction
        return data(b) if opcode.name == "DAT" else (NAMES.index(opcode.name), a_mode, b_mode, a, b)

    def words(self):
        return [int("{:d}{:d}{:d}{:04}{:04}".format(*cell)) for cell in self.core]

    def operand(self, pc, mode, number):
        if mode == IMMEDIATE:
            return None, data(number)
        address = (pc + number) % self.size
        if mode == INDIRECT:
            address = (address + self.core[address][4]) % self.size
        return address, self.core[address]

    def sum(self, cell, sign, other):
        moduli = (10, 10, 10, self.size, self.size)
        return tuple((x + sign * y) % m for x, y, m in zip(cell, other, moduli, strict=True))

    def execute(self, pc, queue):
        code, a_mode, b_mode, a_number, b_number = self.core[pc]
        if not 0 < code < len(NAMES) or max(a_mode, b_mode) > INDIRECT:
            return
        name, following = NAMES[code], pc + 1
        target, a = self.operand(pc, a_mode, a_number)
        destination, b = self.operand(pc, b_mode, b_number)
        if destination is None and name in ("MOV", "ADD", "SUB", "DJZ"):
            return
        if target is None and name in ("JMP", "JMZ", "JMG", "DJZ"):
            return
        match name:
            case "MOV":
                self.write(destination, a)
            case "ADD" | "SUB":
                self.write(destination, self.sum(b, 1 if name == "ADD" else -1, a))
            case "JMP":
                following = target
            case "JMZ" if b == data(0):
                following = target
            case "JMG" if b[0] or (b == data(b[4]) and 0 < b[4] < self.size / 2):
                following = target
            case "DJZ":
                self.write(destination, self.sum(b, -1, data(1)))
                following = target if b == data(1) else following
            case "CMP":
                following += a != b
        queue.append(following % self.size)
