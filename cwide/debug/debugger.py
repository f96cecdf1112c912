"""Run control: which battle is loaded, where it is heading, and how fast."""

import math
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from threading import Event
from time import perf_counter
from typing import TypeVar

from cwide.anatomy.model import Moment
from cwide.debug.battle_setup import BattleSetup
from cwide.debug.breakpoints import Breakpoint, Breakpoints
from cwide.debug.displays import MOST_DISPLAYS, Reader, split_values
from cwide.debug.edits import FillCells, SetPSpace, SetQueue, SetSwitch
from cwide.debug.names import parse_pcells, parse_warrior
from cwide.debug.provenance import Provenance
from cwide.debug.revision import is_stale, loads_alike, patch, renumber, replay_with
from cwide.debug.saved.reading import open_battle
from cwide.debug.saved.writing import encode_battle
from cwide.debug.session import FOREVER, Session
from cwide.debug.stops import RunGoal, Stop, StopReason
from cwide.errors import CwideError
from cwide.mars.match import Match
from cwide.redcode.assembler.assemble import assemble_instruction
from cwide.redcode.assembler.expressions import evaluate
from cwide.writing import write_export

_Part = TypeVar("_Part")
FLAT_OUT = math.inf
_SLICE_SECONDS, _SLICE_STEPS = 0.002, 80_000


class Debugger:
    """The operations that every front end calls.

    Only one thread may call them, but any may set `interrupt`. Those that go forward only set a
    goal. `tick` then runs toward it for a moment at a time, at the chosen speed, or `finish` runs
    all the way.
    """

    def __init__(self, interrupt: Event | None = None) -> None:
        self.interrupt = interrupt or Event()
        self.breakpoints = Breakpoints()
        self.displays: dict[int, str] = {}
        """The displays by number. Like the breakpoints, they outlive any one battle."""
        self.goal: RunGoal | None = None
        self.stop: Stop | None = None
        self.speed = FLAT_OUT
        """The speed in instructions a second."""
        self.problem: CwideError | None = None
        self.scripts: set[Path] = set()
        """The files of commands that have been run. No export may replace them."""
        self.open_files: list[Path] = []
        """The files in the editor's tabs. No export may replace them either."""
        self.log: Path | None = None
        """The file that the console is adding its transcript to."""
        self._saved_battle: Path | None = None
        self._provenance: Provenance | None = None
        self._latest: Match | None = None
        """The match that the source now assembles to."""
        self._files: set[str] = set()
        """The files of the last battle loaded."""
        self._paid_until = 0.0

    @property
    def loaded(self) -> bool:
        return self._provenance is not None

    @property
    def provenance(self) -> Provenance:
        return self._present(self._provenance)

    @property
    def session(self) -> Session:
        return self.provenance.session

    @property
    def stale(self) -> bool:
        return bool(self._latest and self.loaded and is_stale(self.session, self._latest))

    @property
    def inputs(self) -> list[Path | None]:
        """Return the files in use, which an export must not replace."""
        return [*self._sources_and_scripts, self._saved_battle, self.log]

    @property
    def _sources_and_scripts(self) -> list[Path]:
        return [*map(Path, filter(os.path.isfile, self._files)), *self.open_files, *self.scripts]

    def current(self) -> Session:
        """Return the session, unless it is only left over from before the source had an error."""
        if self.problem and self.session.untouched:
            raise self.problem
        return self.session

    def load(self, setup: BattleSetup) -> None:
        """Give up the battle in progress for this one."""
        self._provenance = self.goal = self.stop = None
        self.revise(setup)

    def revise(self, setup: BattleSetup) -> None:
        """Take note of edited source. A battle in progress goes on with the code that it has."""
        try:
            self._latest, self.problem = setup.assemble(), None
            if not self.loaded or (self.session.untouched and self.goal is None):
                self.restart()
            else:
                renumber(self.session, self._latest)
        except CwideError as error:
            self._latest, self.problem = None, error

    def show(self, match: Match, number: int = 0) -> Stop:
        """Go to the start of one round of a match that was assembled elsewhere."""
        if self._files and self._files.isdisjoint(match.files):
            self.breakpoints.keep_only_lines()
        return self._take(Session(match, self.breakpoints, self.interrupt, number))

    def show_in_hindsight(self, match: Match, number: int, step: int) -> Stop:
        """Go to one step of a round, and examine the round's end as if it had been played."""
        self.show(match, number)
        self.go_to(FOREVER)
        self.provenance.deaths()
        self.provenance.tie_hits()
        return self.go_to(step)

    def show_alone(self, match: Match, moment: Moment) -> Stop:
        """Show a step that the anatomy of the match's only warrior refers to."""
        self.show(match)
        if moment.planted is not None:
            self.fill(str(moment.planted), "dat.f #1, #1")
        for index, value in moment.pspace:
            self.set_pspace("1", str(index), str(value))
        return self.go_to(moment.step)

    def open(self, path: Path) -> Match:
        session = open_battle(path, self.interrupt)
        self._take(session)
        self.displays = dict(session.saved_displays)
        self._saved_battle = path
        return self.session.match

    def save(self, path: Path) -> None:
        data = encode_battle(self.session, self.displays)
        write_export(path, data, [*self._sources_and_scripts, self.log], own_format="battle")
        self._saved_battle = path

    def restart(self) -> Stop:
        return self.show(self._present(self._latest))

    def replay(self) -> Stop:
        return self._take(replay_with(self.session, self._present(self._latest)))

    def patch(self) -> str:
        return patch(self.session, self._present(self._latest))

    def rename(self, old_file: str, new_file: str) -> None:
        self.breakpoints.rename(old_file, new_file)
        self._files = {new_file if file == old_file else file for file in self._files}
        self._latest = self._latest and self._latest.renamed(old_file, new_file)
        if self.loaded:
            self.session.redescribe(self.session.match.renamed(old_file, new_file))

    def put_breakpoint(self, point: Breakpoint) -> Breakpoint:
        return (self.session.put_breakpoint if self.loaded else self.breakpoints.put)(point)

    def display(self, text: str, replacing: int | None = None) -> list[int]:
        """Add each display in `text` that is not there yet, and return the numbers of them all."""
        reader, wanted = Reader(self.current()), split_values(text)
        for display in wanted:
            reader.check(display)
        displays = dict(self.displays)
        if replacing in displays:
            displays[replacing] = wanted[0]
        for display in wanted:
            if display not in displays.values():
                displays[max(displays, default=0) + 1] = display
        if len(displays) > MOST_DISPLAYS:
            raise CwideError(f"there can be at most {MOST_DISPLAYS} displays")
        self.displays = displays
        return [number for number, display in displays.items() if display in wanted]

    def undisplay(self, numbers: Iterable[int]) -> None:
        unwanted = set(numbers)
        if unknown := unwanted - self.displays.keys():
            raise CwideError(f"there is no display {min(unknown)}")
        self.displays = {n: display for n, display in self.displays.items() if n not in unwanted}

    def fill(self, cells: str, instruction: str) -> str:
        """Assemble an instruction for the first of the cells, and put it in them all.

        This and the next two edits take their arguments as they were typed, and say what they did.
        """
        session = self.current()
        match, filled = session.match, session.parse_range(cells)
        target = match.rules.target(len(match.sources), match.rounds)
        assembled = assemble_instruction(instruction, target, session.labels(), filled.first)
        word = session.machine.encode(assembled)
        session.edit(FillCells(filled, word))
        return f"{filled} now holds {session.machine.text(word)}"

    def set_queue(self, warrior: str, addresses: str) -> str:
        session = self.current()
        number, queue = parse_warrior(warrior, session.match), addresses.split()
        change = SetQueue(number, tuple(map(session.parse_address, queue)))
        session.edit(change)
        return f"{session.match.names[number]} now runs at {' '.join(map(str, change.addresses))}"

    def set_pspace(self, warrior: str, cells: str, value: str) -> str:
        session = self.current()
        match = session.match
        filled, number = parse_pcells(cells, match.rules), evaluate(value, {}) % match.core_size
        session.edit(SetPSpace(parse_warrior(warrior, match), filled, number))
        return f"P-space {filled} now holds {number}"

    def set_switch(self, name: str, on: bool) -> None:
        self.current().edit(SetSwitch(name, on))

    def run(self, goal: RunGoal, rematch: bool = False) -> None:
        """Start running toward `goal`.

        After a round, the next one begins, or the match begins anew if its code has been changed.
        With `rematch` it begins anew after the last round too.
        """
        session = self.current()
        if session.round.turn is None:
            changed = self._patch_would_be_lost if session.patched else self.stale
            if changed or (rematch and not session.has_next_round):
                self.restart()
            elif session.has_next_round:
                session.go_to_round(session.number + 1)
        self.goal, self._paid_until = goal, -math.inf

    def run_within_round(self, goal: RunGoal) -> None:
        if self.current().round.turn is None or goal.step == self.session.round.step:
            self._arrive(self.session.here())
        else:
            self.run(goal)

    def step(self, count: int = 1) -> None:
        self.run_within_round(RunGoal(step=self.session.round.step + count))

    def step_warrior(self, warrior: int | None = None) -> None:
        """Run to a warrior's next turn. By default it is the warrior whose turn it is."""
        turn = self.session.round.turn
        self.run_within_round(
            RunGoal(warrior=turn.warrior if turn and warrior is None else warrior)
        )

    def step_process(self, process: int | None = None) -> None:
        turn = self.session.round.turn
        self.run_within_round(
            RunGoal(process=turn.process if turn and process is None else process)
        )

    def set_pace(self, speed: float, through_rounds: bool) -> None:
        """Set the speed, and whether the run in progress goes on through the rounds."""
        self.speed = speed
        if self.goal and self.goal.open_ended and not self.goal.cursor:
            self.goal = replace(self.goal, through_rounds=through_rounds)

    def go_to(self, step: int) -> Stop:
        return self._arrive(self.current().go_to(step))

    def back(self, count: int = 1) -> Stop:
        return self.go_to(self.session.round.step - count)

    def reverse(self) -> Stop:
        return self._arrive(self.current().reverse())

    def go_to_round(self, number: int | None = None) -> Stop:
        """Go to a round, by default the next. After a patch, a later round has the new code."""
        session = self.current()
        number = session.number + 1 if number is None else number
        if number > session.number and self._patch_would_be_lost:
            return self.show(self._present(self._latest), number)
        return self._arrive(session.go_to_round(number))

    def pause(self) -> None:
        if self.loaded:
            stop = self.session.here()
            paused = stop.reason is StopReason.ARRIVED
            self._arrive(replace(stop, reason=StopReason.PAUSED) if paused else stop)

    def tick(self) -> bool:
        """Run what is due for a few milliseconds at most, and return whether anything was."""
        began = perf_counter()
        self._paid_until = max(self._paid_until, began - max(0.05, 1.001 / self.speed))
        moved = False
        while self.goal and perf_counter() - began < _SLICE_SECONDS:
            # A run to a place is not for watching, so it ignores the speed.
            paced = self.speed != FLAT_OUT and self.goal.open_ended and not self.goal.cursor
            due = int((began - self._paid_until) * self.speed) if paced else _SLICE_STEPS
            if due < 1:
                break
            before, moved = self.session.round.step, True
            self._advance(self.goal, min(due, _SLICE_STEPS))
            self._paid_until += max(self.session.round.step - before, 1) / self.speed
        return moved

    def finish(self) -> Stop:
        while self.goal:
            self._advance(self.goal, FOREVER)
        return self._present(self.stop)

    def _advance(self, goal: RunGoal, steps: int) -> None:
        """Run some steps toward the goal. An error or an interruption ends the run."""
        if goal.through_rounds and self._patch_would_be_lost:
            goal = replace(goal, through_rounds=False)
        self.goal = None
        self.stop = self.session.advance(goal, steps)
        self.goal = None if self.stop else goal

    @property
    def _patch_would_be_lost(self) -> bool:
        """Whether the session's next round would load the code as it was before the patch."""
        session, latest = self.session, self._latest
        return session.patched and not (latest and loads_alike(session.match, latest))

    def _arrive(self, stop: Stop) -> Stop:
        self.goal, self.stop = None, stop
        return stop

    def _present(self, part: _Part | None) -> _Part:
        if part is None:
            raise self.problem or CwideError("no battle is loaded")
        return part

    def _take(self, session: Session) -> Stop:
        self._provenance, self.breakpoints = Provenance(session), session.breakpoints
        self._latest, self.problem = session.match, None
        self._files = set(session.match.files)
        return self._arrive(session.here())
