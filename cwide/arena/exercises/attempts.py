"""What the player has written for each exercise. No text that is kept here is ever dropped."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from cwide.arena.exercises.exercise import Exercise
from cwide.arena.formats.attempt import ATTEMPT
from cwide.stored import recast


@dataclass(frozen=True)
class KeptVersion:
    """A text that passed the check, or that the player has put aside."""

    text: str
    time: datetime
    passed: bool


@dataclass(frozen=True)
class Attempt:
    text: str | None = None
    """The warrior as the player last left it, or None before the first change."""
    file: str | None = None
    """Where the player has saved it, if anywhere."""
    versions: tuple[KeptVersion, ...] = ()

    def keeping(self, text: str, passed: bool) -> "Attempt":
        """Add a version, unless that would tell nothing new."""
        if any(old.text == text and (old.passed or not passed) for old in self.versions):
            return self
        others = (old for old in self.versions if old.text != text)
        return replace(self, versions=(*others, KeptVersion(text, datetime.now(UTC), passed)))


class AttemptStore:
    """The player's attempts, a file for each exercise. An unreadable one is never overwritten."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, exercise: Exercise) -> Attempt:
        path = self._path(exercise)
        return recast(ATTEMPT.read(path), Attempt) if path.exists() else Attempt()

    def keep_text(self, exercise: Exercise, text: str, file: str | None) -> None:
        old = self.read(exercise)
        self._write(exercise, old, replace(old, text=text, file=file))

    def keep_version(self, exercise: Exercise, text: str, passed: bool = False) -> None:
        old = self.read(exercise)
        self._write(exercise, old, old.keeping(text, passed))

    def _write(self, exercise: Exercise, old: Attempt, new: Attempt) -> None:
        if new != old:
            ATTEMPT.write(self._path(exercise), new)

    def _path(self, exercise: Exercise) -> Path:
        return self._folder / f"{exercise.name}.json"
