"""Where a cell's content came from, and why a warrior died. Both are found by replaying."""

from dataclasses import dataclass

from cwide.debug.edits import FillCells
from cwide.debug.history import death_traps
from cwide.debug.session import Session
from cwide.mars.causes import CellState, Death, Ending, Execution, FirstHit, Write
from cwide.mars.recording import EXECUTED, NONE, READ, Trap
from cwide.mars.rounds.recorded import Round

HISTORY_LENGTH = 50


@dataclass(frozen=True)
class CellHistory:
    cell: CellState
    counts: tuple[int, int, int]
    """The numbers of executions, writes and reads."""
    writes: tuple[Write, ...]
    """The most recent writes, newest first."""


class Provenance:
    """The answers to questions about a session's past, found without moving the session."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._revision = 0

    def _catch_up(self) -> None:
        if self._revision != self.session.revision:
            self._replay = self.session.side_replay()
            self._deaths: dict[int, Death] = {}
            self._tie: tuple[FirstHit, ...] | None = None
            self._revision = self.session.revision

    def cell_history(self, address: int) -> CellHistory:
        self._catch_up()
        round = self.session.round
        stamp = round.stamps[address]
        counts = int(stamp["executions"]), int(stamp["writes"]), int(stamp["reads"])
        return CellHistory(self._cell(round, address), counts, self._writes(address))

    def deaths(self) -> tuple[Death, ...]:
        """Return the death of each warrior that is dead at the session's step."""
        now = self.session.round.step
        dead = [(w, step) for w, step in self.session.history.deaths.items() if step <= now]
        for warrior, step in dead:
            self._catch_up()
            if warrior not in self._deaths:
                self._deaths[warrior] = self._examine(step)
        return tuple(self._deaths[warrior] for warrior, _ in dead)

    def examined(self) -> tuple[Death, ...]:
        """Return the deaths, with those that the session has stepped back from to follow a link."""
        self.deaths()
        current = self._revision == self.session.revision
        return tuple(self._deaths.values()) if current else ()

    def tie_hits(self) -> tuple[FirstHit, ...]:
        """Return the first hits on two warriors that tie, once the session has seen the end."""
        round = self.session.round
        if round.turn is None and len(round.survivors) == len(round.addresses) == 2:
            self._catch_up()
            if self._tie is None:
                self._tie = tuple(
                    hit for w in (0, 1) for hit in self._hits(self._follow(w, round.step), w)
                )
        return (self._revision == self.session.revision and self._tie) or ()

    def _examine(self, step: int) -> Death:
        round = self._replay.round
        self._replay.seek(step)
        trace = round.trace()
        fatal = Execution.of(trace[-1])
        earlier = trace[:-1][trace[:-1]["process"] == fatal.process]
        previous = Execution.of(earlier[-1]) if len(earlier) else None
        # The fatal instruction may write to its own cell, so ask the moment before.
        self._replay.seek(step - 1)
        written = int(round.stamps["written_at"][previous.address]) if previous else NONE
        cell, tampering = self._cell(round, fatal.address), None
        if previous and written < previous.step:
            write = self._write(previous.address, written)
            tampering = write if write and write.by and write.by.warrior != fatal.warrior else None
        overwritten, by = NONE, cell.replaced and cell.replaced.by
        if by:
            self._replay.seek(by.step - 1)
            overwritten = int(round.stamps["origin"][fatal.address])
        followed, planted = self._follow(fatal.warrior, step), None
        ending = Ending.of(self.session.match, followed.death(), fatal.warrior)
        assert ending
        if ending.planted:
            mark = followed.marks[fatal.address]
            planted = self._write(int(mark["planted_at"]), int(mark["planted"]))
        hits = self._hits(followed, fatal.warrior)
        return Death(fatal, ending.cause, cell, previous, tampering, hits, overwritten, planted)

    def _follow(self, warrior: int, step: int) -> Round:
        """Replay the round up to `step`, keeping this warrior's marks."""
        replay = self.session.new_replay(self.session.number, self.session.first_pspace, warrior)
        replay.seek(step)
        return replay.round

    def _hits(self, followed: Round, victim: int) -> tuple[FirstHit, ...]:
        """Return the first hits. A damaged cell that was read counts only if that came first."""
        found = []
        for way in (READ, EXECUTED):
            step, felt, felt_at, address, struck, _ = followed.hits[way].item()
            if write := self._write(address, step):
                self._replay.seek(felt)
                user = Execution.of(self._replay.round.last())
                found.append(FirstHit(victim, write, struck, user, felt_at, way == EXECUTED))
        early = len(found) < 2 or found[0].felt.step < found[1].felt.step
        return tuple(found if early else found[1:])

    def _cell(self, round: Round, address: int) -> CellState:
        stamp, word = round.stamps[address].copy(), int(round.cells[address])
        replaced, written = int(stamp["replaced_at"]), int(stamp["written_at"])
        changed = self._write(address, written) if written > replaced else None
        origin, owner = int(stamp["origin"]), int(stamp["owner"])
        return CellState(address, word, origin, owner, self._write(address, replaced), changed)

    def _write(self, address: int, step: int) -> Write | None:
        """Return the write at `step`, or None if that names neither an instruction nor an edit."""
        edited, round = self._edited(address, step), self._replay.round
        if step <= 0 and not edited:
            return None
        self._replay.seek(step)
        by = None if edited else Execution.of(round.last())
        return Write(step, address, by, int(round.cells[address]))

    def _writes(self, address: int) -> tuple[Write, ...]:
        replay, round = self._replay, self._replay.round
        traps = death_traps(self.session.match)
        traps.cells[address] = Trap.WRITE
        count = int(self.session.round.stamps["writes"][address])
        last = max(int(self.session.round.stamps["written_at"][address]), 0)
        replay.seek(self._step_with_writes(address, count - HISTORY_LENGTH, last))
        found = []
        while round.step < last:
            if replay.run(last - round.step, traps).accesses:
                by = Execution.of(round.last())
                found.append(Write(round.step, address, by, int(round.cells[address])))
        return tuple(found[::-1][:HISTORY_LENGTH])

    def _step_with_writes(self, address: int, count: int, before: int) -> int:
        """Return a late step at which the cell had been written at most `count` times."""
        low, high = 0, before
        while count > 0 and high - low > HISTORY_LENGTH:
            middle = (low + high) // 2
            self._replay.seek(middle)
            early = self._replay.round.stamps["writes"][address] <= count
            low, high = (middle, high) if early else (low, middle)
        return low

    def _edited(self, address: int, step: int) -> bool:
        changes = self.session.history.edits_at(step)
        return any(isinstance(edit, FillCells) and address in edit.cells for edit in changes)
