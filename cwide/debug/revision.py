"""Carry edited source into a battle in progress: replay with it, or patch it in."""

from dataclasses import replace

from cwide.debug.edits import PatchCopies
from cwide.debug.session import Session
from cwide.errors import CwideError
from cwide.mars.match import Match, Placement
from cwide.redcode.program import Instruction
from cwide.wording import counted


def is_stale(session: Session, match: Match) -> bool:
    """Whether `match` has other code or rules than the session runs, with its patches."""
    return _layout(session.match) != _layout(match) or _running_code(session) != match.code


def loads_alike(old: Match, new: Match) -> bool:
    return _layout(old) == _layout(new) and old.code == new.code


def _layout(match: Match) -> object:
    return match.rules, [(len(one.instructions), one.start, one.pin) for one in match.programs]


def renumber(session: Session, match: Match) -> None:
    """Take edited text whose code is as loaded, so that answers name its lines as they are now."""
    old = session.match
    stops = [[program.stops for program in side.programs] for side in (old, match)]
    if not loads_alike(old, match) or old.files != match.files or stops[0] != stops[1]:
        return
    before, after = (
        [(p.lines, p.included, p.labels) for p in side.programs] for side in (old, match)
    )
    if before != after:
        new = replace(old, programs=match.programs, sources=match.sources)
        session.breakpoints.renumber(old, new)
        session.redescribe(new)


def replay_with(session: Session, match: Match) -> Session:
    """Return a session at the same round, placement and step, but with other code."""
    number, addresses = min(session.number, match.rounds - 1), session.round.addresses
    fresh = Session(match, session.breakpoints, session.interrupt, number)
    same_field = len(addresses) == len(match.sources) and match.core_size == session.match.core_size
    # Some placements depend on the code: on its checksum or its length.
    if same_field and fresh.round.addresses != addresses:
        pinned = replace(match, placement=Placement(addresses=addresses))
        fresh = Session(pinned, session.breakpoints, session.interrupt, number)
    fresh.go_to(session.round.step)
    return fresh


def patch(session: Session, match: Match) -> str:
    """Change every copy of each changed instruction, and say what was done."""
    changes = _changes(session, match)
    if not changes:
        raise CwideError("there is nothing to patch: the core already has this code")
    origins = session.round.stamps["origin"]
    copies = [int((origins == change.origin).sum()) for change in changes]
    for change, count in zip(changes, copies, strict=True):
        if not count:
            line = match.line_of(change.origin)
            raise CwideError(f"cannot patch {line}: no copy of it is left in the core")
    for change in changes:
        session.edit(change)
    return f"Patched {counted(len(changes), 'instruction')} in {counted(sum(copies), 'cell')}"


def _changes(session: Session, match: Match) -> list[PatchCopies]:
    before, after = session.match, match
    if before.files != after.files or before.rules != after.rules:
        raise CwideError("cannot patch: the warriors or the rules are not those of this battle")
    for name, old, new in zip(before.names, before.programs, after.programs, strict=True):
        if len(old.instructions) != len(new.instructions):
            raise CwideError(
                f"cannot patch {name}: it went from {len(old.instructions)} to "
                f"{len(new.instructions)} instructions, so its copies would have to move"
            )
        if (old.start, old.pin) != (new.start, new.pin):
            raise CwideError(f"cannot patch {name}: its start or PIN takes effect only on loading")
    pairs = enumerate(zip(_running_code(session), after.code, strict=True))
    return [PatchCopies(origin, old, new) for origin, (old, new) in pairs if old != new]


def _running_code(session: Session) -> list[Instruction]:
    code = session.match.code
    for edit in session.history.edits:
        if edit.step <= session.round.step and isinstance(edit.change, PatchCopies):
            code[edit.change.origin] = edit.change.new
    return code
