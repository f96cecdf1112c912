"""Carry edited source into a battle in progress: replay with it, or patch it in."""

from dataclasses import replace

from cwide.debug.edits import PatchCopies
from cwide.debug.session import Session
from cwide.debug.setup import Setup
from cwide.errors import CwideError
from cwide.mars.match import Placement
from cwide.redcode.program import Instruction
from cwide.wording import counted


def is_stale(session: Session, setup: Setup) -> bool:
    """Whether `setup` has other code or rules than the session runs, with its patches."""
    old, new = (
        (match.rules, [(len(it.instructions), it.start, it.pin) for it in match.programs])
        for match in (session.setup.match, setup.match)
    )
    return old != new or _running_code(session) != _code(setup)


def renumber(session: Session, setup: Setup) -> None:
    """Take edited text whose code is as loaded, so that answers name its lines as they are now."""
    old = session.setup
    if _shape(old) != _shape(setup) or _code(old) != _code(setup):
        return
    before, after = ([(it.lines, it.labels) for it in side.match.programs] for side in (old, setup))
    if before != after:
        new = Setup(replace(old.match, programs=setup.match.programs), setup.sources)
        session.breakpoints.renumber(old, new)
        session.redescribe(new)


def _shape(setup: Setup) -> object:
    programs = [(len(it.instructions), it.start, it.pin, it.stops) for it in setup.match.programs]
    return setup.match.rules, programs, [source.file for source in setup.sources]


def replay_with(session: Session, setup: Setup) -> Session:
    """The same round, placement and step, with other code."""
    number, addresses = min(session.number, setup.match.rounds - 1), session.round.addresses
    fresh = Session(setup, session.breakpoints, session.interrupt, number)
    same_field = len(addresses) == len(setup.sources) and setup.core_size == session.setup.core_size
    # Some placements depend on the code: on its checksum or its length.
    if same_field and fresh.round.addresses != addresses:
        match = replace(setup.match, placement=Placement(addresses=addresses))
        fresh = Session(Setup(match, setup.sources), session.breakpoints, session.interrupt, number)
    fresh.go_to(session.round.step)
    return fresh


def patch(session: Session, setup: Setup) -> str:
    """Change every copy of each changed instruction, and say what was done."""
    changes = _changes(session, setup)
    if not changes:
        raise CwideError("there is nothing to patch: the core already has this code")
    origins = session.round.stamps["origin"]
    copies = [int((origins == change.origin).sum()) for change in changes]
    for change, count in zip(changes, copies, strict=True):
        if not count:
            line = setup.line_of(change.origin)
            raise CwideError(f"cannot patch {line}: no copy of it is left in the core")
    for change in changes:
        session.edit(change)
    return f"Patched {counted(len(changes), 'instruction')} in {counted(sum(copies), 'cell')}"


def _changes(session: Session, setup: Setup) -> list[PatchCopies]:
    before, after = session.setup, setup
    files = [[source.file for source in side.sources] for side in (before, after)]
    if files[0] != files[1] or before.match.rules != after.match.rules:
        raise CwideError("cannot patch: the warriors or the rules are not those of this battle")
    for name, old, new in zip(
        before.names, before.match.programs, after.match.programs, strict=True
    ):
        if len(old.instructions) != len(new.instructions):
            raise CwideError(
                f"cannot patch {name}: it went from {len(old.instructions)} to "
                f"{len(new.instructions)} instructions, so its copies would have to move"
            )
        if (old.start, old.pin) != (new.start, new.pin):
            raise CwideError(f"cannot patch {name}: its start or PIN takes effect only on loading")
    pairs = enumerate(zip(_running_code(session), _code(after), strict=True))
    return [PatchCopies(origin, old, new) for origin, (old, new) in pairs if old != new]


def _code(setup: Setup) -> list[Instruction]:
    return [it for program in setup.match.programs for it in program.instructions]


def _running_code(session: Session) -> list[Instruction]:
    code = _code(session.setup)
    for edit in session.history.edits:
        if edit.step <= session.round.step and isinstance(edit.change, PatchCopies):
            code[edit.change.origin] = edit.change.new
    return code
