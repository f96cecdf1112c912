"""From a command line to a battle under inspection."""

from collections.abc import Sequence
from pathlib import Path

from cwide.cli.exit_codes import Failure, Status
from cwide.cli.loading import load_match
from cwide.cli.options import RulesChoice
from cwide.cli.progress import announce_compiling
from cwide.debug.saved.reading import SavedBattleError, is_saved_battle, open_battle
from cwide.debug.session import Session
from cwide.debug.setup import Setup, SourceText
from cwide.errors import CwideError
from cwide.mars.match import Match, Placement


def session_of(match: Match, sources: Sequence[tuple[str, str]], number: int = 0) -> Session:
    announce_compiling(match.rules, recording=True)
    return Session(Setup(match, tuple(SourceText(*source) for source in sources)), number=number)


def open_session(
    files: Sequence[Path],
    rules: RulesChoice,
    placement: Placement,
    rounds: int | None,
    number: int = 0,
) -> Session:
    """`files` are warriors, or one saved battle."""
    if not any(map(is_saved_battle, files)):
        return session_of(*load_match(files, rules, placement, rounds), number)
    if len(files) > 1 or rules != RulesChoice() or placement != Placement() or rounds:
        raise CwideError("a saved battle has its own warriors, rules, rounds and placement")
    try:
        return open_battle(files[0])
    except SavedBattleError as error:
        raise Failure(str(error), Status.FILE) from error
