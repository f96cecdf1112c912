"""What the plain interpreters share: a core, and warriors that take turns."""

from collections import deque


class PlainRound:
    """`placement` is each warrior's first cell, and then the warrior that moves first."""

    empty = 0

    def __init__(self, match, placement):
        self.rules, self.size = match.rules, match.rules.core_size
        self.core, self.owners, self.protected = [self.empty] * self.size, {}, set()
        self.queues, self.warrior, self.steps = [], placement[-1], 0
        for warrior, (program, address) in enumerate(zip(match.programs, placement, strict=False)):
            for offset, instruction in enumerate(program.instructions):
                self.core[(address + offset) % self.size] = self.cell_of(instruction)
                self.owners[(address + offset) % self.size] = warrior
            self.queues.append(deque([(address + program.start) % self.size]))
        self.turns = len(self.queues) * self.rules.cycles

    def cell_of(self, instruction):
        return instruction

    def write(self, address, cell):
        self.core[address], self.owners[address] = cell, self.warrior

    def execute(self, pc, queue):
        """Run the instruction at `pc`, and put what follows it into `queue`."""
        raise NotImplementedError

    def step(self):
        queue, alive = self.queues[self.warrior], sum(map(bool, self.queues))
        self.execute(queue.popleft(), queue)
        self.steps, self.turns = self.steps + 1, self.turns - 1
        if not queue:
            self.turns = max(self.turns - 1 - self.turns // alive, 0) if alive > 2 else 0
        while self.turns:
            self.warrior = (self.warrior + 1) % len(self.queues)
            if self.queues[self.warrior]:
                break

    def run(self, steps=1 << 60):
        goal = self.steps + steps
        while self.turns and self.steps < goal:
            self.step()
        return self

    @property
    def survivors(self):
        """Warrior w is bit w."""
        return sum(1 << warrior for warrior, queue in enumerate(self.queues) if queue)
