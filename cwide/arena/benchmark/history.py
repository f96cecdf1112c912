"""The versions of a warrior that have been benchmarked, each in a file with its source."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from cwide.arena.benchmark.scoring import Benchmark
from cwide.arena.fingerprint import digest
from cwide.arena.roster import Entrant, enter
from cwide.errors import CwideError
from cwide.files import home_folder
from cwide.redcode.source import Source
from cwide.redcode.target import Target
from cwide.stored import StoredFormat
from cwide.wording import counted, printable

MOST_KEPT = 200
"""For each warrior."""
_STARTED = datetime.now(UTC)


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


STORED_VERSION = StoredFormat("benchmarked version", 1, BenchmarkedVersion)


def _folder(file: str) -> Path:
    return home_folder() / "history" / digest([os.fsencode(file)]).hex()


def versions_of(file: str) -> list[BenchmarkedVersion]:
    """The newest first. One that cannot be read is passed over, and left as it is."""
    versions = []
    for path in sorted(_folder(file).glob("*.json"), reverse=True):
        with suppress(CwideError):
            versions.append(STORED_VERSION.read(path))
    return versions


def version_before(warrior: Entrant, target: Target) -> Entrant | None:
    """The latest with another text, if it fits these rules. Untitled tabs share no past."""
    others = (it for it in versions_of(warrior.file) if it.text != warrior.text)
    version = next(others, None)
    if version and (Path(warrior.file).is_absolute() or version.time > _STARTED):
        with suppress(CwideError):
            return enter(version.source, target)
    return None


def remember(benchmark: Benchmark, against: str) -> None:
    warrior, score = benchmark.warrior, benchmark.total.score
    conditions = (
        f"{counted(len(benchmark.opponents), 'opponent')} in {against}, {benchmark.settings}"
    )
    version = BenchmarkedVersion(
        printable(warrior.file),
        warrior.text,
        datetime.now(UTC),
        score.value,
        score.margin,
        printable(conditions),
    )
    folder = _folder(warrior.file)
    if all(replace(old, time=version.time) != version for old in versions_of(warrior.file)[:1]):
        STORED_VERSION.write(folder / f"{version.time:%Y%m%d-%H%M%S-%f}.json", version)
    for path in sorted(folder.glob("*.json"))[:-MOST_KEPT]:
        path.unlink(missing_ok=True)
