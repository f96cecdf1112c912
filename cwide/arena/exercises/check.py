"""Decide whether a warrior meets an exercise's goal, and say what is missing if it does not."""

from difflib import SequenceMatcher
from functools import cache

import numpy as np

from cwide.anatomy.examine import examine
from cwide.arena.exercises.exercise import Exercise
from cwide.arena.exercises.goal import ROUNDS, SETTINGS, Goal
from cwide.arena.exercises.verdict import Verdict
from cwide.arena.exercises.wanted_parts import missing_from
from cwide.arena.hill.folder import read_hill, sparring_folder
from cwide.arena.hill_file import is_hill
from cwide.arena.lineup import default_opponents, sparring_set
from cwide.arena.played_match import PlayedMatch
from cwide.arena.roster import Entrant, enter, match_for
from cwide.arena.tally import Outcome
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.collection import read_collection
from cwide.redcode.header import without_passwords
from cwide.redcode.source import Source
from cwide.wording import counted


def check(exercise: Exercise, source: Source, scheduler: Scheduler) -> Verdict:
    goal, warrior = exercise.goal, enter(source, SETTINGS.target())
    missing = [*_too_many_changes(exercise, warrior), *_is_an_example(warrior)]
    if goal.parts or goal.lasts or goal.faultless:
        missing += missing_from(examine(warrior.program, SETTINGS.rules), goal)
    if goal.place:
        return _on_the_hill(goal, warrior, missing)
    pair = warrior, enter(exercise.opponent, SETTINGS.target())
    match = match_for(pair, SETTINGS)
    [survivors] = scheduler.play_all([Job(match, range(ROUNDS))])
    return _in_the_match(goal, PlayedMatch(pair, match, survivors), missing)


def _in_the_match(goal: Goal, played: PlayedMatch, missing: list[str]) -> Verdict:
    tally, outcomes = played.tally, played.outcomes
    if tally.wins + tally.ties < goal.survivals:
        missing = [f"You must survive {goal.survivals}.", *missing]
    if tally.wins < goal.wins:
        missing = [f"You must win {goal.wins}.", *missing]
    result = f"You won {counted(tally.wins, 'round')}, lost {tally.losses} and tied {tally.ties}."
    if not missing:
        return Verdict(result)
    worst = Outcome.LOSS if tally.losses >= tally.ties or not goal.wins else Outcome.TIE
    return Verdict(result, tuple(missing), int(np.argmax(outcomes == worst)))


def _on_the_hill(goal: Goal, warrior: Entrant, missing: list[str]) -> Verdict:
    folder, text = sparring_folder(SETTINGS.rules), without_passwords(warrior.whole_text)
    ranking = read_hill(folder).ranking if is_hill(folder) else []
    too_low = f"It must reach place {goal.place}. Arena > Autopsy shows the rounds that it loses."
    texts = [rank.member.text for rank in ranking]
    if text in texts:
        place = texts.index(text) + 1
        result = f"{warrior.name} is in place {place} of {len(texts)}."
        return Verdict(result, (too_low, *missing) if place > goal.place else tuple(missing))
    advice = (
        "Choose Arena > Challenge With This Tab, and wait for the result. "
        "If the warrior does not make the hill, improve it and challenge again."
    )
    return Verdict(f"This version of {warrior.name} is not on the hill.", (advice, *missing))


def _too_many_changes(exercise: Exercise, warrior: Entrant) -> list[str]:
    if not (most := exercise.goal.changed_lines):
        return []
    comparison = SequenceMatcher(None, _code_lines(exercise.starter), _code_lines(warrior))
    changed = sum(
        max(old_end - old, new_end - new)
        for change, old, old_end, new, new_end in comparison.get_opcodes()
        if change != "equal"
    )
    if changed <= most:
        return []
    return [f"You have changed {changed} lines of code, and may change only {most}."]


def _code_lines(source: Source) -> list[str]:
    """Return the lines without their comments, spaces and capitals."""
    lines = (line.partition(";")[0].lower() for line in source.whole_text.splitlines())
    return [code for line in lines if (code := "".join(line.split()))]


def _is_an_example(warrior: Entrant) -> list[str]:
    return [
        f"This is the code of {example.name}, which comes with cwide. Write your own."
        for example in _bundled_warriors()
        if example.program.instructions == warrior.program.instructions
    ]


@cache
def _bundled_warriors() -> tuple[Entrant, ...]:
    folders = sparring_set(SETTINGS.rules.name), default_opponents(SETTINGS.rules.name)
    sources = (source for folder in folders for source in read_collection(folder).sources)
    return tuple(enter(source, SETTINGS.target()) for source in sources)
