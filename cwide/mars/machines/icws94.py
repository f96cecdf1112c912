"""The machine of the hills: ICWS'94, which also runs ICWS'88."""

from collections.abc import Sequence
from threading import Event

import numpy as np
from numpy.typing import NDArray

from cwide.mars.kernels import words94
from cwide.mars.machine import CancelFlag, Feature, Machine
from cwide.mars.match import Match
from cwide.mars.placement import Placements
from cwide.mars.recording import Role
from cwide.mars.results import Survivors
from cwide.mars.rounds.pspace import PSpace
from cwide.mars.rounds.recorded import Round
from cwide.mars.rounds.round94 import Round94
from cwide.mars.rounds.unrecorded94 import examine94, play94, pspace_before
from cwide.mars.rules import Rules
from cwide.redcode.program import Instruction
from cwide.redcode.target import Dialect


class Icws94(Machine):
    empty = words94.EMPTY
    kernel = "record94"
    autopsy_kernel = "autopsy94"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        if rules.allows_pspace and rules.dialect is Dialect.ICWS94:
            self.features = Feature.PSPACE

    def encode(self, instruction: Instruction) -> int:
        return words94.pack(instruction)

    def decode(self, word: int) -> Instruction:
        return words94.unpack(word)

    def match_kernel(self, warriors: int) -> str:
        limited = self.rules.read_limit or self.rules.write_limit
        return "duel" if warriors == 2 and not limited else "melee"

    def place(self, match: Match, number: int, placement: Sequence[int]) -> Round:
        return Round94(self, match, placement)

    def load(
        self, match: Match, number: int, pspace: PSpace | None = None, stop: Event | None = None
    ) -> Round:
        round = super().load(match, number)
        assert isinstance(round, Round94)
        if pspace is None and number and Feature.PSPACE in self.features:
            pspace = pspace_before(self, match, number, stop)
        if pspace is not None:
            round.inherit(pspace)
        return round

    def play(
        self, match: Match, first: int, rows: Placements, cancel: CancelFlag, pspace: PSpace | None
    ) -> Survivors:
        return play94(match, self.match_kernel(len(match.programs)), rows, cancel, pspace)

    def examine(
        self,
        match: Match,
        first: int,
        rows: Placements,
        cancel: CancelFlag,
        pspace: PSpace | None,
        roles: Sequence[Role] = (),
    ) -> NDArray[np.void]:
        return examine94(match, rows, cancel, pspace, roles)
