"""The names whose meaning changes as a battle runs: `loop.copy` and `loop.live`."""

from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from cwide.debug.copies import CellInUse, Loss, cells_in_use, lost_copy
from cwide.debug.names import COPY, SourceNames, copies_of, live_labels, origin_of_label
from cwide.errors import CwideError
from cwide.mars.match import Match
from cwide.mars.rounds.recorded import Turn


class MissingCopy(CwideError):
    """The name is that of a copy which is not in the core at this step."""

    def __init__(self, message: str, loss: Loss | None = None) -> None:
        super().__init__(message)
        self.loss = loss


class RoundView(Protocol):
    """What a `Round` and a `Snapshot` have in common."""

    @property
    def addresses(self) -> tuple[int, ...]: ...
    @property
    def stamps(self) -> NDArray[np.void]: ...
    @property
    def losses(self) -> NDArray[np.void]: ...
    @property
    def turn(self) -> Turn | None: ...


class LiveNames(SourceNames):
    """The live names of a round. They are valid only until the round moves."""

    def __init__(self, match: Match, round: RoundView) -> None:
        super().__init__(match, round.addresses)
        self._round = round

    def cell_in_use(self, name: str) -> CellInUse | None:
        """Return None unless the name is an instruction's label, or an EQU that counts from one."""
        if (origin := origin_of_label(self._match, name)) is not None:
            return self.cells_in_use[origin]
        if (label := self.anchor(name)) and (cell := self.cell_in_use(label)):
            return CellInUse((self[name] + cell.address - self[label]) % self._match.core_size)
        return None

    @cached_property
    def cells_in_use(self) -> list[CellInUse]:
        return cells_in_use(self._round.stamps, self._round.losses, self._round.turn)

    @cached_property
    def _copies(self) -> dict[str, int]:
        return live_labels(self._match, self._addresses, self._round.stamps)

    def _work_out(self, name: str) -> int:
        label, _, ending = name.rpartition(".")
        if ending == "live" and (cell := self.cell_in_use(label)):
            return cell.address
        if COPY.fullmatch(name) and (origin := origin_of_label(self._match, label)) is not None:
            if name not in self._copies:
                raise self._missing(name, label, origin)
            return self._copies[name]
        return super()._work_out(name)

    def _missing(self, name: str, label: str, origin: int) -> MissingCopy:
        if copies := copies_of(label, self._copies):
            return MissingCopy(f"there is no {name}, only {', '.join(copies)}")
        if loss := lost_copy(self._round.losses, origin):
            fate = f"{loss.deed(self._match.names)} at step {loss.step:,}"
            return MissingCopy(f"{name} was cell {loss.address}, until it was {fate}", loss)
        return MissingCopy(f"there is no {name}: {label} has not been copied yet")
