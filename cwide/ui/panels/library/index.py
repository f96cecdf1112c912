"""What the library knows of the warriors in a folder or an archive, and how it orders them."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from cwide.errors import CwideError
from cwide.mars.descriptions import DESCRIPTIONS
from cwide.mars.hill_choice import choose_hill, hills_allowed
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.redcode.archive import is_archive
from cwide.redcode.collection import read_collection
from cwide.redcode.header import read_credits, read_header
from cwide.redcode.reading import SUFFIXES, files_under, read_if_source
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect

_PSPACE_WORD = re.compile(r"^[^;\n]*\b(?:ldp|stp|pin)\b", re.IGNORECASE | re.MULTILINE)


class Fit(IntEnum):
    """How well a warrior suits some rules, going by its header and its asserts."""

    WRITTEN_FOR_THEM = 0
    SAME_GAME = 1
    """The warrior's hill has the same core and processes, and it uses nothing that is banned."""
    SAME_LANGUAGE = 2
    OTHER_LANGUAGE = 3


@dataclass(frozen=True, eq=False)
class LibraryEntry:
    source: Source
    name: str
    author: str
    strategy: str
    """The text of the warrior's `;strategy` lines."""
    rules: Rules
    hills_allowed: list[str]
    """The rules under which its asserts hold. It is empty if there is no assert."""
    uses_pspace: bool
    path: Path | None
    """This is None for a warrior in an archive or in a tab."""

    @staticmethod
    def of(source: Source, path: Path | None = None) -> "LibraryEntry":
        credits, text = read_credits(source.text), source.whole_text
        return LibraryEntry(
            source,
            name=credits.name.strip() or Path(source.file_name).stem,
            author=credits.author.strip(),
            strategy=" ".join(credits.strategy.split()),
            rules=choose_hill(text).rules,
            hills_allowed=hills_allowed(text),
            uses_pspace=bool(_PSPACE_WORD.search(text)),
            path=path,
        )

    @cached_property
    def hill_words(self) -> list[str]:
        return re.findall(r"\w+", f"{self.rules.name} {self._hill_title}".casefold())

    @cached_property
    def naming_words(self) -> str:
        return f"{self.name}\n{self.author}\n{self.source.file_name}".casefold()

    @cached_property
    def all_words(self) -> str:
        words = self.naming_words, self.rules.name, self._hill_title, self.strategy
        return "\n".join(words).casefold()

    def fit(self, rules: Rules) -> Fit:
        own = self.rules
        if own.name == rules.name:
            return Fit.WRITTEN_FOR_THEM
        is_older_subset = (own.dialect, rules.dialect) == (Dialect.ICWS88, Dialect.ICWS94)
        if own.dialect is not rules.dialect and not is_older_subset:
            return Fit.OTHER_LANGUAGE
        if (
            (own.core_size, own.processes) == (rules.core_size, rules.processes)
            and own.length <= rules.length
            and (not self.hills_allowed or rules.name in self.hills_allowed)
            and (rules.allows_pspace or not self.uses_pspace)
        ):
            return Fit.SAME_GAME
        return Fit.SAME_LANGUAGE

    def suits(self, rules: Rules) -> bool:
        return self.fit(rules) <= Fit.SAME_GAME

    @property
    def _hill_title(self) -> str:
        return DESCRIPTIONS[self.rules.name].title


def scan(place: Path, meter: ProgressMeter) -> list[LibraryEntry]:
    """Return by name the warriors in an archive, or in a folder and below it."""
    if is_archive(place):
        entries = [LibraryEntry.of(source) for source in read_collection(place, meter).sources]
    elif os.path.isdir(place):  # noqa: PTH112
        entries = [entry for file in files_under(place, meter) if (entry := _read(file))]
    else:
        raise CwideError(f"{place}: no such folder")
    return sorted(entries, key=lambda entry: (entry.naming_words, entry.source.file))


def matching(entries: Iterable[LibraryEntry], text: str, rules: Rules) -> list[LibraryEntry]:
    """Return the entries that have every word of `text`, the likeliest first.

    Those of a hill that the text names lead, then those that it names, then those that fit.
    """
    found, words = list(entries), text.casefold().split()
    for word in words:
        found = [entry for entry in found if word in entry.all_words]

    def rank(entry: LibraryEntry) -> tuple[bool, bool, Fit, bool]:
        names_hill = any(word in entry.hill_words for word in words)
        names_warrior = all(word in entry.naming_words for word in words)
        begins_name = entry.naming_words.startswith(" ".join(words))
        return not names_hill, not names_warrior, entry.fit(rules), not begins_name

    return sorted(found, key=rank)


def _read(path: Path) -> LibraryEntry | None:
    # Reading a pipe would wait for ever.
    if not (contents := os.path.isfile(path) and read_if_source(path)):  # noqa: PTH113
        return None
    if read_header(contents.text) is None and not path.name.lower().endswith(SUFFIXES):
        return None
    return LibraryEntry.of(Source(str(path), contents.text).with_includes_read(), path)
