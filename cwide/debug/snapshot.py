"""A battle frozen at one step, safe to hand to another thread."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cwide.debug.copies import CellInUse, cells_in_use
from cwide.debug.names import live_labels
from cwide.debug.scoreboard import RoundRecord
from cwide.debug.session import Session
from cwide.mars.machine import Machine
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.mars.results import Standing
from cwide.mars.rounds.pspace import PSpace
from cwide.mars.rounds.recorded import ProcessQueue, ProcessRecord, Turn
from cwide.redcode.source import SourceLine


@dataclass(frozen=True, eq=False)
class Snapshot:
    match: Match
    machine: Machine
    round: int
    step: int
    turn: Turn | None
    addresses: tuple[int, ...]
    cells: NDArray[np.int64]
    stamps: NDArray[np.void]
    executions: NDArray[np.int64]
    losses: NDArray[np.void]
    queues: tuple[ProcessQueue, ...]
    process_table: tuple[ProcessRecord, ...]
    pspace: PSpace | None
    switches: Mapping[str, bool]
    trace: NDArray[np.void]
    standings: tuple[Standing, ...]
    rounds: tuple[RoundRecord, ...]
    traps: NDArray[np.uint8]
    trapped_origins: NDArray[np.uint8]

    @staticmethod
    def of(session: Session) -> "Snapshot":
        round, traps = session.round, session.breakpoint_traps().traps
        return Snapshot(
            match=session.match,
            machine=session.machine,
            round=session.number,
            step=round.step,
            turn=round.turn,
            addresses=round.addresses,
            cells=_frozen(round.cells),
            stamps=_frozen(round.stamps),
            executions=_frozen(round.executions),
            losses=round.losses.copy(),
            queues=tuple(map(round.queue, range(len(round.addresses)))),
            process_table=round.process_table(),
            pspace=round.pspace(),
            switches=dict(round.switches()),
            trace=round.trace(),
            standings=session.scoreboard.standings(session.match.names),
            rounds=session.scoreboard.records(),
            traps=_frozen(traps.cells),
            trapped_origins=_frozen(traps.origins),
        )

    @property
    def size(self) -> int:
        return len(self.cells)

    def text(self, address: int) -> str:
        return self.machine.text(int(self.cells[address]))

    def traps_at(self, addresses: int | slice) -> NDArray[np.uint8]:
        """Return the traps on these cells, and on the lines that they are copies of."""
        origins = self.stamps["origin"][addresses]
        return np.asarray(self.traps[addresses] | self.trapped_origins[origins])

    def owner(self, address: int) -> int | None:
        owner = int(self.stamps["owner"][address])
        return None if owner == NONE else owner

    def label(self, address: int) -> str:
        """Return the label of the source instruction that the cell is a copy of."""
        return self.match.labels.get(int(self.stamps["origin"][address]), "")

    def line(self, address: int) -> SourceLine | None:
        return self.match.line_of(int(self.stamps["origin"][address]))

    def waiting_at(self, address: int) -> list[tuple[int, NDArray[np.intp]]]:
        """Return each warrior with processes on the cell, and their places in its queue, from 1."""
        places = (np.flatnonzero(queue.addresses == address) + 1 for queue in self.queues)
        return [(warrior, found) for warrior, found in enumerate(places) if len(found)]

    def status_of(self, record: ProcessRecord) -> str:
        victor = "" if record.lost_to is None else f" to {self.match.names[record.lost_to]}"
        return record.status.value + victor

    @cached_property
    def cells_in_use(self) -> list[CellInUse]:
        return cells_in_use(self.stamps, self.losses, self.turn)

    @cached_property
    def labels(self) -> dict[str, int]:
        return live_labels(self.match, self.addresses, self.stamps)


def running_order(places: NDArray[np.intp], most: int = 4) -> str:
    """Write places as `(1)(2)(3)`, or as `(1)(2)…(40)` if there are more than `most`."""
    if len(places) <= most:
        return "".join(f"({place})" for place in places)
    return running_order(places[: most - 2], most) + f"…({places[-1]})"


def _frozen(live: NDArray[Any]) -> NDArray[Any]:
    # NumPy copies bytes many times faster than it copies records field by field.
    return np.frombuffer(live.view(np.uint8).tobytes(), live.dtype)
