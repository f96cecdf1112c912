"""What a command is, and the argument parsing that commands share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from cwide.debug.names import (
    copies_of,
    origin_of_label,
)
from cwide.debug.session import Session
from cwide.debug.stops import Stop
from cwide.errors import CwideError
from cwide.files import typed_path

Subject = TypeVar("Subject", contravariant=True)
_FILE = re.compile(r'"([^"\0]+)"\s*(.*)|([^\s"\0]+)(?:\s+(.*))?')


class UsageError(CwideError):
    """A command's arguments are wrong. The console adds its usage to the message."""


@dataclass(frozen=True)
class Command(Generic[Subject]):
    """A console command. Most act on the debugger; those that need no battle get the console."""

    usage: str
    help: str
    run: Callable[[Subject, str], Stop | str]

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
    """Return the leading path, which is in double quotes if it has blanks, and the rest."""
    found = _FILE.fullmatch(text)
    if not found:
        raise UsageError("a file name is needed")
    return typed_path(found[1] or found[3]), found[2] or found[4] or ""


def whole_file_argument(text: str) -> Path:
    """Read all of the text as a path, which then needs no quotes."""
    path, rest = file_argument(text if text.startswith('"') else f'"{text}"')
    if rest:
        raise UsageError(f"'{rest}' is not expected here")
    return path


def no_arguments(run: Callable[[Subject], Stop | str]) -> Callable[[Subject, str], Stop | str]:
    def checked(subject: Subject, text: str) -> Stop | str:
        if text:
            raise UsageError(f"'{text}' is not expected here")
        return run(subject)

    return checked


def after_keyword(keyword: str, text: str) -> str:
    """Return what follows the keyword, or nothing if it is absent or is used as a label."""
    word, rest = first_word(text)
    return rest if word.lower() == keyword and rest[:1].isalnum() else ""


def copies_note(session: Session, text: str, command: str = "") -> str:
    """Return a line to add to the answer if `text` is a label whose instruction was copied."""
    label, match = text.strip(), session.match
    if not (copies := copies_of(label, session.labels())):
        return ""
    line = match.line_of(origin_of_label(match, label) or 0)
    places = ", ".join(f"{name} is {address}" for name, address in copies.items())
    advice = f" `{command} {line}` follows every copy." if command else ""
    return f"\n{label} is where the line was loaded. It has been copied: {places}.{advice}"
