"""The tutorial's lessons: the battle of each, and the goal that cwide checks."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cwide.files import bundled
from cwide.mars.match import Placement
from cwide.redcode.header import read_credits
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source

ROUNDS, PLACEMENT = 100, Placement(seed=1)


@dataclass(frozen=True)
class Lesson:
    name: str
    """Of its page in docs/lessons, and of the warrior to begin with in resources/lessons."""
    title: str
    opponent: str
    """One of the bundled warriors."""
    aim: Literal["survive", "beat", "hill"]
    least: int = ROUNDS

    @property
    def page(self) -> Path:
        return bundled("docs") / "lessons" / f"{self.name}.md"

    @property
    def starter(self) -> Source:
        path = bundled("resources") / "lessons" / f"{self.name}.red"
        return Source(f"lesson-{path.name}", read_source(path).text)

    @property
    def opponent_file(self) -> Path:
        return bundled("warriors") / self.opponent

    @property
    def goal(self) -> str:
        if self.aim == "hill":
            return "Get a warrior onto the sparring hill."
        name = read_credits(read_source(self.opponent_file).text).name
        aim = "Beat" if self.aim == "beat" else "Survive against"
        return f"{aim} {name} in {self.least} of {ROUNDS} rounds."


LESSONS = (
    Lesson("imp", "The imp", "duck.red", "survive"),
    Lesson("modes", "Pointers", "duck.red", "beat"),
    Lesson("bombing", "Bombing", "dwarf.red", "beat", 60),
    Lesson("splitting", "Splitting", "94nop/stone/stone.red", "beat", 55),
    Lesson("scanning", "Scanning", "94nop/paper/paper.red", "beat", 60),
    Lesson("hill", "A first hill", "94nop/oneshot/oneshot.red", "hill"),
)
