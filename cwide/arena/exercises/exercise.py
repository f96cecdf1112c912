"""A lesson or a challenge, as it is read from its file in `resources`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from cwide.arena.exercises.goal import Goal
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.redcode.header import read_credits
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source

SERIES = ("lesson", "challenge")
"""Each series has its files in the folder of `resources` that has its name in the plural."""


class ExerciseFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    order: int
    title: str
    text: str
    starter: str
    opponent: str
    """The opponent's Redcode, or the path of a bundled warrior."""
    goal: Goal
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exercise:
    path: Path
    series: str
    number: int
    content: ExerciseFile

    @property
    def name(self) -> str:
        """The name under which the player's progress is stored. It must never change."""
        return self.path.stem

    @property
    def heading(self) -> str:
        return f"{self.series.title()} {self.number}: {self.content.title}"

    @property
    def goal(self) -> Goal:
        return self.content.goal

    @property
    def goal_text(self) -> str:
        return self.goal.describe(self.opponent_name)

    @property
    def starter(self) -> Source:
        return Source(f"{self.series}-{self.name}.red", self.content.starter)

    @property
    def opponent(self) -> Source:
        given = self.content.opponent
        if "\n" in given:
            return Source(f"{read_credits(given).name.lower().replace(' ', '-')}.red", given)
        path = (bundled("warriors") / given).resolve()
        return Source(str(path), read_source(path).text)

    @property
    def opponent_name(self) -> str:
        return read_credits(self.opponent.text).name

    def markdown(self, open_hints: int = 0) -> str:
        """Return the exercise's page, which ends with the hints that have been opened."""
        sections = [f"# {self.heading}", self.content.text.strip()]
        for number, hint in enumerate(self.content.hints[:open_hints], 1):
            sections += [f"## Hint {number}", hint.strip()]
        return "\n\n".join(sections) + "\n"


def read_series(series: str, folder: Path) -> list[Exercise]:
    files = {}
    for path in sorted(folder.glob("*.toml")):
        try:
            files[path] = msgspec.toml.decode(path.read_bytes(), type=ExerciseFile)
        except msgspec.DecodeError as error:
            raise CwideError(f"{path} is no {series}: {error}") from error
    paths = sorted(files, key=lambda path: files[path].order)
    return [Exercise(path, series, number, files[path]) for number, path in enumerate(paths, 1)]


@cache
def all_exercises() -> tuple[Exercise, ...]:
    """Return the lessons and then the challenges, in the order in which they are to be taken."""
    folders = {series: bundled("resources") / f"{series}s" for series in SERIES}
    return tuple(each for series in SERIES for each in read_series(series, folders[series]))


def exercise_at(path: Path) -> Exercise | None:
    return next((exercise for exercise in all_exercises() if exercise.path == path), None)
