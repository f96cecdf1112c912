"""Sentences about a death, and about the past of a cell."""

from cwide.debug.provenance import CellHistory
from cwide.debug.reports.prose import CellLink, Code, Sentence, StepLink, WarriorName
from cwide.mars.causes import Death, Execution, Write
from cwide.mars.match import Match
from cwide.mars.recording import NONE


def post_mortem(match: Match, death: Death) -> tuple[Sentence, ...]:
    fatal, cell = death.fatal, death.cell
    sentences: list[Sentence] = [
        (
            *(_name(match, fatal.warrior), " died at ", StepLink(fatal.step, fatal.address)),
            *(" in cell ", CellLink(fatal.address), ", on ", _code(match, fatal.word), "."),
        )
    ]
    line = match.line_of(cell.origin)
    if cell.replaced:
        sentences.append(_placing(match, cell.replaced, fatal.warrior))
        sentences += [("The bomb is a copy of ", line, ".")] if line else []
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
    return *summary, ("Executed {:,} times, written {:,}, read {:,}.".format(*history.counts),)


def cell_writes(match: Match, history: CellHistory) -> tuple[Sentence, ...]:
    return tuple((_code(match, w.word), " by ", *_writer(match, w)) for w in history.writes)


def _placing(match: Match, write: Write, victim: int = NONE) -> Sentence:
    if not write.by:
        return ("You put it there at ", StepLink(write.step, write.address), ".")
    if write.by.warrior == victim:
        return ("It bombed itself: the cell was put there by ", *_writer(match, write), ".")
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
    return Code(match.machine.text(word))


def _name(match: Match, warrior: int) -> WarriorName:
    return WarriorName(warrior, match.names[warrior])
