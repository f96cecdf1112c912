"""The tutorial's lessons: the battle of each, and the goal that cwide checks."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from cwide.arena.hill.folder import FILE_NAME, read_hill, sparring_folder
from cwide.arena.played_match import Outcome, PlayedMatch
from cwide.arena.roster import Entrant, enter, match_for
from cwide.files import bundled
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import PRESETS
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler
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

    def check(self, source: Source, scheduler: Scheduler) -> tuple[bool, str]:
        """Whether it is passed, and why. The rounds are those of the lesson's battle."""
        settings = MatchSettings(PRESETS["94"], ROUNDS, PLACEMENT)
        warrior = enter(source, settings.target())
        if self.aim == "hill":
            return _check_hill(warrior, sparring_folder(settings.rules))
        other = Source(self.opponent, read_source(self.opponent_file).text)
        pair = warrior, enter(other, settings.target())
        match = match_for(pair, settings)
        [survivors] = scheduler.play_all([Job(match, range(ROUNDS))])
        played = PlayedMatch(pair, match, survivors)
        short = np.flatnonzero(
            played.outcomes < (Outcome.WIN if self.aim == "beat" else Outcome.TIE)
        )
        tally = "{} won, {} lost and {} tied.".format(*played.counts)
        if ROUNDS - len(short) >= self.least:
            return True, tally
        return False, f"{tally} Watch round {short[0] + 1} to see what goes wrong."


def _check_hill(warrior: Entrant, folder: Path) -> tuple[bool, str]:
    ranking = read_hill(folder).ranking if (folder / FILE_NAME).exists() else []
    for place, rank in enumerate(ranking, 1):
        if rank.member.text == warrior.text:
            return True, f"{warrior.name} is number {place} of {len(ranking)}."
    return False, f"{warrior.name} is not on the hill. Choose Arena > Challenge With This Tab."


LESSONS = (
    Lesson("imp", "The imp", "duck.red", "survive"),
    Lesson("modes", "Pointers", "duck.red", "beat"),
    Lesson("bombing", "Bombing", "dwarf.red", "beat", 60),
    Lesson("splitting", "Splitting", "94nop/stone/stone.red", "beat", 55),
    Lesson("scanning", "Scanning", "94nop/paper/paper.red", "beat", 60),
    Lesson("hill", "A first hill", "94nop/oneshot/oneshot.red", "hill"),
)
