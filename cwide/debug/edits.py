"""Changes made to a live round. They are kept, so that a replay makes them again."""

from dataclasses import dataclass

import numpy as np

from cwide.debug.copies import note_edit
from cwide.debug.names import CellRange
from cwide.errors import CwideError
from cwide.mars.machine import Feature, Machine
from cwide.mars.recording import MARK, NONE, blank
from cwide.mars.rounds.recorded import Round
from cwide.redcode.program import Instruction


@dataclass(frozen=True)
class FillCells:
    cells: CellRange
    word: int

    def apply(self, machine: Machine, round: Round) -> None:
        addresses = self.cells.addresses(len(round.cells))
        note_edit(round.stamps, round.losses, addresses, round.step)
        round.cells[addresses] = self.word
        for field in ("owner", "placer", "origin", "process"):
            round.stamps[field][addresses] = NONE
        for field in ("written_at", "replaced_at"):
            round.stamps[field][addresses] = round.step
        if len(round.marks):
            round.marks[addresses] = blank(1, MARK)


@dataclass(frozen=True)
class PatchCopies:
    """Change every copy of a source instruction, in those parts where `old` and `new` differ."""

    origin: int
    old: Instruction
    new: Instruction

    def apply(self, machine: Machine, round: Round) -> None:
        parts = zip(Instruction._fields, self.old, self.new, strict=True)
        changed = {name: new for name, old, new in parts if old != new}
        for address in np.flatnonzero(round.stamps["origin"] == self.origin):
            now = machine.decode(int(round.cells[address]))
            # Arithmetic on a whole word can have turned the copy into another instruction.
            patched = now._replace(**changed) if now.opcode == self.old.opcode else self.new  # type: ignore[arg-type]
            round.cells[address] = machine.encode(patched)


@dataclass(frozen=True)
class SetQueue:
    warrior: int
    addresses: tuple[int, ...]

    def apply(self, machine: Machine, round: Round) -> None:
        if round.turn is None:
            raise CwideError("the round is over: step back before changing a queue")
        round.set_queue(self.warrior, self.addresses)


@dataclass(frozen=True)
class SetPSpace:
    warrior: int
    cells: CellRange
    value: int

    def apply(self, machine: Machine, round: Round) -> None:
        rules = machine.rules
        if Feature.PSPACE not in machine.features:
            raise CwideError(f"the {rules.name} rules have no p-space")
        for index in self.cells.addresses(rules.pspace_size).tolist():
            round.set_pspace(self.warrior, index, self.value % rules.core_size)


@dataclass(frozen=True)
class SetSwitch:
    name: str
    on: bool

    def apply(self, machine: Machine, round: Round) -> None:
        if self.name not in round.switches():
            raise CwideError(f"the {machine.rules.name} rules have no {self.name.upper()} switch")
        round.set_switch(self.name, self.on)


Change = FillCells | PatchCopies | SetQueue | SetPSpace | SetSwitch


@dataclass(frozen=True)
class Edit:
    step: int
    """The change follows this step's instruction, and is part of the state at this step."""
    change: Change
