"""One match under inspection: the round in view, and every way to move it."""

from dataclasses import replace
from threading import Event

from cwide.debug.breakpoints import Breakpoint, Breakpoints, Moment
from cwide.debug.edits import Change, Edit, PatchCopies
from cwide.debug.history import Replay, RoundHistory
from cwide.debug.live_names import LiveNames
from cwide.debug.names import (
    COPY,
    CellRange,
    ConditionNames,
    facts_of,
    live_labels,
    parse_address,
    parse_range,
    with_facts_spelled_out,
)
from cwide.debug.scoreboard import Scoreboard, outcome
from cwide.debug.stops import RunGoal, Stop, StopReason
from cwide.debug.traps import BreakpointHit, BreakpointTraps
from cwide.errors import CwideError
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import NONE, Halt
from cwide.mars.results import survivor_mask
from cwide.mars.rounds.pspace import PSpace
from cwide.mars.rounds.recorded import Round

FOREVER = 1 << 62
_MOST_COUNTED = 2000
"""A longer jump skips the rounds on the way, unless p-space links them."""
_NOTHING_YET = Halt(trapped=False)


class Session:
    """A match under inspection. Only one thread may use it, but any may set `interrupt`."""

    def __init__(
        self,
        match: Match,
        breakpoints: Breakpoints | None = None,
        interrupt: Event | None = None,
        number: int = 0,
        edits: dict[int, list[Edit]] | None = None,
    ) -> None:
        self.match, self.machine = match, machine_for(match.rules)
        self.breakpoints = breakpoints or Breakpoints()
        self.interrupt = interrupt or Event()
        self.edits = edits or {}
        self.scoreboard = Scoreboard()
        self.warnings: list[str] = []
        """The ways in which an opened battle is not as it was saved, or not as it would be now."""
        self.saved_displays: dict[int, str] = {}
        """The displays of a battle that was opened, for the debugger to take over."""
        self.revision = 0
        """This rises whenever the history in view is replaced by another."""
        self._resolved: tuple[object, BreakpointTraps] | None = None
        self._at_entry = True
        """A breakpoint on the round's first instruction has yet to stop a run."""
        self._reach_round(number)
        self.breakpoints.adopt(match)

    @property
    def round(self) -> Round:
        return self._replay.round

    @property
    def history(self) -> RoundHistory:
        return self._replay.history

    @property
    def untouched(self) -> bool:
        """Whether beginning again would lose nothing."""
        return self._now == (0, 0) and not self.edits

    @property
    def patched(self) -> bool:
        return any(isinstance(edit.change, PatchCopies) for edit in self.history.edits)

    @property
    def has_next_round(self) -> bool:
        return self.number + 1 < self.match.rounds

    def labels(self) -> dict[str, int]:
        return live_labels(self.match, self.round.addresses, self.round.stamps)

    def names(self) -> LiveNames:
        return LiveNames(self.match, self.round)

    def parse_address(self, text: str) -> int:
        return parse_address(text, self.values(), self.match.core_size)

    def parse_range(self, text: str) -> CellRange:
        return parse_range(text, self.values(), self.match.core_size)

    def values(self, names: LiveNames | None = None) -> ConditionNames:
        """Return all that `print` may use. The source comes first: `step` is the commonest EQU."""
        facts = facts_of(self.round, self.number, self.round.turn)
        labels = self.names() if names is None else names
        return ConditionNames(self.match, self.round, facts, labels, source_first=True)

    def side_replay(self) -> Replay:
        """Return a second position in this round, from which to look at other steps."""
        round = self.machine.load(self.match, self.number, self.first_pspace)
        replay = Replay(self.match, round, self.history, self.interrupt)
        replay.rewind()
        return replay

    def new_replay(self, number: int, pspace: PSpace | None, followed: int | None = None) -> Replay:
        """Return a replay of any round from its start, with its edits and a history of its own."""
        round = self.machine.load(self.match, number, pspace, self.interrupt)
        if followed is not None:
            round.follow(followed)
        return self._replay_of(number, round)

    def here(self) -> Stop:
        if self.round.turn is None:
            survivors = self.round.survivors
            mask = survivor_mask(survivors)
            self.scoreboard.record(self.number, mask, self.first_pspace, self.round.pspace())
            return self._stop(StopReason.ROUND_OVER, outcome(self.match.names, survivors))
        turn = self.round.turn
        cause = f"{self.match.names[turn.warrior]} is next, at {turn.address}"
        return self._stop(
            StopReason.ARRIVED if self.round.step else StopReason.START, cause, turn.address
        )

    def go_to_round(self, number: int) -> Stop:
        """Go to the start of any round, with p-space as the rounds before it left it."""
        if number == self.number + 1 and self.has_next_round:
            self.go_to(FOREVER)
            self._load(number, self.round.pspace())
        else:
            self._reach_round(number, number - len(self.scoreboard.played) <= _MOST_COUNTED)
        return self.here()

    def go_to(self, step: int) -> Stop:
        self._replay.seek(max(step, 0))
        return self.here()

    def advance(self, goal: RunGoal, steps: int) -> Stop | None:
        """Run at most `steps` toward `goal`. None means that there is further to go."""
        if self.round.turn is None:
            if not (goal.through_rounds and self.has_next_round):
                return self.here()
            self.go_to_round(self.number + 1)
        resolved = self.breakpoint_traps(goal.cursor)
        if self._at_entry and self.round.step == 0 and goal.open_ended:
            self._at_entry = False
            if stop := self._first_stop(resolved, _NOTHING_YET):
                return stop
        resolved.traps.warrior = NONE if goal.warrior is None else goal.warrior
        resolved.traps.process = NONE if goal.process is None else goal.process
        if goal.step is not None:
            steps = min(steps, goal.step - self.round.step)
        in_passing = goal.through_rounds and self.has_next_round
        halt = self._replay.run(steps, resolved.traps, in_passing)
        stop = self._first_stop(resolved, halt)
        if self.round.turn is None:
            end = self.here()
            if stop:
                return replace(stop, cause=f"{stop.cause}; {end.cause}")
            return None if in_passing else end
        return stop or self._arrival(goal)

    def reverse(self) -> Stop:
        """Go back to the previous breakpoint or watchpoint, or else to the start."""
        resolved, end = self.breakpoint_traps(), self.round.step
        resolved.traps.warrior = resolved.traps.process = NONE
        found, last = None, end - 1
        while found is None and last > 0:
            first = self.history.checkpoint_before(last - 1)
            self._replay.seek(first)
            while self.round.step < last:
                halt = self._replay.run(last - self.round.step, resolved.traps)
                found = self._first_stop(resolved, halt, counting=False) or found
            last = first
        self._replay.seek(found.step if found else 0)
        self._at_entry = False
        return found or self._first_stop(resolved, _NOTHING_YET, counting=False) or self.here()

    def edit(self, change: Change) -> None:
        self._replay.edit(change)
        self.edits = {number: edits for number, edits in self.edits.items() if number < self.number}
        self.edits[self.number] = self.history.edits
        self.scoreboard.forget_from(self.number)
        self.breakpoints.forget_hits_after(self._now)
        self.revision += 1

    def redescribe(self, match: Match) -> None:
        """Take over the sources of `match`, which must load the same cells."""
        self.match = match
        self._resolved = None
        self.revision += 1

    def put_breakpoint(self, point: Breakpoint) -> Breakpoint:
        """Add or replace a breakpoint, unless it could not work in this battle.

        A live copy that it names is taken as the cell that it is now.
        """
        names = self.names()
        cells = COPY.sub(lambda name: str(names.get(name[0], name[0])), point.cells)
        point = replace(
            point, cells=cells, condition=with_facts_spelled_out(point.condition, names)
        )
        for fault in BreakpointTraps(self.match, self.number, self.round, [point]).faults.values():
            raise CwideError(fault)
        return self.breakpoints.put(point)

    def breakpoint_traps(self, cursor: Breakpoint | None = None) -> BreakpointTraps:
        key = (self.breakpoints.revision, cursor)
        if self._resolved is None or self._resolved[0] != key:
            points = [*self.breakpoints, *([cursor] if cursor else [])]
            self._resolved = key, BreakpointTraps(self.match, self.number, self.round, points)
        if cursor and (fault := self._resolved[1].faults.get(cursor.number)):
            raise CwideError(fault)
        return self._resolved[1]

    @property
    def _now(self) -> Moment:
        return self.number, self.round.step

    def _stop(self, reason: StopReason, cause: str, address: int | None = None) -> Stop:
        return Stop(reason, self.number, self.round.step, cause, address)

    def _first_stop(
        self, resolved: BreakpointTraps, halt: Halt, counting: bool = True
    ) -> Stop | None:
        stops = [(self._stop_for(hit, counting), hit.warrior) for hit in resolved.hits(halt)]
        return next((replace(stop, warrior=warrior) for stop, warrior in stops if stop), None)

    def _stop_for(self, hit: BreakpointHit, counting: bool) -> Stop | None:
        if not hit.point.number:
            return self._stop(StopReason.ARRIVED, hit.text, hit.address)
        if counting:
            self.breakpoints.count_hit(hit.point.number, self._now)
        point = self.breakpoints[hit.point.number]
        if point.from_hit > 1 and (point.armed_at is None or self._now < point.armed_at):
            return None
        cause = f"{hit.text} ({point.title.lower()})"
        if not point.watches:
            return self._stop(StopReason.BREAKPOINT, cause, hit.address)
        line = self.match.line_of(int(self.round.last()["origin"]))
        cause += f", by executing {line}" if line else ""
        return replace(self._stop(StopReason.WATCHPOINT, cause, hit.address), culprit=line)

    def _arrival(self, goal: RunGoal) -> Stop | None:
        turn = self.round.turn
        assert turn is not None
        if self.round.step == goal.step:
            return self.here()
        if turn.warrior == goal.warrior:
            return replace(self.here(), warrior=turn.warrior)
        if goal.process is not None:
            last = self.round.last()
            if last["process"] == goal.process and last["ended"]:
                address = int(last["address"])
                cause = f"process {goal.process} ended at {address}"
                return self._stop(StopReason.ARRIVED, cause, address)
            arrived = turn.process == goal.process
            return replace(self.here(), warrior=turn.warrior) if arrived else None
        if goal.warrior is not None and goal.warrior not in self.round.survivors:
            return self._stop(StopReason.ARRIVED, f"{self.match.names[goal.warrior]} is dead")
        return None

    def _reach_round(self, number: int, counting: bool = False) -> None:
        """The rounds on the way are played if p-space needs that, or if `counting`."""
        if not 0 <= number < self.match.rounds:
            raise CwideError(f"the match has rounds 1 to {self.match.rounds}")
        # An edit can change p-space, which only this session's own replay will show.
        first, pspace = min([number, *self.edits]), None
        if counting or self.match.uses_pspace:
            pspace = self.scoreboard.play_up_to(self.match, first, self.interrupt)
        self._load(first, pspace)
        while self.number < number:
            self.go_to(FOREVER)
            self._load(self.number + 1, self.round.pspace())

    def _load(self, number: int, pspace: PSpace | None) -> None:
        round = self.machine.load(self.match, number, pspace, self.interrupt)
        self.number, self.first_pspace = number, round.pspace()
        self._replay = self._replay_of(number, round)
        self._resolved = None
        self._at_entry = True
        self.revision += 1

    def _replay_of(self, number: int, round: Round) -> Replay:
        edits = self.edits.get(number, [])
        for edit in edits:
            if edit.step == 0:
                edit.change.apply(self.machine, round)
        return Replay(self.match, round, RoundHistory(round, edits), self.interrupt)
