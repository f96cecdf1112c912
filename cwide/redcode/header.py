"""Where in a text the warrior is, and what its comments say of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from cwide.wording import printable

_REDCODE = re.compile(r"^[^\S\n]*;redcode(?![A-Za-z0-9_])(?:-([A-Za-z0-9]*))?", re.I | re.M)
_MAIL = re.compile(r"(?:From .*\n)?(?:[A-Z][\w-]*:.*\n(?:[ \t].*\n)*){2,}\n")
_FIELD = re.compile(
    r"^[^\S\n]*;[^\S\n]*(name|author|strategy)\b[^\S\n]*([^\n\0\x1a]*)", re.I | re.M
)
_OBJECT_FILE = re.compile(r"\s*-?[0-9]+[^\S\n]+-?[0-9]+(?!\S)")
_DOS_END = re.compile(r"^[^;\n\x1a]*+\x1a", re.M)
"""Ctrl-Z ends a DOS file, but in a comment it is only a character."""
_TITLE = r'Program "(?P<name>.{0,300})" \(length [0-9]+\) by "(?P<author>.{0,300})"'
_LISTING = re.compile(rf"(?:\s*+;.*+)*+\s*+{_TITLE}")
_NEXT_LISTING = re.compile(rf"^[^\S\n]*+{_TITLE}", re.M)
_RESULT = re.compile(r"^(?:[^;\n]{1,600} scores [0-9]+|[0-9]+(?: [0-9]+)+) *$", re.M)
_SECRET = re.compile(r";[ \t]*(?:password|newpasswd)\b.*", re.I)
_OF_THE_WARRIOR = re.compile(r"\s*;(?:redcode\b|\s*(?:name|author)\b|kill\b|password\b)", re.I)


@dataclass(frozen=True)
class Credits:
    name: str = ""
    author: str = ""
    strategy: str = ""


def without_passwords(text: str) -> str:
    """Blank out the passwords. Their lines stay, so that the others keep their numbers."""
    return _SECRET.sub("", text)


def is_object_file(text: str) -> bool:
    """COREWARS 3.0's files begin with two numbers, as no source does."""
    return bool(_OBJECT_FILE.match(text)) and not _REDCODE.search(text)


def read_header(text: str) -> str | None:
    """Return the `94nop` of `;redcode-94nop`, an empty string for a bare `;redcode`, or None."""
    if found := _REDCODE.search(text):
        return found[1] or ""
    return "cw30" if is_object_file(text) else None


def header_span(text: str) -> tuple[int, int]:
    """Return the line of `;redcode`, and its length up to the end of the hill's name, or 0."""
    found = _REDCODE.search(text)
    return text.count("\n", 0, extent(text)[0]) + 1, len(found[0]) if found else 0


def extent(text: str) -> tuple[int, int]:
    """Return the warrior's place in the text, without mail headers or a second warrior."""
    start, end = 0, _end_of_file(text)
    if first := _REDCODE.search(text, 0, end):
        start = first.start()
        if second := _REDCODE.search(text, first.end(), end):
            end = second.start()
    elif (mail := _MAIL.match(text, 0, 1 << 14)) and re.search("^Subject:", mail[0], re.M):
        start = mail.end()
    if title := _LISTING.match(text, start, end):
        for pattern in (_NEXT_LISTING, _RESULT):
            if after := pattern.search(text, title.end(), end):
                end = after.start()
    return start, end


def _end_of_file(text: str) -> int:
    found = _DOS_END.search(text) if "\x1a" in text else None
    return found.end() - 1 if found else len(text)


def listing_title(text: str) -> re.Match[str] | None:
    """Return the line with which pMARS begins a listing, if the warrior begins with one."""
    return _LISTING.match(text, *extent(text))


def later_warriors(text: str) -> Iterator[tuple[int, str]]:
    """Yield the first line and the name, if any, of each warrior that follows the first."""
    opening = _NEXT_LISTING if listing_title(text) else _REDCODE
    starts = [
        found.start() for found in opening.finditer(text, extent(text)[1], _end_of_file(text))
    ]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        yield text.count("\n", 0, start) + 1, read_credits(text[start:end]).name


def included_lines(text: str) -> list[tuple[int, str]]:
    """Return the numbered lines that count when another file includes this text.

    Its header, its credits and its orders to a hill do not, since they would pass for those of the
    including warrior. Nor do the headers and the signature of a mail.
    """
    start = extent(text)[0] if _MAIL.match(text, 0, 1 << 14) else 0
    lines = text[start : _end_of_file(text)].rstrip().split("\n")
    numbered = enumerate(lines, text.count("\n", 0, start) + 1)
    above_signature = takewhile(lambda row: row[1].rstrip() != "--", numbered)
    return [(number, line) for number, line in above_signature if not _OF_THE_WARRIOR.match(line)]


def read_credits(text: str, as_pmars: bool = False) -> Credits:
    """Read the name and the credits. pMARS keeps the blanks at the end of a name, and scripts may
    compare its output.
    """
    fields = [
        (found[1].lower(), printable(found[2])) for found in _FIELD.finditer(text, *extent(text))
    ]
    if title := listing_title(text):
        fields += [(field, printable(value)) for field, value in title.groupdict().items()]
    if not as_pmars:
        fields = [(field, value.rstrip()) for field, value in fields]
    strategy = " ".join(value.strip() for field, value in fields if field == "strategy")
    return Credits(**dict(fields) | {"strategy": strategy})
