"""Breakpoints laid out for one round: flags for the kernel, and the tests for when it halts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from cwide.debug.breakpoints import WATCHES, Breakpoint, BreakpointKind
from cwide.debug.history import death_traps
from cwide.debug.names import (
    CellRange,
    ConditionNames,
    SourceNames,
    compile_value,
    facts_of,
    parse_pcells,
    parse_range,
)
from cwide.errors import CwideError
from cwide.mars.machine import Feature
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import NONE, Halt, Trap
from cwide.mars.rounds.recorded import Round, Turn
from cwide.redcode.assembler.expressions import Expression
from cwide.redcode.line_map import follow

_TRAPS = {BreakpointKind[name]: trap for name, trap in Trap.__members__.items()}
_ASSIGNMENT = re.compile(r"(?<![=!<>])=(?!=)")
_VERBS = dict(zip(WATCHES, ("read", "wrote to", "changed"), strict=True))


@dataclass(frozen=True)
class BreakpointHit:
    point: Breakpoint
    address: int
    text: str
    warrior: int


@dataclass(frozen=True)
class _ResolvedBreakpoint:
    point: Breakpoint
    cells: CellRange | None = None
    origins: frozenset[int] = field(default_factory=frozenset)
    condition: Expression | None = None


class BreakpointTraps:
    def __init__(self, match: Match, number: int, round: Round, points: Iterable[Breakpoint]):
        self._match, self._number, self._round = match, number, round
        self._labels = cache(lambda warrior: SourceNames(match, round.addresses, warrior))
        self._resolved: list[_ResolvedBreakpoint] = []
        self.traps = death_traps(match)
        self.faults: dict[int, str] = {}
        """Why a breakpoint cannot work in this battle, by its number."""
        for point in points:
            try:
                resolved = self._resolve(point)
            except CwideError as error:
                self.faults[point.number] = str(error)
                continue
            if point.enabled:
                self._arm(resolved)

    def _resolve(self, point: Breakpoint) -> _ResolvedBreakpoint:
        warriors, limit = len(self._match.sources), self._match.rules.processes
        if point.warrior is not None and not 0 <= point.warrior < warriors:
            raise CwideError(f"the battle has no warrior {point.warrior + 1}")
        if point.kind is BreakpointKind.PROCESSES and not 1 <= point.count <= limit:
            raise CwideError(f"a warrior has from 1 to {limit} processes, not {point.count}")
        origins, cells, condition = frozenset(self._origins(point)), None, None
        if point.kind is BreakpointKind.PSPACE:
            if Feature.PSPACE not in machine_for(self._match.rules).features:
                raise CwideError(f"the {self._match.rules.name} rules have no p-space")
            cells = parse_pcells(point.cells, self._match.rules)
        elif point.kind in _TRAPS and not point.line:
            names = self._labels(point.warrior or 0)
            cells = parse_range(point.cells, names, self._match.core_size)
        if _ASSIGNMENT.search(point.condition):
            raise CwideError("a condition compares with ==, not =")
        if point.condition:
            condition = compile_value(point.condition)
            known = self._names(Turn(0, 0, 0), 0)
            for name in condition.names:
                if name not in known:
                    raise CwideError(f"the condition uses the unknown name '{name}'")
        return _ResolvedBreakpoint(point, cells, origins, condition)

    def _origins(self, point: Breakpoint) -> list[int]:
        if point.line is None:
            return []
        match, file = self._match, point.line.source.file
        source = match.source_of(file)
        if source is None:
            raise CwideError(f"{point.line.source.file_name} is not in the battle")
        if point.kind is BreakpointKind.MARK:
            return [
                match.first_origins[warrior] + offset
                for warrior, program in enumerate(match.programs)
                if match.sources[warrior].file == file
                for offset in program.stops
            ]
        number = follow(point.line, source.text)
        origins = match.origins_of(file, number) if number else []
        if not origins:
            raise CwideError(f"the battle has no instruction from {point.line}")
        return origins

    def _arm(self, resolved: _ResolvedBreakpoint) -> None:
        self._resolved.append(resolved)
        kind = resolved.point.kind
        if kind is BreakpointKind.PSPACE:
            self.traps.stores = True
        elif resolved.cells:
            addresses = resolved.cells.addresses(self._match.core_size)
            self.traps.cells[addresses] |= _TRAPS[kind].value
        self.traps.origins[list(resolved.origins)] |= _TRAPS.get(kind, Trap.EXECUTE).value
        self.traps.counts[resolved.point.count] = True

    def hits(self, halt: Halt) -> Iterator[BreakpointHit]:
        for resolved in self._resolved:
            for actor, address, deed in self._events(resolved, halt):
                if resolved.point.warrior not in (None, actor.warrior):
                    continue
                text = f"{self._match.names[actor.warrior]} {deed}"
                try:
                    condition = resolved.condition
                    if condition and not condition.evaluate(self._names(actor, address)):
                        continue
                except CwideError as error:
                    text += f", and the condition failed: {error}"
                yield BreakpointHit(resolved.point, address, text, actor.warrior)
                break

    def _events(self, resolved: _ResolvedBreakpoint, halt: Halt) -> Iterator[tuple[Turn, int, str]]:
        round, kind = self._round, resolved.point.kind
        if kind in WATCHES:
            for address, sprung, origin in halt.accesses:
                watched = (
                    address in resolved.cells if resolved.cells else origin in resolved.origins
                )
                if watched and _TRAPS[kind] in sprung:
                    copy = "" if resolved.cells else f", a copy of {self._match.line_of(origin)}"
                    yield self._last_turn(), address, f"{_VERBS[kind]} watched cell {address}{copy}"
        elif kind is BreakpointKind.PSPACE:
            if halt.stored != NONE and resolved.cells and halt.stored in resolved.cells:
                actor = self._last_turn()
                yield actor, actor.address, f"stored to p-cell {halt.stored}"
        elif kind in (BreakpointKind.DEATH, BreakpointKind.PROCESSES):
            if halt.counted:
                actor, count = self._last_turn(), resolved.point.count
                if round.process_counts()[actor.warrior] == count:
                    deed = f"has {count} processes" if count else f"died at {actor.address}"
                    yield actor, actor.address, deed
        elif turn := round.turn:
            if resolved.cells and turn.address in resolved.cells:
                yield turn, turn.address, f"is about to execute cell {turn.address}"
            elif (origin := int(round.stamps["origin"][turn.address])) in resolved.origins:
                line = self._match.line_of(origin)
                yield turn, turn.address, f"is about to execute {line} in cell {turn.address}"

    def _last_turn(self) -> Turn:
        last = self._round.last()
        return Turn(int(last["warrior"]), int(last["process"]), int(last["address"]))

    def _names(self, actor: Turn, address: int) -> Mapping[str, int]:
        facts = facts_of(self._round, self._number, actor) | {"address": address}
        return ConditionNames(self._match, self._round, facts, self._labels(actor.warrior))
