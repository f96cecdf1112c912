"""The one interface that every machine gives to the code above `mars`.

Importing this module, and every method of `Machine` that neither loads nor plays a round, is
cheap: no kernel is loaded.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from threading import Event
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match
from cwide.mars.placement import Placements, placements
from cwide.mars.recording import FINDINGS, Halt, Role, Traps, blank
from cwide.mars.results import Survivors, survivor_mask
from cwide.mars.rounds.pspace import PSpace
from cwide.mars.rules import Rules, integer
from cwide.redcode.checking import checked
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import Instruction, Program

_SLICE = 1 << 21


RoundState = Mapping[str, NDArray[Any]]
"""Everything that a round's future and its records depend on. Equal rounds have equal states."""


class CancelFlag:
    """A flag like `threading.Event` that a kernel can see."""

    def __init__(self) -> None:
        self.flag = np.zeros(1, np.int64)

    def set(self) -> None:
        self.flag[0] = 1

    def is_set(self) -> bool:
        return bool(self.flag[0])


class Feature(Flag):
    NOTHING = 0
    PSPACE = auto()
    PROTECTION = auto()
    WORD_VALUES = auto()
    """A cell is a number, and its word is that number."""
    PROCESS_TABLE = auto()
    """Processes have parents, step counts and a status that outlasts them."""
    SWITCHES = auto()
    """`PCT` and `PCI` can be switched."""


class ProcessStatus(Enum):
    RUNNING = "Running"
    LOST = "Lost"
    KILLED = "Killed"


@dataclass(frozen=True)
class ProcessQueue:
    """A warrior's processes in running order."""

    addresses: NDArray[np.int32]
    ids: NDArray[np.int32]
    """The ids, unique in the round. Warrior w's first process is w, and a parent keeps its id."""


@dataclass(frozen=True)
class Turn:
    warrior: int
    process: int
    address: int


@dataclass(frozen=True)
class ProcessRecord:
    """A row of the table of a machine with `Feature.PROCESS_TABLE`."""

    id: int
    parent: int | None
    warrior: int
    address: int
    steps: int
    status: ProcessStatus
    lost_to: int | None


class Round(ABC):
    """One round, run by a recording kernel. Only one thread at a time may use it."""

    addresses: tuple[int, ...]
    """Where each warrior's first cell was loaded."""
    cells: NDArray[np.int64]
    """A live view of the core, a word for each cell."""
    stamps: NDArray[np.void]
    """A live view of the `STAMP` of each cell."""
    executions: NDArray[np.int64]
    """A live view of how often the copies of each origin have been executed."""
    losses: NDArray[np.void]
    """A live view of the two `LOSS` records of each origin."""
    marks: NDArray[np.void]
    """A live view of the `MARK` of each cell. It is empty unless a warrior is followed."""
    hits: NDArray[np.void]
    """A live view of that warrior's `HIT`s."""

    @property
    @abstractmethod
    def step(self) -> int:
        """Return the number of instructions executed so far."""

    @property
    @abstractmethod
    def turn(self) -> Turn | None:
        """Return who executes next, or None once the round is over."""

    @abstractmethod
    def run(self, steps: int, traps: Traps) -> Halt:
        """Execute up to `steps` instructions, with the GIL released.

        The first always executes. After each one, the last too, the traps for what it did and for
        the turn ahead are tested, so cutting a run into slices never changes where it stops.
        """

    @abstractmethod
    def follow(self, subject: int) -> None:
        """Keep marks for this warrior, from step 0 on. They are no part of a saved state."""

    @abstractmethod
    def process_counts(self) -> list[int]:
        """Return each warrior's number of processes, which is 0 once it is dead."""

    @abstractmethod
    def queue(self, warrior: int) -> ProcessQueue:
        """Return a copy of a warrior's queue."""

    @abstractmethod
    def trace(self) -> NDArray[np.void]:
        """Return a copy of the `TRACE` of the most recent instructions, oldest first."""

    @abstractmethod
    def last(self) -> np.void:
        """Return a copy of the newest `TRACE` entry. There is none at step 0."""

    @abstractmethod
    def save(self) -> RoundState:
        """Return a copy of the state, which any round with the same arguments can restore."""

    @abstractmethod
    def restore(self, state: RoundState) -> None:
        """Go back or forward to `state`. `cells` and `stamps` stay the same arrays."""

    @abstractmethod
    def set_queue(self, warrior: int, addresses: Sequence[int]) -> None:
        """Replace a living warrior's processes, or raise `CwideError` for none or too many."""

    @property
    def survivors(self) -> tuple[int, ...]:
        return tuple(w for w, count in enumerate(self.process_counts()) if count)

    def death(self) -> tuple[int, ...]:
        """Return the `DEATH` of the warrior that is followed, just after its last process ends."""
        step, word, address = self.last()[["step", "word", "address"]].item()
        planted, origin, replacer = self.marks[["planted", "origin", "replacer"]][address].item()
        return step, word, planted, address, origin, replacer

    def pspace(self) -> PSpace | None:
        """Return a copy of p-space. Once the round is over, cell 0 holds its result."""
        return None

    def set_pspace(self, warrior: int, index: int, value: int) -> None:
        """Set a p-cell. This needs `Feature.PSPACE`."""
        raise NotImplementedError

    def process_table(self) -> tuple[ProcessRecord, ...]:
        """Return the table of processes, which is empty without `Feature.PROCESS_TABLE`."""
        return ()

    def switches(self) -> Mapping[str, bool]:
        """Return the states of `pct` and `pci`, or nothing without `Feature.SWITCHES`."""
        return {}

    def set_switch(self, name: str, on: bool) -> None:
        """Turn a switch on or off. This needs `Feature.SWITCHES`."""
        raise NotImplementedError


class Machine(ABC):
    """A kind of MARS, set up for one `Rules`."""

    features = Feature.NOTHING
    empty: int
    """The word in a cell that nothing has been loaded into."""
    kernel: str
    """The module in `kernels` that records a round."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.target = rules.target()

    @abstractmethod
    def encode(self, instruction: Instruction) -> int:
        """Return the word for `instruction`, which may be written straight into `Round.cells`."""

    @abstractmethod
    def decode(self, word: int) -> Instruction:
        """A word that is no instruction decodes as `DAT`."""

    def admit(self, program: Program) -> Program:
        """Check a program that the assembler may not have made, since the kernels check nothing."""
        return replace(
            program,
            instructions=tuple(checked(cell, self.target) for cell in program.instructions),
            start=integer("the start", program.start),
            pin=None if program.pin is None else integer("the PIN", program.pin),
            as_first=program.as_first and self.admit(program.as_first),
        )

    def holds(self, value: int) -> bool:
        """Whether a cell can have this value. This needs `Feature.WORD_VALUES`."""
        return False

    def text(self, word: int) -> str:
        """Disassemble a word, as in `MOV.I $0, $-1`. Numbers above half the core go negative."""
        return format_instruction(self.decode(word), self.target)

    def longest_round(self, warriors: int) -> int:
        """Return the most steps that a round can have."""
        return warriors * self.rules.cycles

    def match_kernel(self, warriors: int) -> str:
        """Return the module in `kernels` that `play` needs."""
        return self.kernel

    @property
    def autopsy_kernel(self) -> str:
        """Return the module in `kernels` that `examine` needs."""
        return self.kernel

    @abstractmethod
    def place(self, match: Match, number: int, placement: Sequence[int]) -> Round:
        """Return round `number` at step 0, with fresh p-space and this row of `Placements`."""

    def load(
        self, match: Match, number: int, pspace: PSpace | None = None, stop: Event | None = None
    ) -> Round:
        """Return round `number` (from 0) at step 0.

        Without `pspace`, it starts with what the rounds before it would have left. Playing those
        can take long, so `stop` ends it with `Interrupted`.
        """
        return self.place(match, number, placements(match, number, 1)[0].tolist())

    def play(
        self, match: Match, first: int, rows: Placements, cancel: CancelFlag, pspace: PSpace | None
    ) -> Survivors:
        """Play a round for each of `rows`, from number `first` on, with nothing recorded.

        `pspace` comes from `fresh_rows` and is updated in place, or is None if nobody will read it.
        Once `cancel` is set this returns soon, and its results mean nothing.
        """
        survivors = np.empty(len(rows), np.uint64)
        for index, round in enumerate(self._played(match, first, rows, cancel, follow=False)):
            survivors[index] = survivor_mask(round.survivors)
        return survivors

    def examine(
        self,
        match: Match,
        first: int,
        rows: Placements,
        cancel: CancelFlag,
        pspace: PSpace | None,
        roles: Sequence[Role] = (),
    ) -> NDArray[np.void]:
        """Play as `play` does, but return the `FINDINGS` on the first of two warriors.

        `roles` describes that warrior's instructions, on the machines that have an anatomy.
        """
        findings = blank(len(rows), FINDINGS)
        rounds = self._played(match, first, rows, cancel, follow=True)
        for found, round in zip(findings, rounds, strict=False):
            found["survivors"], found["hits"] = survivor_mask(round.survivors), round.hits
            if 0 not in round.survivors:
                found["death"] = round.death()
        return findings

    def _played(
        self, match: Match, first: int, rows: Placements, cancel: CancelFlag, follow: bool
    ) -> Iterator[Round]:
        traps = Traps.none(self.rules.core_size, match.first_origins[-1], self.rules.processes)
        for number, placement in enumerate(rows.tolist(), first):
            if cancel.is_set():
                break
            round = self.place(match, number, placement)
            if follow:
                round.follow(0)
            while round.turn and not cancel.is_set():
                round.run(_SLICE, traps)
            yield round
