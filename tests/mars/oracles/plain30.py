"""COREWARS 3.0, slowly and plainly."""

from dataclasses import dataclass

from tests.mars.oracles.plain_round import PlainRound

NAMES = "DAT MOV ADD SUB JMP JMZ JMG DJZ CMP HLT SPL PCT DJN RND PCI ???".split()  # noqa: SIM905
IMMEDIATE, DIRECT, INDIRECT, AUTOMATIC = range(4)


def signed(number, bits):
    number %= 1 << bits
    return number - (1 << bits) if number >> (bits - 1) else number


@dataclass
class Process:
    id: int
    parent: int | None
    warrior: int
    pc: int
    increment: int = 1
    steps: int = 0
    status: str = "Running"
    lost_to: int | None = None


class Plain30(PlainRound):
    """`draw(address, bound)` gives the numbers of RND, whose generator the manual leaves open."""

    def __init__(self, match, placement, draw):
        super().__init__(match, placement)
        count, self.draw = len(self.queues), draw
        order = [(placement[-1] + slot) % count for slot in range(count)]
        self.table = [Process(w, None, w, self.queues[w][0]) for w in order]
        self.slot, self.born, self.turns = 0, count, self.rules.cycles
        self.switches = {"PCT": self.rules.pct, "PCI": self.rules.pci}

    def cell_of(self, instruction):
        opcode, _, a_mode, a, b_mode, b = instruction
        if opcode.name == "DAT":
            return b
        first, second = (f"{min(m, 3):02b}{n % 4096:012b}" for m, n in ((a_mode, a), (b_mode, b)))
        return signed(int(f"{NAMES.index(opcode.name):04b}{first}{second}", 2), 32)

    def words(self):
        return self.core

    def write(self, address, cell):
        if address not in self.protected:
            super().write(address, signed(cell, 32))

    def operand(self, pc, mode, number):
        if mode == IMMEDIATE:
            return None, number
        address = (pc + number) % self.size
        if mode != DIRECT:
            pointer = self.core[address]
            if mode == AUTOMATIC and self.rules.auto_mode == "<":
                pointer = signed(pointer - 1, 32)
                self.write(address, pointer)
            elif mode == AUTOMATIC:
                self.write(address, pointer + 1)
            address = (address + pointer) % self.size
        return address, self.core[address]

    def act(self, process):
        """Where the process goes on, or None if it ends."""
        pc, bits = process.pc, f"{self.core[process.pc] % (1 << 32):032b}"
        name, a_mode, b_mode = NAMES[int(bits[:4], 2)], int(bits[4:6], 2), int(bits[18:20], 2)
        unknown = AUTOMATIC in (a_mode, b_mode) and self.rules.auto_mode == "off"
        if not unknown and not self.switches.get(name, True):
            return pc + process.increment
        if name in ("JMP", "SPL", "PCT", "PCI"):
            b_mode = IMMEDIATE
        if (
            name in ("DAT", "HLT", "???")
            or unknown
            or (a_mode == IMMEDIATE and name in ("JMP", "JMZ", "JMG", "DJZ", "DJN", "SPL", "PCT"))
            or (b_mode == IMMEDIATE and name in ("MOV", "ADD", "SUB", "DJZ", "DJN", "RND"))
        ):
            process.status, process.lost_to = "Lost", self.owners.get(pc)
            return None
        target, a = self.operand(pc, a_mode, signed(int(bits[6:18], 2), 12))
        destination, b = self.operand(pc, b_mode, signed(int(bits[20:], 2), 12))
        match name:
            case "MOV" | "ADD" | "SUB":
                self.write(destination, {"MOV": a, "ADD": b + a, "SUB": b - a}[name])
            case "RND" if destination not in self.protected:
                self.write(destination, self.draw(destination, a))
            case "DJZ" | "DJN":
                self.write(destination, b - 1)
            case "PCT":
                self.protected.add(target)
            case "PCI":
                process.increment = a
            case "CMP" if a != b:
                return pc + 2 * process.increment
            case "SPL" if not self.spawn(process, target):
                process.status = "Killed"
                return None
        jumps = {"JMP": True, "JMZ": b == 0, "JMG": b > 0, "DJZ": b == 1, "DJN": b != 1}
        return target if jumps.get(name) else pc + process.increment

    def spawn(self, parent, address):
        free = [slot for slot, it in enumerate(self.table) if it.status != "Running"]
        slot = min(free, default=len(self.table))
        if slot < self.rules.processes:
            child = Process(self.born, parent.id, parent.warrior, address, parent.increment)
            self.table[slot : slot + 1], self.born = [child], self.born + 1
        return slot < self.rules.processes

    def step(self):
        process = self.table[self.slot]
        self.protected.discard(process.pc)
        if (following := self.act(process)) is not None:
            process.pc = following % self.size
        process.steps, self.steps = process.steps + 1, self.steps + 1
        running = [slot for slot, it in enumerate(self.table) if it.status == "Running"]
        later = [slot for slot in running if slot > self.slot]
        order = [self.table[slot] for slot in later + [s for s in running if s <= self.slot]]
        self.queues = [[it.pc for it in order if it.warrior == w] for w in range(len(self.queues))]
        self.turns -= not later
        if self.survivors.bit_count() < min(2, len(self.queues)):
            self.turns = 0
        else:
            self.slot, self.warrior = (later or running)[0], order[0].warrior
