"""pMARS's command line, with its parameter files and its warriors on standard input."""

import os
import re
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from cwide.cli.shared.loading import read_text
from cwide.errors import CwideError, FileError
from cwide.mars.rules import MAX_WARRIORS

_SWITCHES = "bk8ofPeA"
_NUMBERS = "rscpldSFRWQ"
_DISPLAY_OPTIONS = ("-display", "-geometry", "-fn")
"""The options of pMARS for X. Each takes a value, as `-v` does."""
_MOST_PARAMETER_FILES = 32
_WORD = re.compile(r'"([^"]*)"|([^\s;]+)|;.*')
_HEADER = re.compile(r"\s*;redcode", re.IGNORECASE)
_END = re.compile(r"\s*(?:\w+:?\s+)?end\b", re.IGNORECASE)


class StandardInput:
    """Standard input, from which parameters, warriors and commands are taken in turn."""

    def __init__(self, available: bool = True) -> None:
        self._available = available
        self._lines: deque[str] | None = None

    def require(self) -> None:
        if not self._available:
            raise CwideError("under --batch, standard input holds only command lines")

    @property
    def unread(self) -> list[str] | None:
        """Return the lines that are left, or None if nothing has been taken yet."""
        return None if self._lines is None else list(self._lines)

    @property
    def lines(self) -> deque[str]:
        self.require()
        if self._lines is None:
            self._lines = deque(read_text(Path("-")).split("\n"))
        return self._lines

    def file(self, name: str) -> str:
        """Read a file. Under `--batch` it must be plain, as /dev/stdin would eat the requests."""
        if not self._available and os.path.exists(name) and not os.path.isfile(name):  # noqa: PTH110, PTH113
            raise FileError(f"cannot read {name}: it is not a plain file")
        if str(path := Path(name)) == "-":
            path = path.absolute()
        return read_text(path)

    def warrior(self, last: bool) -> str:
        """Take the text up to the next `;redcode`. `last` leaves what follows END unread."""
        lines, taken, begun = self.lines, list[str](), False
        headed = any(map(_HEADER.match, lines))
        while lines and not (begun and _HEADER.match(lines[0])):
            taken.append(lines.popleft())
            begun = begun or bool(_HEADER.match(taken[-1]))
            if _END.match(taken[-1]) and (not headed or (begun and last)):
                break
        return "\n".join(taken)


@dataclass
class PmarsFlags:
    switches: set[str] = field(default_factory=set)
    numbers: dict[str, int] = field(default_factory=dict)
    formula: str | None = None
    seed_word: str | None = None
    """The argument of `-F`, if that is not a number."""
    files: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """The options that only change what pMARS shows."""
    input: StandardInput = field(default_factory=StandardInput)


def parse_flags(arguments: list[str], input: StandardInput | None = None) -> PmarsFlags:
    flags, words, included = PmarsFlags(input=input or StandardInput()), deque(arguments), 0
    while words:
        word = words.popleft()
        if word == "$":
            break
        if dashes := re.fullmatch(r"([0-9]{0,9})-", word):
            flags.files += ["-"] * min(int(dashes[1] or 1), MAX_WARRIORS + 1)
        elif word in _DISPLAY_OPTIONS:
            if not words:
                raise CwideError(f"{word} needs a value")
            words.popleft()
            flags.ignored.append(word)
        elif word.startswith("--"):
            raise CwideError(f"the option {word} is not supported")
        elif not word.startswith("-"):
            flags.files.append(word)
        elif name := _take_group(flags, word[1:], words):
            if (included := included + 1) > _MOST_PARAMETER_FILES:
                raise CwideError(f"more than {_MOST_PARAMETER_FILES} parameter files, at {name}")
            lines = flags.input.lines if name == "-" else deque(flags.input.file(name).split("\n"))
            words.extendleft(reversed(_parameters(lines)))
    return flags


def _take_group(flags: PmarsFlags, letters: str, words: deque[str]) -> str | None:
    """Read a group of flags, and return the parameter file if the group names one."""
    for index, letter in enumerate(letters):
        if letter in _SWITCHES:
            flags.switches ^= {letter}
            continue
        if letter == "V":
            flags.ignored.append("-V")
            continue
        if letter not in _NUMBERS + "=@v":
            raise CwideError(f"the option -{letter} is not supported")
        if not (value := letters[index + 1 :] or (words.popleft() if words else "")):
            raise CwideError(f"-{letter} needs a value")
        if letter == "@":
            return value
        if letter == "v":
            flags.ignored.append("-v")
        elif letter == "=":
            flags.formula = value
        elif re.fullmatch(r"\+?[0-9]{1,18}", value):
            flags.numbers[letter] = int(value)
            flags.seed_word = None if letter == "F" else flags.seed_word
        elif letter == "F" and not re.match(r"[-+]?[0-9]", value):
            flags.seed_word = value
            flags.numbers.pop("F", None)
        else:
            raise CwideError(f"-{letter} needs a whole number, not '{value}'")
        break
    return None


def _parameters(lines: deque[str]) -> list[str]:
    words: list[str] = []
    while lines:
        for quoted, bare in _WORD.findall(lines.popleft()):
            if bare == "$":
                return words
            words += filter(None, [quoted or bare])
    return words
