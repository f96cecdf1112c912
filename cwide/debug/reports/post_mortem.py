"""Sentences about first hits, about a death, and about the past of a cell."""

from collections.abc import Sequence

from cwide.debug.provenance import CellHistory
from cwide.debug.pspace_history import last_store
from cwide.debug.reports.prose import CellLink, Code, Sentence, StepLink, WarriorName
from cwide.debug.session import Session
from cwide.mars.causes import Cause, Death, Execution, FirstHit, Write
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.wording import counted


def post_mortem(match: Match, death: Death) -> tuple[Sentence, ...]:
    fatal, cell = death.fatal, death.cell
    sentences: list[Sentence] = [
        *first_hits(match, death.hits),
        (
            *(_name(match, fatal.warrior), " died at ", StepLink(fatal.step, fatal.address)),
            *(" in cell ", CellLink(fatal.address), ", on ", _code(match, fatal.word), "."),
        ),
    ]
    line = match.line_of(cell.origin)
    if death.cause is Cause.DIVISION:
        sentences.append(("It divided by zero.",))
    if cell.replaced:
        if death.planted:
            planter = _writer(match, death.planted)
            sentences += [
                (
                    "The bomb was planted in cell ",
                    CellLink(death.planted.address),
                    " by ",
                    *planter,
                    ".",
                ),
                ("It was then copied there by ", *_writer(match, cell.replaced), "."),
            ]
        else:
            sentences.append(_placing(match, cell.replaced, death.cause is Cause.SELF))
        sentences += [("The bomb is a copy of ", line, ".")] if line else []
        if lost := match.line_of(death.overwritten):
            sentences.append(("It took the place of ", lost, "."))
    elif line:
        loader = _name(match, match.split_origin(cell.origin)[0])
        sentences.append(("That cell was loaded from ", line, " of ", loader, "."))
    else:
        sentences.append(("Nobody had put an instruction there: it ran into empty core.",))
    if cell.changed:
        sentences.append(("It was last changed by ", *_writer(match, cell.changed), "."))
    if death.previous:
        sentences.append(("The process came from ", *_instruction(match, death.previous), "."))
    if death.tampering:
        sentences.append(("That was last written by ", *_writer(match, death.tampering), "."))
    return tuple(sentences)


def first_hits(match: Match, hits: Sequence[FirstHit]) -> tuple[Sentence, ...]:
    sentences: list[Sentence] = []
    for hit in hits:
        victim, line = _name(match, hit.victim), match.line_of(hit.struck)
        cell: Sentence = ("cell ", CellLink(hit.write.address))
        struck = (line, " in ", *cell) if line else cell
        opening = "The first hit on " if hit.executed else "The first hit on the data of "
        sentences.append(
            (opening, victim, " was to ", *struck, ", by ", *_writer(match, hit.write), ".")
        )
        when, verb = StepLink(hit.felt.step, hit.felt_at), "ran" if hit.executed else "read"
        user = _instruction(match, hit.felt)
        sentences.append((victim, f" {verb} it at ", when, ": ", *user, "."))
    return tuple(sentences)


def cell_summary(match: Match, history: CellHistory) -> tuple[Sentence, ...]:
    cell = history.cell
    address, last = cell.address, cell.changed or cell.replaced
    summary: list[Sentence] = [
        ("Cell ", CellLink(address), " holds ", _code(match, cell.word), ".")
    ]
    if last and not last.by:
        summary.append(("You edited it at ", StepLink(last.step, address), "."))
    elif last:
        summary.append(("Last written by ", *_writer(match, last), "."))
        if cell.changed and cell.replaced and cell.replaced.step:
            summary.append(_placing(match, cell.replaced))
    elif cell.owner != NONE:
        summary.append(("Loaded there as part of ", _name(match, cell.owner), "."))
    else:
        summary.append(("Nobody has written to it.",))
    if line := match.line_of(cell.origin):
        author = _name(match, match.split_origin(cell.origin)[0])
        summary.append(("It comes from ", line, " of ", author, "."))
    executed, written, read = history.counts
    return *summary, (f"Executed {counted(executed, 'time')}, written {written:,}, read {read:,}.",)


def cell_writes(match: Match, history: CellHistory) -> tuple[Sentence, ...]:
    return tuple((_code(match, w.word), " by ", *_writer(match, w)) for w in history.writes)


def pcell_summary(session: Session, warrior: int, cell: int) -> tuple[Sentence, ...]:
    match, store, pspace = session.match, last_store(session, warrior, cell), session.round.pspace()
    assert pspace is not None
    held = (f"P-cell {cell} of ", _name(match, warrior), f" holds {pspace[warrior, cell]}.")
    if cell == 0 and (store is None or session.round.turn is None):
        return held, ("The machine sets it to the result of the last round.",)
    if store is None:
        return held, ("Nobody has stored to it.",)
    when = f"in round {store.round + 1}, at step {store.step:,}"
    if store.by is None:
        return held, (f"You edited it {when}.",)
    by = _name(match, store.by.warrior)
    return held, ("Last stored by ", by, f" {when}, with ", *_instruction(match, store.by), ".")


def _placing(match: Match, write: Write, by_victim: bool = False) -> Sentence:
    if not write.by:
        return ("You put it there at ", StepLink(write.step, write.address), ".")
    if by_victim:
        return ("It bombed itself: that instruction was put there by ", *_writer(match, write), ".")
    return ("It was put there by ", *_writer(match, write), ".")


def _writer(match: Match, write: Write) -> Sentence:
    when = StepLink(write.step, write.address)
    if not write.by:
        return ("you at ", when)
    return (_name(match, write.by.warrior), " at ", when, ", with ", *_instruction(match, write.by))


def _instruction(match: Match, execution: Execution) -> Sentence:
    place: Sentence = (_code(match, execution.word), " in cell ", CellLink(execution.address))
    line = match.line_of(execution.origin)
    return (*place, " (", line, ")") if line else place


def _code(match: Match, word: int) -> Code:
    return Code(machine_for(match.rules).text(word))


def _name(match: Match, warrior: int) -> WarriorName:
    return WarriorName(warrior, match.names[warrior])
