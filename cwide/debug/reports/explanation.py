"""What the next instruction will do. It is found by doing it, so it cannot be wrong."""

from dataclasses import dataclass

import numpy as np

from cwide.debug.history import death_traps
from cwide.debug.reports.prose import CellLink, Code, Sentence, WarriorName
from cwide.debug.session import Session
from cwide.mars.recording import NONE
from cwide.mars.rounds.recorded import Round, RoundState, Turn
from cwide.redcode.language.meaning import describe


@dataclass(frozen=True)
class Explanation:
    a_address: int | None
    b_address: int | None
    written: tuple[int, ...]
    sentences: tuple[Sentence, ...]


def explain(session: Session) -> Explanation | None:
    round, turn = session.round, session.round.turn
    if turn is None:
        return None
    state: RoundState = round.save()
    try:
        return _try_it(session, round, turn)
    finally:
        round.restore(state)


def _try_it(session: Session, round: Round, turn: Turn) -> Explanation:
    match, machine = session.match, session.machine
    cells, protected = round.cells.copy(), round.stamps["protected"].copy()
    ids, pspace = round.queue(turn.warrior).ids, round.pspace()
    round.run(1, death_traps(match))
    last, word = round.last(), int(cells[turn.address])

    def held(words: np.ndarray, address: int) -> Code:
        return Code(machine.text(int(words[address])))

    effect = describe(machine.decode(word), machine.rules.dialect, round.switches())
    sentences: list[Sentence] = [
        (
            *(WarriorName(turn.warrior, match.names[turn.warrior]), " executes "),
            *(held(cells, turn.address), " in cell ", CellLink(turn.address), "."),
        ),
        (f"This {effect[0].lower()}{effect[1:]}",),
    ]
    a, b = (None if last[field] == NONE else int(last[field]) for field in _OPERANDS)
    for name, address in (("A", a), ("B", b)):
        if address is not None:
            sentences.append((f"{name} is cell ", CellLink(address), ": ", held(cells, address)))
    written = tuple(np.flatnonzero(round.stamps["written_at"] == round.step).tolist())
    for address in written:
        verb = " stays " if round.cells[address] == cells[address] else " becomes "
        sentences.append(("Cell ", CellLink(address), verb, held(round.cells, address)))
    for address in np.flatnonzero(round.stamps["protected"] != protected).tolist():
        change = " loses its protection." if protected[address] else " becomes protected."
        sentences.append(("Cell ", CellLink(address), change))
    if pspace is not None and round.turn and (after := round.pspace()) is not None:
        for index in np.flatnonzero(after[turn.warrior] != pspace[turn.warrior]):
            sentences.append((f"P-space cell {index} becomes {after[turn.warrior, index]}.",))
    queue = round.queue(turn.warrior)
    for address in queue.addresses[queue.ids == turn.process].tolist():
        sentences.append(("The process goes on at cell ", CellLink(address), "."))
    for address in queue.addresses[~np.isin(queue.ids, ids)].tolist():
        sentences.append(("A new process starts at cell ", CellLink(address), "."))
    if last["ended"]:
        dies = not len(queue.ids)
        ending = "The warrior's last process ends, so it dies." if dies else "The process ends."
        sentences.append((ending,))
    return Explanation(a, b, written, tuple(sentences))


_OPERANDS = ("a_address", "b_address")
