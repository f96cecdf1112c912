"""Whether a warrior meets the goal of a lesson."""

from pathlib import Path

import numpy as np

from cwide.arena.formats.hill import HILL_FILE
from cwide.arena.hill.folder import read_hill, sparring_folder
from cwide.arena.hill_orders import without_passwords
from cwide.arena.lessons import PLACEMENT, ROUNDS, Lesson
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, enter, match_for
from cwide.arena.tally import Outcome
from cwide.mars.match import MatchSettings
from cwide.mars.rules import PRESETS
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source


def check_goal(lesson: Lesson, source: Source, scheduler: Scheduler) -> tuple[bool, str]:
    """Whether it is passed, and why. The rounds are those of the lesson's battle."""
    settings = MatchSettings(PRESETS["94"], ROUNDS, PLACEMENT)
    warrior = enter(source, settings.target())
    if lesson.aim == "hill":
        return _check_hill(warrior, sparring_folder(settings.rules))
    other = Source(lesson.opponent, read_source(lesson.opponent_file).text)
    pair = warrior, enter(other, settings.target())
    match = match_for(pair, settings)
    [survivors] = scheduler.play_all([Job(match, range(ROUNDS))])
    played = PlayedMatch(pair, match, survivors)
    short = np.flatnonzero(played.outcomes < (Outcome.WIN if lesson.aim == "beat" else Outcome.TIE))
    tally = f"{played.tally}."
    if ROUNDS - len(short) >= lesson.least:
        return True, tally
    return False, f"{tally} Watch round {short[0] + 1} to see what goes wrong."


def _check_hill(warrior: Entrant, folder: Path) -> tuple[bool, str]:
    ranking = read_hill(folder).ranking if (folder / HILL_FILE).exists() else []
    for place, rank in enumerate(ranking, 1):
        if rank.member.text == without_passwords(warrior.whole_text):
            return True, f"{warrior.name} is number {place} of {len(ranking)}."
    return False, f"{warrior.name} is not on the hill. Choose Arena > Challenge With This Tab."
