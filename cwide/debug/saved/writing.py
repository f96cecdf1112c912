"""From a session to a file."""

from pathlib import Path

import msgspec
import numpy as np

from cwide.debug import edits
from cwide.debug.breakpoints import Breakpoint
from cwide.debug.saved import schema
from cwide.debug.session import Session
from cwide.debug.setup import Setup, SourceText
from cwide.files import write_atomically
from cwide.mars.machine import Feature
from cwide.mars.recording import NONE
from cwide.redcode.line_map import follow
from cwide.redcode.listing import format_instruction
from cwide.redcode.program import Instruction, Program


def save_battle(session: Session, path: Path) -> None:
    battle = msgspec.json.encode(_battle(session))
    whole = schema.Envelope(
        schema.FORMAT, schema.VERSION, schema.digest(battle), msgspec.Raw(battle)
    )
    write_atomically(path, msgspec.json.encode(whole) + b"\n")


def state_of(session: Session) -> schema.State:
    round, pspace = session.round, session.round.pspace()
    touched = np.flatnonzero((round.stamps["owner"] != NONE) | (round.stamps["written_at"] != NONE))
    words = round.cells[touched].tolist()
    cells = {word: portable_cell(session.setup, word) for word in set(words)}
    return schema.State(
        session.number,
        round.step,
        {address: cells[word] for address, word in zip(touched.tolist(), words, strict=True)},
        [tuple(round.queue(w).addresses.tolist()) for w in range(len(round.addresses))],
        [
            {index: int(row[index]) for index in np.flatnonzero(row).tolist()}
            for row in (() if pspace is None else pspace)
        ],
    )


def _battle(session: Session) -> schema.Battle:
    setup, match = session.setup, session.setup.match
    placement = match.placement
    return schema.Battle(
        msgspec.to_builtins(match.rules),
        match.rounds,
        schema.Placement(
            placement.seed, placement.fixed, placement.addresses, placement.all_positions
        ),
        [_warrior(setup, *pair) for pair in zip(setup.sources, match.programs, strict=True)],
        session.scoreboard.results,
        [_edit(setup, number, edit) for number, made in session.edits.items() for edit in made],
        [saved for point in session.breakpoints if (saved := _breakpoint(setup, point))],
        state_of(session),
    )


def _warrior(setup: Setup, source: SourceText, program: Program) -> schema.Warrior:
    texts = [_text(setup, instruction) for instruction in program.instructions]
    return schema.Warrior(
        source.file,
        source.text,
        program.name,
        program.author,
        list(zip(texts, program.lines, strict=True)),
        program.start,
        program.pin,
        dict(program.labels),
        sorted(program.stops),
    )


def _edit(setup: Setup, number: int, edit: edits.Edit) -> schema.AnyEdit:
    when = number, edit.step
    match edit.change:
        case edits.FillCells(cells, word):
            return schema.Fill(*when, cells.first, cells.last, portable_cell(setup, word))
        case edits.PatchCopies(origin, old, new):
            return schema.Patch(*when, origin, _text(setup, old), _text(setup, new))
        case edits.SetQueue(warrior, addresses):
            return schema.Queue(*when, warrior, addresses)
        case edits.SetPSpace(warrior, cells, value):
            return schema.PSpace(*when, warrior, cells.first, cells.last, value)
        case edits.SetSwitch(name, on):
            return schema.Switch(*when, name, on)


def _breakpoint(setup: Setup, point: Breakpoint) -> schema.Breakpoint | None:
    """One set in a text edited since the battle began is counted in the battle's own text."""
    line = None
    if point.line:
        source = setup.source_of(point.line.source.file)
        if not source or not (number := follow(point.line, source.text)):
            return None
        line = source.file, number
    return schema.Breakpoint(
        number=point.number,
        kind=point.kind.value,
        cells=point.cells,
        line=line,
        count=point.count,
        condition=point.condition,
        warrior=point.warrior,
        from_hit=point.from_hit,
        enabled=point.enabled,
        hits=point.hits,
        counted_until=point.counted_until,
        armed_at=point.armed_at,
    )


def portable_cell(setup: Setup, word: int) -> schema.Cell:
    return word if Feature.WORD_VALUES in setup.machine.features else setup.machine.text(word)


def _text(setup: Setup, instruction: Instruction) -> str:
    return format_instruction(instruction, setup.match.rules.target())
