"""The functions and classes behind the names that `cwide` exports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.recording import Traps
from cwide.mars.results import Result, Standing
from cwide.mars.rules import Rules, RulesError, integer, require_range, rules_for_header
from cwide.mars.scheduling.scheduler import play
from cwide.redcode.assembler.diagnostics import Diagnostic
from cwide.redcode.header import read_header
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program
from cwide.redcode.source import AssemblyError, Source

__all__ = ["AssemblyError", "CwideError", "Mode", "Modifier", "Opcode", "Standing"]

_SLICE = 1 << 21


@dataclass(frozen=True, kw_only=True)
class _Assembled(Program):
    """A program's numbers mean nothing in another core, so it remembers its rules."""

    rules: Rules
    written_start: int | None = None
    """As in pMARS, a source may name a start outside itself."""


def _rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.named(str(rules))


def assemble(
    source: str, rules: Rules | str | None = None, *, warriors: int = 2, rounds: int = 1
) -> Program:
    """Assemble Redcode, or raise `AssemblyError`.

    Without `rules`, the source's `;redcode` line chooses them. `warriors` and `rounds` are the
    values of `WARRIORS` and `ROUNDS`.
    """
    chosen = rules_for_header(read_header(source)) if rules is None else _rules(rules)
    target = chosen.target(integer("warriors", warriors), integer("rounds", rounds))
    program = Source("source", source).assemble_or_fail(target, _all_errors)
    return _Assembled(**vars(program), rules=chosen, written_start=program.start)


def _all_errors(source: Source, errors: Sequence[Diagnostic]) -> str:
    return "\n".join(error.format(source.file) for error in errors)


def _check_start(program: Program) -> None:
    if not isinstance(program, Program):
        raise CwideError(f"a warrior must be a Program, not {type(program).__name__}")
    start = integer("the start", program.start)
    if not (isinstance(program, _Assembled) and program.written_start in (start, None)):
        require_range(
            f"the start of {program.name}", start, 0, max(len(program.instructions) - 1, 0)
        )


def _placement(
    seed: int | None, fixed: int | None, at: Sequence[int] | None, every: bool
) -> Placement:
    if at is not None and not isinstance(at, Iterable):
        raise RulesError(f"`at` must have an address for each warrior, not {at!r}")
    return Placement(seed, fixed, None if at is None else tuple(at), every)


def _match(
    programs: Sequence[Program], rules: Rules | str | None, rounds: int | None, placement: Placement
) -> Match:
    for program in programs:
        _check_start(program)
    rounds = None if rounds is None else integer("rounds", rounds)
    assembled = [program for program in programs if isinstance(program, _Assembled)]
    chosen = _rules((assembled[0].rules if assembled else "94") if rules is None else rules)
    machine = machine_for(chosen)
    for program in assembled:
        own = program.rules
        if own.core_size != chosen.core_size or machine_for(own).kernel != machine.kernel:
            raise RulesError(
                f"{program.name} was assembled for {own.name} with {own.core_size:,} cells, "
                f"not for {chosen.name} with {chosen.core_size:,}"
            )
    return MatchSettings.asked(chosen, rounds, placement).match(map(machine.admit, programs))


def fight(
    programs: Sequence[Program],
    rules: Rules | str | None = None,
    *,
    rounds: int | None = None,
    seed: int | None = None,
    fixed: int | None = None,
    at: Sequence[int] | None = None,
    all_positions: bool = False,
    jobs: int | None = None,
) -> Result:
    """Play a match. The arguments mean what the options of `cwide fight` do.

    Without `rules`, those of the first program that came from `assemble` apply, else `94`.
    """
    placement = _placement(seed, fixed, at, all_positions)
    match = _match(programs, rules, rounds, placement)
    if jobs is not None:
        require_range("the number of jobs", jobs := integer("jobs", jobs), 1, 1024)
    return play(match, jobs)


class Battle:
    """One round, to be stepped through and looked at."""

    def __init__(
        self,
        programs: Sequence[Program],
        rules: Rules | str | None = None,
        *,
        seed: int | None = None,
        fixed: int | None = None,
        at: Sequence[int] | None = None,
    ) -> None:
        match = _match(programs, rules, 1, _placement(seed, fixed, at, False))
        self._machine = machine = machine_for(match.rules)
        self._round = machine.load(match, 0)
        origins = len(self._round.executions)
        self._traps = Traps.none(machine.rules.core_size, origins, machine.rules.processes)

    def step(self, count: int = 1) -> None:
        """Execute `count` instructions, or as many as are left."""
        goal = self.steps + integer("the count", count)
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
        """Whether the round has ended."""
        return self._round.turn is None

    @property
    def addresses(self) -> tuple[int, ...]:
        """Where each warrior's first cell was loaded."""
        return self._round.addresses

    @property
    def survivors(self) -> tuple[int, ...]:
        """The indices of the warriors that are alive."""
        return self._round.survivors

    def queue(self, warrior: int) -> tuple[int, ...]:
        """The addresses of a warrior's processes, in running order."""
        warrior, count = integer("the warrior", warrior), len(self.addresses)
        require_range("the warrior", warrior, -count, count - 1)
        return tuple(self._round.queue(warrior).addresses.tolist())

    def cell(self, address: int) -> Instruction:
        """What a cell holds. Addresses wrap."""
        return self._machine.decode(int(self._round.cells[self._wrapped(address)]))

    def text(self, address: int) -> str:
        """A cell disassembled."""
        return format_instruction(self.cell(address), self._machine.target)

    def owner(self, address: int) -> int | None:
        """The warrior that last wrote or loaded a cell."""
        owner = int(self._round.stamps["owner"][self._wrapped(address)])
        return None if owner < 0 else owner

    def _wrapped(self, address: int) -> int:
        return integer("the address", address) % len(self._round.cells)
