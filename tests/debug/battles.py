"""Small battles to inspect."""

import random
from dataclasses import replace

from cwide.debug.battle_setup import BattleSetup
from cwide.debug.console import interpreter
from cwide.debug.debugger import Debugger
from cwide.debug.session import FOREVER, Session
from cwide.mars.machines import machine_for
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.redcode.dialects import GRAMMARS, ONE_OPERAND
from cwide.redcode.program import Opcode
from cwide.redcode.source import Source

MACHINES = ("94", "88", "dewdney", "bjorke", "cw30", "icws86", "acorn")

DWARF = """\
;name Dwarf
loop    add.ab  #4, bomb
        mov.i   bomb, @bomb
        jmp     loop
bomb    dat     #0, #0
"""
SITTER = ";name Sitter\nsit     jmp     sit\n"
IMP = ";name Imp\nimp     mov.i   0, 1\n"
BOOTER = """\
;name Booter
        mov.i   spin, 100
        mov.i   99, 200
        jmp     199
spin    jmp     0
"""
COUNTER = """\
;name Counter
        ldp.ab  #5, count
        add.ab  #1, count
count   nop     #0, #0
        stp.b   count, #5
        jmp     0
"""


def match_of(*texts, rules="94", at=(0, 403, 2000), rounds=1, seed=None, **changes):
    sources = tuple(Source(f"w{n}.red", text) for n, text in enumerate(texts, 1))
    placement = Placement(seed=seed) if seed else Placement(addresses=at[: len(texts)])
    return BattleSetup(
        sources, replace(Rules.named(rules), **changes), rounds, placement
    ).assemble()


def execute(debugger, line):
    answers = []
    interpreter.Console(debugger, answers.append).answer(line)
    return "\n".join(answers)


class Console:
    def __init__(self, *texts, session=None, **options):
        self.debugger = Debugger()
        self.debugger._take(session or Session(match_of(*texts, **options)))
        self.debugger.displays = self.session.saved_displays
        self._answers = []
        self.console = interpreter.Console(self.debugger, self._answers.append)

    def __call__(self, *lines):
        """The answer to the last."""
        for line in lines:
            self._answers.clear()
            self.console.answer(line)
        return "\n".join(self._answers)

    @property
    def session(self):
        return self.debugger.session

    @property
    def step(self):
        return self.session.round.step

    def cell(self, address):
        return machine_for(self.session.match.rules).text(int(self.session.round.cells[address]))


def whole_state(session):
    return session.number, {name: part.tobytes() for name, part in session.round.save().items()}


def _random_line(rng, machine):
    grammar = GRAMMARS[Rules.named(machine).dialect]
    opcode = rng.choice([code for code in grammar.opcodes if code not in (Opcode.DAT, Opcode.HLT)])
    modes = grammar.modes.replace("#", "")
    a, b = (rng.choice(modes).strip("$") + str(rng.randint(-9, 12)) for _ in range(2))
    if opcode is Opcode.RND:
        a = "#50"
    return f" {opcode.name} {a}" + ("" if grammar.historic and opcode in ONE_OPERAND else f", {b}")


def random_session(machine, seed, rounds=1):
    """Two random warriors that last a while."""
    rng = random.Random(seed)
    while True:
        texts = [
            "\n".join([*(_random_line(rng, machine) for _ in range(6)), " JMP -6"]) for _ in "ab"
        ]
        if machine == "cw30":
            texts[0] = f" RND #99, 40\n ADD 39, 40\n JMP -2\n{texts[0]}"
        changes = {"pct": True} if machine == "cw30" else {}
        match = match_of(*texts, rules=machine, seed=seed + 1, rounds=rounds, **changes)
        if Session(match).go_to(300).step == 300:
            return Session(match)


def run(session, goal):
    while not (stop := session.advance(goal, FOREVER)):
        pass
    return stop
