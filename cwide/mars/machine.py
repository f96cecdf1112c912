"""The one interface that every machine gives to the code above `mars`.

Importing this module, and every method of `Machine` that neither loads nor plays a round, is
cheap: no kernel is loaded.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Flag, auto
from threading import Event

import numpy as np
from numpy.typing import NDArray

from cwide.mars.match import Match
from cwide.mars.placement import Placements, placements
from cwide.mars.recording import FINDINGS, Role, Traps, blank
from cwide.mars.results import Survivors, survivor_mask
from cwide.mars.rounds.pspace import PSpace
from cwide.mars.rounds.recorded import Round
from cwide.mars.rules import Rules, integer
from cwide.redcode.checking import checked
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import Instruction, Program

_SLICE = 1 << 21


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
