"""The versions of a warrior that have been benchmarked. Each run is a file with its source."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from cwide.arena.fingerprint import digest
from cwide.arena.formats.history import BENCHMARKED_VERSION
from cwide.arena.scoring import Benchmark
from cwide.errors import CwideError
from cwide.files import home_folder
from cwide.redcode.header import read_credits
from cwide.redcode.source import Source
from cwide.stored import recast
from cwide.wording import counted, printable
from cwide.writing import remove_file

MOST_VERSIONS, MOST_RUNS_OF_A_VERSION = 200, 20
_LEAST_LIKENESS = 0.7
"""The share of lines that an edited warrior has in common with the one that it was."""


@dataclass(frozen=True)
class BenchmarkedVersion:
    file: str
    text: str
    time: datetime
    score: float
    margin: float | None
    conditions: str
    """The opponents, the rules and the rounds."""

    @property
    def when(self) -> str:
        return f"{self.time.astimezone():%Y-%m-%d %H:%M:%S}"

    @property
    def source(self) -> Source:
        return Source(self.file, self.text, f"the version of {self.when}")

    @property
    def file_name(self) -> str:
        return f"{self.time:%Y%m%d-%H%M%S-%f}.json"


class History:
    """A warrior's runs. A file with none takes those of the file it was renamed or copied from."""

    def __init__(self, warrior: Source, tab: str = "") -> None:
        self._warrior = warrior
        self._is_saved = Path(warrior.file).is_absolute()
        self._folder = _folder_of(warrior.file if self._is_saved else tab or warrior.text)
        self._tab = tab

    @cached_property
    def versions(self) -> list[BenchmarkedVersion]:
        """Return every run that is kept, the newest first."""
        return _read(self._folder) or self._inherited()

    def previous(self) -> BenchmarkedVersion | None:
        text = self._warrior.whole_text
        return next((version for version in self.versions if version.text != text), None)

    def remember(self, benchmark: Benchmark, against: str) -> None:
        score, opponents = benchmark.total.score, counted(len(benchmark.opponents), "opponent")
        new = BenchmarkedVersion(
            printable(self._warrior.file),
            self._warrior.whole_text,
            datetime.now(UTC),
            score.value,
            score.margin,
            printable(f"{opponents} in {against}, {benchmark.settings}"),
        )
        repeats = self.versions and replace(self.versions[0], time=new.time) == new
        runs: Counter[str] = Counter()
        for version in self.versions if repeats else [new, *self.versions]:
            if version.text in runs or len(runs) < MOST_VERSIONS:
                runs[version.text] += 1
            path = self._folder / version.file_name
            if not 0 < runs[version.text] <= MOST_RUNS_OF_A_VERSION:
                remove_file(path)
            elif not path.exists():
                BENCHMARKED_VERSION.write(path, version)

    def _inherited(self) -> list[BenchmarkedVersion]:
        if self._tab and (before_saving := _read(_folder_of(self._tab))):
            return before_saving
        pasts = [past for folder in self._folder.parent.glob("*") if (past := _read(folder))]
        pasts.sort(key=lambda past: past[0].time, reverse=True)
        text = self._warrior.whole_text
        for past in pasts:
            if any(version.text == text for version in past):
                return past
        return next((past for past in pasts if self._is_edited_from(past[0])), [])

    def _is_edited_from(self, version: BenchmarkedVersion) -> bool:
        """Whether the texts are alike, and they share a name or the old file is gone."""
        text, old_file = self._warrior.whole_text, Path(version.file)
        name = read_credits(text).name
        same_name = name and name == read_credits(version.text).name
        moved = old_file.is_absolute() and not os.path.exists(old_file)  # noqa: PTH110
        if not (self._is_saved and (same_name or moved)):
            return False
        lines = SequenceMatcher(None, version.text.splitlines(), text.splitlines())
        return lines.quick_ratio() >= _LEAST_LIKENESS


def _folder_of(identity: str) -> Path:
    return home_folder() / "history" / digest([os.fsencode(identity)]).hex()


def _read(folder: Path) -> list[BenchmarkedVersion]:
    """Read the runs in a folder. A file that cannot be read is skipped, and left as it is."""
    versions = []
    for path in sorted(folder.glob("*.json"), reverse=True):
        with suppress(CwideError):
            versions.append(recast(BENCHMARKED_VERSION.read(path), BenchmarkedVersion))
    return versions
