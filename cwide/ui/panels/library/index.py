"""What the library knows of the warriors in a folder."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cwide.progress import ProgressMeter
from cwide.redcode.header import read_credits, read_header
from cwide.redcode.reading import SUFFIXES, files_under, read_if_source


@dataclass(frozen=True)
class LibraryEntry:
    name: str
    author: str
    hill: str
    strategy: str
    path: Path

    @cached_property
    def key(self) -> str:
        """The same for a file that two folders share."""
        return str(self.path)

    @cached_property
    def words(self) -> str:
        return f"{self.name}\n{self.author}\n{self.hill}\n{self.path.name}".casefold()


def scan(folder: Path, meter: ProgressMeter) -> list[LibraryEntry]:
    """The warriors in a folder and below it, by name."""
    entries = [entry for file in files_under(folder, meter) if (entry := _read(file))]
    return sorted(entries, key=lambda entry: (entry.words, entry.key))


def matching(entries: Iterable[LibraryEntry], text: str) -> list[LibraryEntry]:
    """Those that have every word of `text`; first, those whose hill is one of the words."""
    found, words = list(entries), text.casefold().split()
    for word in words:
        found = [entry for entry in found if word in entry.words]
    return sorted(found, key=lambda entry: entry.hill.casefold() not in words)


def _read(path: Path) -> LibraryEntry | None:
    # Reading a pipe would wait for ever.
    if not (contents := os.path.isfile(path) and read_if_source(path)):  # noqa: PTH113
        return None
    text = contents.text
    hill = read_header(text)
    if hill is None and path.suffix.lower() not in SUFFIXES:
        return None
    credits = read_credits(text)
    name = credits.name.strip() or path.stem
    return LibraryEntry(name, credits.author.strip(), hill or "", credits.strategy, path)
