"""ICWS'86 and the Archimedes machine, slowly and plainly."""

from cwide import Instruction, Mode, Opcode
from tests.mars.oracles.plain_round import PlainRound


class Plain86(PlainRound):
    empty = Instruction(Opcode.DAT, None, Mode.IMMEDIATE, 0, Mode.IMMEDIATE, 0)

    def write(self, address, cell):
        if address in self.protected:
            self.protected.remove(address)
        else:
            super().write(address, cell)

    def set_b(self, address, number):
        self.write(address, self.core[address]._replace(b=number % self.size))

    def find(self, pc, mode, number):
        if mode is Mode.IMMEDIATE:
            return pc
        address = (pc + number) % self.size
        if mode is Mode.DIRECT:
            return address
        return (address + self.core[address].b - (mode is Mode.B_PREDECREMENT)) % self.size

    def execute(self, pc, queue):
        opcode, _, a_mode, a_number, b_mode, b_number = self.core[pc]
        operands = (a_mode, a_number), (b_mode, b_number)
        source, destination = (self.find(pc, *operand) for operand in operands)
        a, b = self.core[source], self.core[destination]
        for mode, number in operands:
            if mode is Mode.B_PREDECREMENT:
                pointer = (pc + number) % self.size
                self.set_b(pointer, self.core[pointer].b - 1)
        value = a_number if a_mode is Mode.IMMEDIATE else a.b
        one_field, following = Mode.IMMEDIATE in (a_mode, b_mode), pc + 1
        match opcode:
            case Opcode.DAT:
                return
            case Opcode.MOV if one_field:
                self.set_b(destination, value)
            case Opcode.MOV:
                self.write(destination, a)
            case Opcode.ADD:
                self.set_b(destination, b.b + value)
            case Opcode.SUB:
                self.set_b(destination, b.b - value)
            case Opcode.JMP:
                following = source
            case Opcode.JMZ if b.b == 0:
                following = source
            case Opcode.JMN if b.b != 0:
                following = source
            case Opcode.JMG if 0 < b.b < self.size / 2:
                following = source
            case Opcode.DJN | Opcode.DJZ:
                self.set_b(destination, self.core[destination].b - 1)
                following = source if (b.b == 1) == (opcode is Opcode.DJZ) else following
            case Opcode.CMP:
                following += value == b.b if one_field else a == b
            case Opcode.PCT:
                self.protected.add(source)
        queue.append(following % self.size)
        if opcode is Opcode.SPL and len(queue) < self.rules.processes:
            queue.appendleft(destination)
