"""The functions and classes behind the names that `cwide` exports."""

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cwide.anatomy import examine as examining
from cwide.anatomy.model import Anatomy, Kind
from cwide.arena.limits import MOST_ROUNDS
from cwide.arena.tally import Tally
from cwide.errors import CwideError
from cwide.mars.hill_choice import choose_hill
from cwide.mars.machine import Machine
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.pairings import Pairings, outcome_counts
from cwide.mars.recording import Traps
from cwide.mars.results import Result, Standing
from cwide.mars.rules import PRESETS, Rules, RulesError, integer, require_range
from cwide.mars.scheduling.scheduler import open_scheduler, play
from cwide.redcode.assembler.assemble import unread_warning
from cwide.redcode.header import later_warriors
from cwide.redcode.listing import format_instruction, source_text
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program
from cwide.redcode.reading import plain_lines
from cwide.redcode.source import AssemblyError, Source, all_errors

__all__ = ["AssemblyError", "CwideError", "Mode", "Modifier", "Opcode", "Standing"]

_SLICE = 1 << 21
_BATCH_ROUNDS, _ROUNDS_AT_ONCE = 10, 1 << 26


@dataclass(frozen=True, kw_only=True)
class _Assembled(Program):
    """A program that remembers its rules, since its numbers mean nothing in another core."""

    rules: Rules
    written_start: int | None = None
    """As in pMARS, a source may name a start outside itself."""

    def is_as_assembled(self, rules: Rules) -> bool:
        """Whether the program is unchanged and for these rules. `replace` drops the attribute."""
        return getattr(self, "_untouched", False) and (rules is self.rules or rules == self.rules)


def _rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.named(str(rules))


def assemble(
    source: str,
    rules: Rules | str | None = None,
    *,
    warriors: int = 2,
    rounds: int = 1,
    file: str | os.PathLike[str] | None = None,
) -> Program:
    """Assemble Redcode, or raise `AssemblyError`.

    Without `rules`, the source's `;redcode` line and its asserts choose them. `warriors` and
    `rounds` are the values of `WARRIORS` and `ROUNDS`. `file` is where the source came from, and
    only with it are `;include` lines followed.
    """
    warrior = Source("source" if file is None else os.fspath(file), plain_lines(source))
    if file is not None:
        warrior = warrior.with_includes_read()
    if rules is None:
        choice = choose_hill(warrior.whole_text)
        rules = choice.rules
        if choice.by_assert:
            warnings.warn(choice.note, stacklevel=2)
    if later := next(later_warriors(warrior.text), None):
        warnings.warn(unread_warning(*later).format(warrior.file), stacklevel=2)
    chosen = _rules(rules)
    target = chosen.target(integer("warriors", warriors), integer("rounds", rounds))
    program = warrior.assemble_or_fail(target, all_errors)
    assembled = _Assembled(**vars(program), rules=chosen, written_start=program.start)
    object.__setattr__(assembled, "_untouched", True)
    return assembled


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


def _admitted(
    programs: Sequence[Program], rules: Rules | str | None
) -> tuple[Rules, list[Program]]:
    for program in programs:
        _check_start(program)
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
    return chosen, [_admit(program, machine) for program in programs]


def _admit(program: Program, machine: Machine) -> Program:
    """Check a program, unless the assembler made it for these very rules."""
    if isinstance(program, _Assembled) and program.is_as_assembled(machine.rules):
        return program
    return machine.admit(program)


def _match(
    programs: Sequence[Program], rules: Rules | str | None, rounds: int | None, placement: Placement
) -> Match:
    chosen, admitted = _admitted(programs, rules)
    count = None if rounds is None else integer("rounds", rounds)
    return MatchSettings.asked(chosen, count, placement).match(admitted)


def _threads(jobs: int | None) -> int | None:
    if jobs is not None:
        require_range("the number of jobs", jobs := integer("jobs", jobs), 1, 1024)
    return jobs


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
    return play(_match(programs, rules, rounds, placement), _threads(jobs))


@dataclass(frozen=True, eq=False)
class Scores:
    """The rounds of `benchmark`, with a row for each program and a column for each opponent."""

    wins: NDArray[np.int64]
    losses: NDArray[np.int64]
    ties: NDArray[np.int64]

    @property
    def scores(self) -> NDArray[np.float64]:
        """For each program, the mean over the opponents of its points in a hundred rounds."""
        return np.asarray(Tally(self.wins, self.losses, self.ties).score.mean(axis=1))


def benchmark(
    programs: Sequence[Program],
    opponents: Sequence[Program],
    rules: Rules | str | None = None,
    rounds: int | None = None,
    fixed: int | None = None,
    seed: int | None = None,
    all_positions: bool = False,
    jobs: int | None = None,
) -> Scores:
    """Play each program against each opponent, as `fight` would, but at far less cost a match.

    `rounds` is 10 by default, or every position under `all_positions`.
    """
    programs, opponents = list(programs), list(opponents)
    if not opponents:
        raise CwideError("a benchmark needs at least one opponent")
    chosen, admitted = _admitted([*programs, *opponents], rules)
    placement = Placement(seed, fixed, None, all_positions)
    count = _BATCH_ROUNDS if rounds is None and not all_positions else rounds
    if count is not None:
        require_range("the number of rounds", count := integer("rounds", count), 1, MOST_ROUNDS)
    pairings = Pairings(
        admitted[: len(programs)],
        admitted[len(programs) :],
        chosen,
        [placement] * len(opponents),
        None if count is None else range(count),
    )
    # The programs are played a slice at a time, so that memory does not grow with the rounds.
    height = max(_ROUNDS_AT_ONCE // (len(opponents) * (count or chosen.seatings)), 1)
    counts = np.zeros((3, len(programs), len(opponents)), np.int64)
    with open_scheduler(threads=_threads(jobs)) as scheduler:
        for rows in (slice(first, first + height) for first in range(0, len(programs), height)):
            counts[:, rows] = outcome_counts(scheduler.play_pairs(pairings.rows(rows)))
    return Scores(*counts)


def disassemble(program: Program, rules: Rules | str | None = None) -> str:
    """Return redcode that assembles, under these rules, to the same program."""
    chosen, [admitted] = _admitted([program], rules)
    return source_text(admitted, chosen.target(), chosen.name if chosen.name in PRESETS else "")


def examine(program: Program, rules: Rules | str | None = None) -> Anatomy:
    """Run a warrior alone, and say what it is made of and what is wrong with it."""
    chosen, [admitted] = _admitted([program], rules)
    return examining.examine(admitted, chosen)


def strategies(program: Program, rules: Rules | str | None = None) -> tuple[Kind, ...]:
    """Return the `strategies` of a warrior's anatomy, in a fraction of the time."""
    chosen, [admitted] = _admitted([program], rules)
    return examining.strategies_of(admitted, chosen)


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
        """Return the addresses of a warrior's processes, in running order."""
        warrior, count = integer("the warrior", warrior), len(self.addresses)
        require_range("the warrior", warrior, -count, count - 1)
        return tuple(self._round.queue(warrior).addresses.tolist())

    def cell(self, address: int) -> Instruction:
        """Return the instruction in a cell. Addresses wrap."""
        return self._machine.decode(int(self._round.cells[self._wrapped(address)]))

    def text(self, address: int) -> str:
        """Return the instruction in a cell as text."""
        return format_instruction(self.cell(address), self._machine.target)

    def owner(self, address: int) -> int | None:
        """Return the warrior that last wrote or loaded a cell."""
        owner = int(self._round.stamps["owner"][self._wrapped(address)])
        return None if owner < 0 else owner

    def _wrapped(self, address: int) -> int:
        return integer("the address", address) % len(self._round.cells)
