"""Where a cell's content came from, and why a warrior died. Both are found by replaying."""

from dataclasses import dataclass

import numpy as np

from cwide.debug.edits import FillCells
from cwide.debug.history import death_traps
from cwide.debug.reports.prose import CellLink, Code, Sentence, StepLink, WarriorName
from cwide.debug.session import Session
from cwide.mars.recording import NONE, Trap

HISTORY_LENGTH = 50


@dataclass(frozen=True)
class Biography:
    address: int
    summary: tuple[Sentence, ...]
    writes: tuple[Sentence, ...]
    """The most recent, newest first."""


@dataclass(frozen=True)
class PostMortem:
    warrior: int
    step: int
    address: int
    sentences: tuple[Sentence, ...]


class Investigator:
    """Answers questions about a session's past, without moving the session."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._revision = 0

    def _catch_up(self) -> None:
        if self._revision != self._session.revision:
            self._setup, self._replay = self._session.setup, self._session.side_replay()
            self._post_mortems: dict[int, PostMortem] = {}
            self._revision = self._session.revision

    def biography(self, address: int) -> Biography:
        self._catch_up()
        round = self._session.round
        stamp = round.stamps[address]
        summary: list[Sentence] = [
            ("Cell ", CellLink(address), " holds ", self._held(address), ".")
        ]
        if self._edited(address, int(stamp["written_at"])):
            summary.append(("You edited it at ", StepLink(int(stamp["written_at"]), address), "."))
        elif stamp["written_at"] > 0:
            summary.append(("Last written by ", *self._write(address, stamp["written_at"]), "."))
            if 0 < stamp["replaced_at"] < stamp["written_at"]:
                summary.append(self._placing(address, int(stamp["replaced_at"])))
        elif stamp["owner"] != NONE:
            summary.append(("Loaded there as part of ", self._name(stamp["owner"]), "."))
        else:
            summary.append(("Nobody has written to it.",))
        if line := self._setup.line_of(stamp["origin"]):
            warrior, _ = self._setup.split_origin(int(stamp["origin"]))
            summary.append(("It comes from ", line, " of ", self._name(warrior), "."))
        counts = (stamp[field] for field in ("executions", "writes", "reads"))
        summary.append(("Executed {:,} times, written {:,}, read {:,}.".format(*counts),))
        return Biography(address, tuple(summary), tuple(self._writes(address)))

    def post_mortems(self) -> tuple[PostMortem, ...]:
        """For each warrior that is dead at the session's step."""
        now = self._session.round.step
        dead = [(w, step) for w, step in self._session.history.deaths.items() if step <= now]
        for warrior, step in dead:
            self._catch_up()
            if warrior not in self._post_mortems:
                self._post_mortems[warrior] = self._examine(warrior, step)
        return tuple(self._post_mortems[warrior] for warrior, _ in dead)

    def examined(self) -> tuple[PostMortem, ...]:
        """Those too that the session has since stepped back from, to follow their links."""
        self.post_mortems()
        current = self._revision == self._session.revision
        return tuple(self._post_mortems.values()) if current else ()

    def _examine(self, warrior: int, step: int) -> PostMortem:
        round = self._replay.round
        self._replay.seek(step)
        trace = round.trace()
        address = int(trace[-1]["address"])
        # The fatal instruction may write to its own cell, so ask the moment before.
        self._replay.seek(step - 1)
        stamp = round.stamps[address].copy()
        sentences: list[Sentence] = [
            (
                *(self._name(warrior), " died at ", StepLink(step, address)),
                *(" in cell ", CellLink(address), ", on ", self._code(trace[-1]["word"]), "."),
            )
        ]
        earlier = trace[:-1][trace[:-1]["process"] == trace[-1]["process"]]
        meddled = int(round.stamps["written_at"][earlier[-1]["address"]]) if len(earlier) else NONE
        sentences += self._blame(warrior, address, stamp)
        if len(earlier):
            sentences += self._approach(warrior, earlier[-1], meddled)
        return PostMortem(warrior, step, address, tuple(sentences))

    def _blame(self, victim: int, address: int, stamp: np.void) -> list[Sentence]:
        replaced, written = int(stamp["replaced_at"]), int(stamp["written_at"])
        line = self._setup.line_of(stamp["origin"])
        sentences: list[Sentence] = []
        if replaced > 0 or self._edited(address, replaced):
            sentences.append(self._placing(address, replaced, victim))
            if line:
                sentences.append(("The bomb is a copy of ", line, "."))
        elif line:
            loader, _ = self._setup.split_origin(int(stamp["origin"]))
            sentences.append(("That cell was loaded from ", line, " of ", self._name(loader), "."))
        else:
            sentences.append(("Nobody had put an instruction there: it ran into empty core.",))
        if written > max(replaced, 0):
            sentences.append(("It was last changed by ", *self._write(address, written), "."))
        return sentences

    def _approach(self, victim: int, before: np.void, written: int) -> list[Sentence]:
        """The instruction that sent the process to its end, and whoever had tampered with it."""
        address = int(before["address"])
        sentences: list[Sentence] = [("The process came from ", *self._instruction(before), ".")]
        if 0 < written < before["step"] and not self._edited(address, written):
            self._replay.seek(written)
            if self._replay.round.last()["warrior"] != victim:
                sentences.append(("That was last written by ", *self._write(address, written), "."))
        return sentences

    def _placing(self, address: int, step: int, victim: int = NONE) -> Sentence:
        if self._edited(address, step):
            return ("You put it there at ", StepLink(step, address), ".")
        write = self._write(address, step)
        if self._replay.round.last()["warrior"] == victim:
            return ("It bombed itself: the cell was put there by ", *write, ".")
        return ("It was put there by ", *write, ".")

    def _write(self, address: int, step: int) -> Sentence:
        self._replay.seek(int(step))
        last = self._replay.round.last()
        when = StepLink(int(step), address)
        return (self._name(last["warrior"]), " at ", when, ", with ", *self._instruction(last))

    def _instruction(self, entry: np.void) -> Sentence:
        place: Sentence = (self._code(entry["word"]), " in cell ", CellLink(int(entry["address"])))
        line = self._setup.line_of(entry["origin"])
        return (*place, " (", line, ")") if line else place

    def _writes(self, address: int) -> list[Sentence]:
        replay, round = self._replay, self._replay.round
        traps = death_traps(self._setup)
        traps.cells[address] = Trap.WRITE
        count = int(self._session.round.stamps["writes"][address])
        last = max(int(self._session.round.stamps["written_at"][address]), 0)
        replay.seek(self._step_with_writes(address, count - HISTORY_LENGTH, last))
        found: list[Sentence] = []
        while round.step < last:
            if replay.run(last - round.step, traps).accesses:
                result = self._code(round.cells[address])
                found.append((result, " by ", *self._write(address, round.step)))
        return found[::-1][:HISTORY_LENGTH]

    def _step_with_writes(self, address: int, count: int, before: int) -> int:
        """A late step at which the cell had been written at most `count` times."""
        low, high = 0, before
        while count > 0 and high - low > HISTORY_LENGTH:
            middle = (low + high) // 2
            self._replay.seek(middle)
            early = self._replay.round.stamps["writes"][address] <= count
            low, high = (middle, high) if early else (low, middle)
        return low

    def _edited(self, address: int, step: int) -> bool:
        changes = self._session.history.edits_at(step)
        return any(isinstance(edit, FillCells) and address in edit.cells for edit in changes)

    def _held(self, address: int) -> Code:
        return self._code(self._session.round.cells[address])

    def _code(self, word: np.int64) -> Code:
        return Code(self._setup.machine.text(int(word)))

    def _name(self, warrior: int) -> WarriorName:
        return WarriorName(int(warrior), self._setup.names[warrior])
