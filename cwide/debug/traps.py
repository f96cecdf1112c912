"""Breakpoints laid out for one round: flags for the kernel, and the tests for when it halts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from cwide.debug.breakpoints import WATCHES, Breakpoint, Kind
from cwide.debug.history import death_traps
from cwide.debug.names import CellRange, ConditionNames, label_addresses, parse_range
from cwide.debug.setup import Setup
from cwide.errors import CwideError
from cwide.mars.machine import Round, Turn
from cwide.mars.recording import Halt, Trap
from cwide.redcode.assembler.expressions import Expression, compile_expression
from cwide.redcode.line_map import follow

_TRAPS = {
    Kind.EXECUTE: Trap.EXECUTE,
    Kind.READ: Trap.READ,
    Kind.WRITE: Trap.WRITE,
    Kind.CHANGE: Trap.CHANGE,
}
_ASSIGNMENT = re.compile(r"(?<![=!<>])=(?!=)")
_VERBS = {Kind.READ: "read", Kind.WRITE: "wrote to", Kind.CHANGE: "changed"}


@dataclass(frozen=True)
class Hit:
    point: Breakpoint
    address: int
    text: str


@dataclass(frozen=True)
class _Wire:
    point: Breakpoint
    cells: CellRange | None = None
    origins: frozenset[int] = field(default_factory=frozenset)
    condition: Expression | None = None


class Tripwires:
    def __init__(self, setup: Setup, number: int, round: Round, points: Iterable[Breakpoint]):
        self._setup, self._number, self._round = setup, number, round
        self._labels = cache(lambda warrior: label_addresses(setup, round.addresses, warrior))
        self._wires: list[_Wire] = []
        self.traps = death_traps(setup)
        self.faults: dict[int, str] = {}
        """Why a breakpoint cannot work in this battle, by its number."""
        for point in points:
            try:
                wire = self._wire(point)
            except CwideError as error:
                self.faults[point.number] = str(error)
                continue
            if point.enabled:
                self._lay(wire)

    def _wire(self, point: Breakpoint) -> _Wire:
        warriors, limit = len(self._setup.sources), self._setup.match.rules.processes
        if point.warrior is not None and not 0 <= point.warrior < warriors:
            raise CwideError(f"the battle has no warrior {point.warrior + 1}")
        if point.kind is Kind.PROCESSES and not 1 <= point.count <= limit:
            raise CwideError(f"a warrior has from 1 to {limit} processes, not {point.count}")
        origins, cells, condition = frozenset(self._origins(point)), None, None
        if point.kind in _TRAPS:
            names = self._labels(point.warrior or 0)
            cells = parse_range(point.cells, names, self._setup.core_size)
        if _ASSIGNMENT.search(point.condition):
            raise CwideError("a condition compares with ==, not =")
        if point.condition:
            condition = compile_expression(point.condition)
            known = self._names(Turn(0, 0, 0), 0)
            for name in condition.names:
                if name not in known:
                    raise CwideError(f"the condition uses the unknown name '{name}'")
        return _Wire(point, cells, origins, condition)

    def _origins(self, point: Breakpoint) -> list[int]:
        if point.line is None:
            return []
        setup, file = self._setup, point.line.source.file
        source = setup.source_of(file)
        if source is None:
            raise CwideError(f"{point.line.source.file_name} is not in the battle")
        if point.kind is Kind.MARK:
            return [
                setup.first_origins[warrior] + offset
                for warrior, program in enumerate(setup.match.programs)
                if setup.sources[warrior].file == file
                for offset in program.stops
            ]
        number = follow(point.line, source.text)
        origins = setup.origins_of(file, number) if number else []
        if not origins:
            raise CwideError(f"the battle has no instruction from {point.line}")
        return origins

    def _lay(self, wire: _Wire) -> None:
        self._wires.append(wire)
        if wire.cells:
            addresses = wire.cells.addresses(self._setup.core_size)
            self.traps.cells[addresses] |= _TRAPS[wire.point.kind].value
        self.traps.origins[list(wire.origins)] = True
        self.traps.counts[wire.point.count] = True

    def hits(self, halt: Halt) -> Iterator[Hit]:
        """The breakpoints whose place, warrior and condition all hold now."""
        for wire in self._wires:
            for actor, address, deed in self._events(wire, halt):
                if wire.point.warrior not in (None, actor.warrior):
                    continue
                text = f"{self._setup.names[actor.warrior]} {deed}"
                try:
                    if wire.condition and not wire.condition.evaluate(self._names(actor, address)):
                        continue
                except CwideError as error:
                    text += f", and the condition failed: {error}"
                yield Hit(wire.point, address, text)
                break

    def _events(self, wire: _Wire, halt: Halt) -> Iterator[tuple[Turn, int, str]]:
        round, kind = self._round, wire.point.kind
        if kind in WATCHES:
            for address, sprung in halt.accesses:
                if wire.cells and address in wire.cells and _TRAPS[kind] in sprung:
                    yield self._last_turn(), address, f"{_VERBS[kind]} watched cell {address}"
        elif kind in (Kind.DEATH, Kind.PROCESSES):
            if halt.counted:
                actor, count = self._last_turn(), wire.point.count
                if round.process_counts()[actor.warrior] == count:
                    deed = f"has {count} processes" if count else f"died at {actor.address}"
                    yield actor, actor.address, deed
        elif turn := round.turn:
            if wire.cells and turn.address in wire.cells:
                yield turn, turn.address, f"is about to execute cell {turn.address}"
            elif (origin := int(round.stamps["origin"][turn.address])) in wire.origins:
                line = self._setup.line_of(origin)
                yield turn, turn.address, f"is about to execute {line} in cell {turn.address}"

    def _last_turn(self) -> Turn:
        last = self._round.last()
        return Turn(int(last["warrior"]), int(last["process"]), int(last["address"]))

    def _names(self, actor: Turn, address: int) -> Mapping[str, int]:
        facts = {
            "step": self._round.step,
            "round": self._number + 1,
            "warrior": actor.warrior + 1,
            "process": actor.process,
            "processes": self._round.process_counts()[actor.warrior],
            "pc": actor.address,
            "address": address,
        }
        return ConditionNames(self._setup, self._round.cells, facts, self._labels(actor.warrior))
