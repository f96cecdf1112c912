"""Read a saved battle into a session. Kernels check no bounds, so every number is checked here."""

from collections.abc import Iterable
from pathlib import Path
from threading import Event

import msgspec

from cwide.debug import edits
from cwide.debug.breakpoints import Breakpoint, BreakpointKind, Breakpoints
from cwide.debug.names import CellRange
from cwide.debug.saved import schema
from cwide.debug.saved.migrations import migrated
from cwide.debug.saved.writing import state_of
from cwide.debug.session import FOREVER, Session
from cwide.errors import CwideError, Interrupted
from cwide.mars.machines import engine_version, machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.results import survivor_mask
from cwide.mars.rules import Rules
from cwide.redcode.assembler.assemble import assemble_instruction
from cwide.redcode.includes import IncludedFile
from cwide.redcode.program import Instruction, Program, WrittenLine, in_order
from cwide.redcode.source import Source, SourceLine
from cwide.wording import printable
from cwide.writing import holds_stored_work


class SavedBattleError(CwideError):
    """The file is not a battle that this cwide can open."""


def is_saved_battle(path: Path) -> bool:
    """Recognise a saved battle by its name or, since `save` takes any name, by how it begins."""
    return path.suffix.lower() == schema.SUFFIX or holds_stored_work(path, "battle")


def open_battle(path: Path, interrupt: Event | None = None) -> Session:
    try:
        return _session(*_read(path), interrupt)
    except (SavedBattleError, Interrupted):
        raise
    except OSError as error:
        raise SavedBattleError(f"cannot read {path}: {error.strerror}") from error
    except (CwideError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SavedBattleError(f"{path} is damaged, or is not a saved battle: {error}") from error


def _read(path: Path) -> tuple[schema.SavedBattle, int]:
    if path.stat().st_size > schema.LARGEST_FILE:
        raise CwideError(f"it is larger than {schema.LARGEST_FILE >> 20} MiB")
    whole = msgspec.json.decode(path.read_bytes(), type=schema.Envelope)
    if whole.format != schema.FORMAT:
        raise CwideError(f"its format is '{whole.format}'")
    if whole.version > schema.VERSION:
        raise SavedBattleError(
            f"{path} was saved by a newer cwide, in format {whole.version}; "
            f"this one reads up to format {schema.VERSION}"
        )
    if schema.digest(bytes(whole.battle)) != whole.sha256:
        raise CwideError("its content does not match its checksum")
    return migrated(whole.battle, whole.version), whole.version


def _session(battle: schema.SavedBattle, version: int, interrupt: Event | None) -> Session:
    rules = msgspec.convert(battle.rules, Rules)
    match = Match(
        tuple(_program(warrior, rules) for warrior in battle.warriors),
        rules,
        battle.rounds,
        Placement(**msgspec.structs.asdict(battle.placement)),
        tuple(map(_source, battle.warriors)),
    )
    made: dict[int, list[edits.Edit]] = {}
    for edit in sorted(battle.edits, key=lambda edit: (edit.round, edit.step)):
        made.setdefault(edit.round, []).append(edits.Edit(edit.step, _change(match, edit)))
    session = Session(match, None, interrupt, battle.state.round, made)
    session.breakpoints = Breakpoints(_breakpoint(match, point) for point in battle.breakpoints)
    session.saved_displays = {n: printable(text) for n, text in battle.displays.items()}
    if version == 1:
        session.warnings += _reassembled(match)
    if battle.engine < engine_version(rules, len(match.programs)):
        _replay(session, battle)
        return session
    for number, survivors in battle.results.items():
        _check("warrior", survivors, len(match.sources))
        session.scoreboard.record(number, survivor_mask(set(survivors)))
    session.go_to(battle.state.step)
    session.warnings += _differences(state_of(session), battle.state)
    return session


def _replay(session: Session, battle: schema.SavedBattle) -> None:
    """Play the battle again, since its results and state came from an older engine version."""
    for number in sorted(battle.results):
        session.go_to_round(number)
        session.go_to(FOREVER)
    if session.number != battle.state.round:
        session.go_to_round(battle.state.round)
    session.go_to(battle.state.step)
    session.warnings.append(
        "the cwide that saved this battle gave a round one turn too many after each death, "
        "so it has been played again, and may end otherwise"
    )


def _reassembled(match: Match) -> list[str]:
    """Warn of code that now assembles differently.

    The assembler of format 1 misread repeated labels, the two limits and two registers.
    """
    target = match.rules.target(len(match.sources), match.rounds)
    now = in_order(
        s.assemble(target).program or p for s, p in zip(match.sources, match.programs, strict=True)
    )
    return [
        f"{source.file_name} now assembles to other code than this battle was saved with"
        for source, old, new in zip(match.sources, match.programs, now, strict=True)
        if old.instructions != new.instructions
    ]


def _source(warrior: schema.SavedWarrior) -> Source:
    """Return a saved warrior's source. Its includes come from the battle, never from the disk."""
    includes = (IncludedFile(one.path, one.file, one.text, one.problem) for one in warrior.includes)
    return Source(warrior.file, warrior.text, includes=tuple(includes))


def _program(warrior: schema.SavedWarrior, rules: Rules) -> Program:
    _check("offset", warrior.stops, len(warrior.code))
    _check("length", [len(warrior.code)], rules.length + 1)
    return Program(
        tuple(_instruction(text, rules) for text, _ in warrior.code),
        warrior.start,
        printable(warrior.name),
        printable(warrior.author),
        warrior.pin,
        tuple(line for _, line in warrior.code),
        {printable(label): offset for label, offset in warrior.labels.items()},
        frozenset(warrior.stops),
        included={
            offset: WrittenLine(included.path, number)
            for included in warrior.includes
            for offset, number in included.lines.items()
        },
    )


def _change(match: Match, edit: schema.AnyEdit) -> edits.Change:
    rules, warriors = match.rules, len(match.sources)
    match edit:
        case schema.FillEdit():
            _check("address", [edit.first, edit.last], rules.core_size)
            return edits.FillCells(CellRange(edit.first, edit.last), _word(match, edit.cell))
        case schema.PatchEdit():
            _check("instruction", [edit.origin], match.first_origins[-1])
            old, new = (_instruction(text, rules) for text in (edit.old, edit.new))
            return edits.PatchCopies(edit.origin, old, new)
        case schema.QueueEdit():
            _check("warrior", [edit.warrior], warriors)
            _check("address", edit.addresses, rules.core_size)
            return edits.SetQueue(edit.warrior, edit.addresses)
        case schema.PSpaceEdit():
            _check("warrior", [edit.warrior], warriors)
            _check("p-space cell", [edit.first, edit.last], rules.pspace_size)
            return edits.SetPSpace(edit.warrior, CellRange(edit.first, edit.last), edit.value)
        case schema.SwitchEdit():
            return edits.SetSwitch(edit.name, edit.on)


def _breakpoint(match: Match, point: schema.SavedBreakpoint) -> Breakpoint:
    fields = msgspec.structs.asdict(point)
    fields.update(kind=BreakpointKind(point.kind), line=None)
    if point.line and (source := match.source_of(point.line[0])):
        fields["line"] = SourceLine(source, point.line[1])
    if point.kind != "processes":
        _check("process count", [point.count], 1)
    return Breakpoint(**fields)


def _differences(replayed: schema.SavedState, saved: schema.SavedState) -> list[str]:
    """List where the replay differs from the saved state. Any difference is a fault in cwide."""
    parts = {"step": "step", "cells": "core", "queues": "processes", "pspace": "p-space"}
    differing = [parts[part] for part in parts if getattr(replayed, part) != getattr(saved, part)]
    warning = (
        "playing this battle again does not lead to the state that was saved: there is a "
        f"difference in the {', '.join(differing)}. The replay is shown. Unless another program "
        "wrote the file, this is a fault in cwide, so please report it and keep the file"
    )
    return [warning] if differing else []


def _word(match: Match, cell: schema.Cell) -> int:
    machine = machine_for(match.rules)
    if isinstance(cell, str):
        return machine.encode(_instruction(cell, machine.rules))
    if not machine.holds(cell):
        raise CwideError(f"{cell} is not a cell of this machine")
    return cell


def _instruction(text: str, rules: Rules) -> Instruction:
    return assemble_instruction(text, rules.target(), {}, 0)


def _check(what: str, numbers: Iterable[int], limit: int) -> None:
    for number in numbers:
        if number >= limit:
            raise CwideError(f"{what} {number} is out of range")
