"""Play warriors on positions that a search never used, with either warrior moving first."""

from collections.abc import Sequence

import numpy as np

from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, match_for
from cwide.arena.search.course import Course
from cwide.mars.match import MatchSettings
from cwide.mars.placement import placements
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler


def check_on_unseen(
    course: Course, warriors: Sequence[Entrant], rounds: int, scheduler: Scheduler
) -> list[list[PlayedMatch]]:
    """Return each warrior's matches against the opponents in training, of up to so many rounds.

    The course must leave at least one position unplayed.
    """
    searched = course.stages[-1].rounds.stop
    pairs = [(warrior, opponent) for warrior in warriors for opponent in course.training]
    shuffles = course.placements[: len(course.training)] * len(warriors)
    matches = [
        match_for(pair, MatchSettings(course.rules, None, shuffle))
        for pair, shuffle in zip(pairs, shuffles, strict=True)
    ]
    rounds = min(rounds, 2 * (min(match.positions for match in matches) - searched))
    unseen = []
    for match in matches:
        # Each position comes twice, so no more than `searched` later rounds are passed over.
        addresses = placements(match, 0, min(2 * searched + rounds, match.rounds))[:, 1]
        unseen.append(np.flatnonzero(~np.isin(addresses, addresses[:searched]))[:rounds])
    jobs = [
        Job(match, range(int(numbers[0]), int(numbers[-1]) + 1))
        for match, numbers in zip(matches, unseen, strict=True)
    ]
    scheduler.meter.begin("Checking on unseen placements", sum(len(job.rounds) for job in jobs))
    results = zip(pairs, matches, unseen, scheduler.play_all(jobs), strict=True)
    played = [
        PlayedMatch(pair, match, survivors[numbers - numbers[0]], chosen=numbers)
        for pair, match, numbers, survivors in results
    ]
    size = len(course.training)
    return [played[first : first + size] for first in range(0, len(played), size)]
