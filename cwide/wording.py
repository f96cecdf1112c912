"""Numbers and messages, put as a person would say them."""

import re
from collections.abc import Sequence

# These are the control characters but the tab, line separators, controls of direction, and
# undecodable bytes.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\n-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def with_article(noun: str) -> str:
    return f"an {noun}" if noun.startswith(("imp", "8", "11-", "18-")) else f"a {noun}"


def listed(words: Sequence[str]) -> str:
    """Join words as in "a, b and c"."""
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def as_sentence(message: object) -> str:
    """Make a sentence of an error, which begins in lower case so as to follow `cwide:`."""
    text = str(message)
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """Return a player's text without what would drive a terminal, or turn the words after it round.

    Names, authors and the names of files pass through here as they come in.
    """
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def printable_lines(message: object) -> str:
    return "\n".join(map(printable, str(message).split("\n")))


def file_name(file: str) -> str:
    """Return the last part of a path. A saved battle can have either kind of slash."""
    return printable(file.replace("\\", "/").rpartition("/")[2])
