"""Find, among all the copies of a source instruction, the one that its warrior is using."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cwide.mars.recording import AS_LOADED, COPIED, NONE
from cwide.mars.rounds.recorded import Turn


class Loss(NamedTuple):
    """The moment at which a copy of an instruction was overwritten."""

    address: int
    step: int
    warrior: int
    """The warrior that overwrote it, or `NONE` if the player did."""

    def deed(self, names: Sequence[str]) -> str:
        return f"overwritten by {'you' if self.warrior == NONE else names[self.warrior]}"


class CellInUse(NamedTuple):
    address: int
    loss: Loss | None = None


class _Use(NamedTuple):
    """How much a copy was used. Of two, the one with the greater use stands for the instruction."""

    ran_at: int
    own_reads: int


def cells_in_use(
    stamps: NDArray[np.void], losses: NDArray[np.void], turn: Turn | None = None
) -> list[CellInUse]:
    """Return, for each origin, the copy that its warrior ran last or, if none ran, read most.

    That copy may since have been overwritten. An instruction that has not been used at all is
    found where it was loaded.
    """
    homes, authors = losses["address"][:, AS_LOADED], losses["author"][:, AS_LOADED]
    copies = np.flatnonzero(stamps["origin"] != NONE)
    copies = copies[stamps["placer"][copies] == authors[stamps["origin"][copies]]]
    origins, reads = stamps["origin"][copies], stamps["own_reads"][copies]
    executed_at = stamps["executed_at"][copies]
    has_run = (stamps["executor"][copies] == authors[origins]) & (
        executed_at > stamps["replaced_at"][copies]
    )
    ran_at = np.where(has_run, executed_at, NONE)
    if turn:
        ran_at[(copies == turn.address) & (authors[origins] == turn.warrior)] = 1 << 62
    order = np.lexsort((copies == homes[origins], reads, ran_at, origins))
    best = order[np.diff(origins[order], append=NONE) != 0]
    # A paper reads each of its many copies a little, so the loss of one must outweigh them all.
    all_reads = np.bincount(origins, reads, len(losses))[origins[best]]
    uses = map(_Use, ran_at[best].tolist(), all_reads.tolist())
    live = dict(zip(origins[best].tolist(), zip(uses, copies[best].tolist())))  # noqa: B905

    found = [CellInUse(home) for home in homes.tolist()]
    for origin, (_, address) in live.items():
        found[origin] = CellInUse(address)
    for origin in np.flatnonzero((losses["step"] != NONE).any(axis=1)).tolist():
        lost = max((record for record in losses[origin] if record["step"] != NONE), key=_use_of)
        live_use, address = live.get(origin, (None, NONE))
        is_tie_for_home = live_use == _use_of(lost) and address != homes[origin]
        if live_use is None or live_use < _use_of(lost) or is_tie_for_home:
            loss = _loss_of(lost)
            repaired = stamps["origin"][loss.address] == origin
            found[origin] = CellInUse(loss.address, None if repaired else loss)
    return found


def lost_copy(losses: NDArray[np.void], origin: int) -> Loss | None:
    """Return the loss of the copy that was used most, leaving out the cell as it was loaded."""
    lost = losses[origin, COPIED]
    at_home = lost["address"] == losses[origin, AS_LOADED]["address"]
    return None if lost["step"] == NONE or at_home else _loss_of(lost)


def note_edit(
    stamps: NDArray[np.void], losses: NDArray[np.void], addresses: NDArray[np.int64], step: int
) -> None:
    """Record the cells in use that the player is about to replace, as a kernel would."""
    edited = set(addresses.tolist())
    for origin, (address, loss) in enumerate(cells_in_use(stamps, losses)):
        if address in edited and not loss:
            stamp = stamps[address]
            lost = losses[origin, AS_LOADED if stamp["replaced_at"] == NONE else COPIED]
            has_run = stamp["executed_at"] > stamp["replaced_at"]
            lost["ran_at"] = stamp["executed_at"] if has_run else NONE
            lost["own_reads"], lost["address"] = stamp["own_reads"], address
            lost["step"], lost["warrior"] = step, NONE


def _use_of(lost: np.void) -> _Use:
    return _Use(int(lost["ran_at"]), int(lost["own_reads"]))


def _loss_of(lost: np.void) -> Loss:
    return Loss(int(lost["address"]), int(lost["step"]), int(lost["warrior"]))
