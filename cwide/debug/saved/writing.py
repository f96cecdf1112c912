"""Write a session to a file."""

from dataclasses import asdict

import msgspec
import numpy as np

from cwide.debug import edits
from cwide.debug.breakpoints import Breakpoint
from cwide.debug.saved import schema
from cwide.debug.session import Session
from cwide.mars.machine import Feature
from cwide.mars.machines import engine_version, machine_for
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.redcode.includes import IncludedFile
from cwide.redcode.line_map import follow
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import Instruction, Program
from cwide.redcode.source import Source
from cwide.wording import printable


def encode_battle(session: Session, displays: dict[int, str]) -> bytes:
    battle = msgspec.json.encode(_battle(session, displays))
    whole = schema.Envelope(
        schema.FORMAT, schema.VERSION, schema.digest(battle), msgspec.Raw(battle)
    )
    return msgspec.json.encode(whole) + b"\n"


def state_of(session: Session) -> schema.SavedState:
    round, pspace = session.round, session.round.pspace()
    touched = np.flatnonzero((round.stamps["owner"] != NONE) | (round.stamps["written_at"] != NONE))
    words = round.cells[touched].tolist()
    cells = {word: portable_cell(session.match, word) for word in set(words)}
    return schema.SavedState(
        session.number,
        round.step,
        {address: cells[word] for address, word in zip(touched.tolist(), words, strict=True)},
        [tuple(round.queue(w).addresses.tolist()) for w in range(len(round.addresses))],
        [
            {index: int(row[index]) for index in np.flatnonzero(row).tolist()}
            for row in (() if pspace is None else pspace)
        ],
    )


def _battle(session: Session, displays: dict[int, str]) -> schema.SavedBattle:
    match = session.match
    return schema.SavedBattle(
        msgspec.to_builtins(match.rules),
        match.rounds,
        schema.SavedPlacement(**asdict(match.placement)),
        [_warrior(match, *pair) for pair in zip(match.sources, match.programs, strict=True)],
        {number: played.survivors for number, played in session.scoreboard.played.items()},
        [_edit(match, number, edit) for number, made in session.edits.items() for edit in made],
        [saved for point in session.breakpoints if (saved := _breakpoint(match, point))],
        state_of(session),
        engine_version(match.rules, len(match.programs)),
        displays,
    )


def _warrior(match: Match, source: Source, program: Program) -> schema.SavedWarrior:
    texts = [_text(match, instruction) for instruction in program.instructions]
    return schema.SavedWarrior(
        printable(source.file),
        source.text,
        program.name,
        program.author,
        list(zip(texts, program.lines, strict=True)),
        program.start,
        program.pin,
        dict(program.labels),
        sorted(program.stops),
        [_include(included, program) for included in source.includes],
    )


def _include(included: IncludedFile, program: Program) -> schema.SavedInclude:
    lines = {at: line.number for at, line in program.included.items() if line.path == included.path}
    file, problem = printable(included.file), printable(included.problem)
    return schema.SavedInclude(included.path, file, included.text, problem, lines)


def _edit(match: Match, number: int, edit: edits.Edit) -> schema.AnyEdit:
    when = number, edit.step
    match edit.change:
        case edits.FillCells(cells, word):
            return schema.FillEdit(*when, cells.first, cells.last, portable_cell(match, word))
        case edits.PatchCopies(origin, old, new):
            return schema.PatchEdit(*when, origin, _text(match, old), _text(match, new))
        case edits.SetQueue(warrior, addresses):
            return schema.QueueEdit(*when, warrior, addresses)
        case edits.SetPSpace(warrior, cells, value):
            return schema.PSpaceEdit(*when, warrior, cells.first, cells.last, value)
        case edits.SetSwitch(name, on):
            return schema.SwitchEdit(*when, name, on)


def _breakpoint(match: Match, point: Breakpoint) -> schema.SavedBreakpoint | None:
    """Convert a breakpoint for saving, with its line counted in the battle's own text."""
    line = None
    if point.line:
        source = match.source_of(point.line.source.file)
        if not source or not (number := follow(point.line, source.text)):
            return None
        line = printable(source.file), number
    fields = {name: getattr(point, name) for name in schema.SavedBreakpoint.__struct_fields__}
    fields.update(kind=point.kind.value, line=line)
    return schema.SavedBreakpoint(**fields)


def portable_cell(match: Match, word: int) -> schema.Cell:
    machine = machine_for(match.rules)
    return word if Feature.WORD_VALUES in machine.features else machine.text(word)


def _text(match: Match, instruction: Instruction) -> str:
    return format_instruction(instruction, match.rules.target())
