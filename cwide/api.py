"""The functions and classes behind the names that `cwide` exports."""

from collections.abc import Sequence
from dataclasses import replace

from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.play import play
from cwide.mars.recording import Traps
from cwide.mars.results import Result, Standing
from cwide.mars.rules import Rules, require_range, rules_for_header
from cwide.redcode import assembler
from cwide.redcode.assembly import AssemblyError
from cwide.redcode.header import read_header
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program

__all__ = ["AssemblyError", "CwideError", "Mode", "Modifier", "Opcode", "Standing"]

_SLICE = 1 << 22


def _rules(rules: Rules | str) -> Rules:
    return Rules.named(rules) if isinstance(rules, str) else rules


def assemble(
    source: str, rules: Rules | str | None = None, *, warriors: int = 2, rounds: int = 1
) -> Program:
    """Assemble Redcode, or raise `AssemblyError`.

    Without `rules`, the source's `;redcode` line chooses them. `warriors` and `rounds` are the
    values of `WARRIORS` and `ROUNDS`.
    """
    chosen = rules_for_header(read_header(source)) if rules is None else _rules(rules)
    return assembler.assemble(source, chosen.target(warriors, rounds)).require("source")


def _match(programs: Sequence[Program], rules: Rules, rounds: int, placement: Placement) -> Match:
    machine = machine_for(rules)
    return Match(tuple(map(machine.admit, programs)), rules, rounds, placement)


def fight(
    programs: Sequence[Program],
    rules: Rules | str = "94",
    *,
    rounds: int | None = None,
    seed: int | None = None,
    fixed: int | None = None,
    at: Sequence[int] | None = None,
    all_positions: bool = False,
    jobs: int | None = None,
) -> Result:
    """Play a match. The arguments mean what the options of `cwide fight` do."""
    placement = Placement(seed, fixed, None if at is None else tuple(at), all_positions)
    match = _match(programs, _rules(rules), 1 if rounds is None else rounds, placement)
    if all_positions and rounds is None:
        match = replace(match, rounds=2 * match.positions)
    if jobs is not None:
        require_range("the number of jobs", jobs, 1, 1024)
    return play(match, jobs)


class Battle:
    """One round, to be stepped through and looked at."""

    def __init__(
        self,
        programs: Sequence[Program],
        rules: Rules | str = "94",
        *,
        seed: int | None = None,
        fixed: int | None = None,
        at: Sequence[int] | None = None,
    ) -> None:
        self._machine = machine = machine_for(_rules(rules))
        placement = Placement(seed, fixed, None if at is None else tuple(at))
        self._round = machine.load(_match(programs, machine.rules, 1, placement), 0)
        origins = len(self._round.executions)
        self._traps = Traps.none(machine.rules.core_size, origins, machine.rules.processes)

    def step(self, count: int = 1) -> None:
        """Execute `count` instructions, or as many as are left."""
        goal = self.steps + count
        while not self.over and self.steps < goal:
            self._round.run(min(goal - self.steps, _SLICE), self._traps)

    def run(self) -> None:
        """Play to the end of the round."""
        self.step(1 << 62)

    @property
    def steps(self) -> int:
        """The number of instructions executed so far."""
        return self._round.step

    @property
    def over(self) -> bool:
        return self._round.turn is None

    @property
    def addresses(self) -> tuple[int, ...]:
        """Where each warrior's first cell was loaded."""
        return self._round.addresses

    @property
    def survivors(self) -> tuple[int, ...]:
        """The indices of the warriors that are alive."""
        return tuple(w for w, count in enumerate(self._round.process_counts()) if count)

    def queue(self, warrior: int) -> tuple[int, ...]:
        """The addresses of a warrior's processes, in running order."""
        return tuple(self._round.queue(warrior).addresses.tolist())

    def cell(self, address: int) -> Instruction:
        return self._machine.decode(int(self._round.cells[address % len(self._round.cells)]))

    def text(self, address: int) -> str:
        """A cell disassembled."""
        return format_instruction(self.cell(address), self._machine.target)

    def owner(self, address: int) -> int | None:
        """The warrior that last wrote or loaded a cell."""
        owner = int(self._round.stamps["owner"][address % len(self._round.cells)])
        return None if owner < 0 else owner
