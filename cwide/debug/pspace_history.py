"""Who last stored to a p-cell, found by replaying the rounds from the newest back."""

from dataclasses import dataclass, replace

from cwide.debug.edits import SetPSpace
from cwide.debug.history import Replay, death_traps
from cwide.debug.session import FOREVER, Session
from cwide.errors import CwideError
from cwide.mars.causes import Execution
from cwide.mars.match import Match
from cwide.mars.rounds.pspace import fresh_rows


@dataclass(frozen=True)
class PCellStore:
    round: int
    step: int
    by: Execution | None
    """This is None for the player's own edit."""


def last_store(session: Session, warrior: int, cell: int) -> PCellStore | None:
    """Find the last store to a p-cell. Each round's end sets cell 0, so older ones do not count."""
    match, pspace, end = session.match, session.first_pspace, session.round.step
    if pspace is None:
        raise CwideError(f"the {match.rules.name} rules have no p-space")
    rows = fresh_rows(match)[:, -1].tolist()
    sharers = [w for w, row in enumerate(rows) if w == warrior or (cell and row == rows[warrior])]
    pspace = pspace.copy()
    for number in range(session.number, -1, -1):
        if number < session.number:
            if cell == 0 or not (match.uses_pspace or session.edits):
                break
            played = session.scoreboard.played.get(number)
            for change in played.changes if played else ():
                pspace[change.warrior, change.cell] = change.old
            end = FOREVER
        if found := _last_in(session.new_replay(number, pspace), match, end, sharers, cell):
            return PCellStore(number, *found)
    return None


def _last_in(
    replay: Replay, match: Match, end: int, warriors: list[int], cell: int
) -> tuple[int, Execution | None] | None:
    round, traps = replay.round, replace(death_traps(match), stores=True)
    found: tuple[int, Execution | None] | None = None
    while match.uses_pspace and round.turn and round.step < end:
        halt = replay.run(end - round.step, traps)
        if halt.stored == cell and round.last()["warrior"] in warriors:
            found = round.step, Execution.of(round.last())
    for edit in replay.history.edits:
        change, later = edit.change, (found[0] if found else 0) <= edit.step <= end
        if later and isinstance(change, SetPSpace) and change.warrior in warriors:
            found = (edit.step, None) if cell in change.cells else found
    return found
