"""Where in a text the warrior is, and what its comments say of it."""

import re
from dataclasses import dataclass

from cwide.wording import printable

_REDCODE = re.compile(r"^[^\S\n]*;redcode(?![A-Za-z0-9_])(?:-([A-Za-z0-9]*))?", re.I | re.M)
_MAIL = re.compile(r"(?:From .*\n)?(?:[A-Z][\w-]*:.*\n(?:[ \t].*\n)*){2,}\n")
_FIELD = re.compile(r"^[^\S\n]*;[^\S\n]*(name|author|strategy)\b[^\S\n]*([^\n\0]*)", re.I | re.M)
_OBJECT_FILE = re.compile(r"\s*-?[0-9]+[^\S\n]+-?[0-9]+(?!\S)")


@dataclass(frozen=True)
class Credits:
    name: str = ""
    author: str = ""
    strategy: str = ""


def is_object_file(text: str) -> bool:
    """COREWARS 3.0's files begin with two numbers, as no source does."""
    return bool(_OBJECT_FILE.match(text)) and not _REDCODE.search(text)


def read_header(text: str) -> str | None:
    """The `94nop` of `;redcode-94nop`; empty for a bare `;redcode`, and None for no such line."""
    if found := _REDCODE.search(text):
        return found[1] or ""
    return "cw30" if is_object_file(text) else None


def header_span(text: str) -> tuple[int, int]:
    """The line of `;redcode`, and its length up to the end of the hill's name, which may be 0."""
    found = _REDCODE.search(text)
    return text.count("\n", 0, extent(text)[0]) + 1, len(found[0]) if found else 0


def extent(text: str) -> tuple[int, int]:
    """The warrior's place in the text, without mail headers or a second warrior."""
    start, end = 0, len(text.partition("\x1a")[0])
    if first := _REDCODE.search(text, 0, end):
        start = first.start()
        if second := _REDCODE.search(text, first.end(), end):
            end = second.start()
    elif (mail := _MAIL.match(text, 0, 1 << 14)) and re.search("^Subject:", mail[0], re.M):
        start = mail.end()
    return start, end


def read_credits(text: str) -> Credits:
    fields = [
        (found[1].lower(), printable(found[2])) for found in _FIELD.finditer(text, *extent(text))
    ]
    strategy = " ".join(value.strip() for field, value in fields if field == "strategy")
    return Credits(**dict(fields) | {"strategy": strategy})
