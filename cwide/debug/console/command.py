"""What a command is, and the argument parsing that commands share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cwide.debug.debugger import Debugger
from cwide.debug.names import CellRange, parse_address, parse_range
from cwide.debug.session import Session
from cwide.debug.stops import Stop
from cwide.errors import CwideError
from cwide.files import typed_path

_FILE = re.compile(r'"([^"\0]+)"\s*(.*)|([^\s"\0]+)(?:\s+(.*))?')


class UsageError(CwideError):
    """The console adds the command's usage to the message."""


@dataclass(frozen=True)
class Command:
    usage: str
    help: str
    run: Callable[[Debugger, str], Stop | str]

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def whole_number(text: str, least: int = 0) -> int:
    if not re.fullmatch(r"[0-9][0-9,]{0,17}", text) or int(text.replace(",", "")) < least:
        found = f", not '{text}'" if text else ""
        raise UsageError(f"a whole number from {least} is needed{found}")
    return int(text.replace(",", ""))


def first_word(text: str) -> tuple[str, str]:
    word, rest, *_ = (*text.split(None, 1), "", "")
    return word, rest.strip()


def file_argument(text: str) -> tuple[Path, str]:
    """A path, in double quotes if it has blanks, and what follows it."""
    found = _FILE.fullmatch(text)
    if not found:
        raise UsageError("a file name is needed")
    return typed_path(found[1] or found[3]), found[2] or found[4] or ""


def no_arguments(run: Callable[[Debugger], Stop | str]) -> Callable[[Debugger, str], Stop | str]:
    def checked(debugger: Debugger, text: str) -> Stop | str:
        if text:
            raise UsageError(f"'{text}' is not expected here")
        return run(debugger)

    return checked


def address_argument(debugger: Debugger, text: str) -> int:
    return parse_address(text, _names(debugger.session), debugger.session.match.core_size)


def range_argument(debugger: Debugger, text: str) -> CellRange:
    return parse_range(text, _names(debugger.session), debugger.session.match.core_size)


def warrior_argument(debugger: Debugger, text: str) -> int:
    """By number from 1, or by name."""
    names = [name.lower() for name in debugger.session.match.names]
    for known in ([str(index + 1) for index in range(len(names))], names):
        if text.lower() in known:
            return known.index(text.lower())
    raise CwideError(f"there is no warrior '{text}'; give a name or 1 to {len(names)}")


def _names(session: Session) -> dict[str, int]:
    turn = session.round.turn
    return ({"pc": turn.address} if turn else {}) | session.labels()
