"""An autopsy's figures in sentences."""

from collections import Counter
from enum import Enum

from cwide.arena.autopsy.groups import RoundGroup, Section, line_of
from cwide.arena.autopsy.parts import ENEMY_DIED_UNHIT
from cwide.arena.autopsy.summary import Summary
from cwide.arena.strategies import best_and_worst
from cwide.arena.tally import Outcome, Tally
from cwide.wording import as_sentence

_NAMED_KILLERS = 3


class Topic(Enum):
    """A chapter of an autopsy, which has some sentences and some tables."""

    LOSSES = "Losses and ties"
    PARTS = "Parts"
    WINS = "Wins"
    OPPONENTS = "Opponents"


TABLES = {
    Topic.LOSSES: (
        *(Section.OWN_LINE, Section.ENEMY_LINE, Section.TIME, Section.POSITION),
        *(Section.END, Section.DAMAGED_LINE),
    ),
    Topic.PARTS: (Section.OWN_PART, Section.FRIENDLY),
    Topic.WINS: (Section.STRIKE, Section.KILL, Section.QUICKSCAN),
    Topic.OPPONENTS: (Section.STRATEGY, Section.OPPONENT),
}


def share(part: int, whole: int) -> str:
    """Write a share as a percentage, which is never rounded to none or all."""
    if 0 < 100 * part < whole:
        return "under 1%"
    return "over 99%" if 0 < 100 * (whole - part) < whole else f"{part / whole:.0%}"


def describe(summary: Summary) -> dict[Topic, list[str]]:
    scores = {group.label: group.tally.score for group in summary.sections[Section.STRATEGY]}
    topics = {
        Topic.LOSSES: _losses(summary),
        Topic.PARTS: [_part_hit_first(summary), _friendly_hits(summary)],
        Topic.WINS: [_kills(summary), _quickscan(summary)],
        Topic.OPPONENTS: [best_and_worst(scores)],
    }
    return {topic: list(map(as_sentence, filter(None, found))) for topic, found in topics.items()}


def _losses(summary: Summary) -> list[str]:
    tally = summary.total.tally
    if not (tally.losses or tally.ties):
        return ["It wins every round."]
    found = [_commonest(summary, Outcome.LOSS, "losses"), _commonest(summary, Outcome.TIE, "ties")]
    if tally.losses:
        own = summary.self_inflicted
        how_many = f"{share(own, tally.losses)} of" if own else "no"
        found.append(f"{how_many} losses are self-inflicted.")
    return found


def _commonest(summary: Summary, outcome: Outcome, noun: str) -> str:
    if not (total := len(summary.total.ending(outcome))):
        return ""
    group = max(
        summary.sections[Section.OWN_LINE], key=lambda line: len(line.ending(outcome)), default=None
    )
    rounds = group.ending(outcome) if group else []
    unhit = sum(not round.hit for round in summary.total.ending(outcome))
    if group is None or unhit > len(rounds):
        return _without_hit(summary, outcome, f"In {share(unhit, total)} of {noun}")
    hits = [(round.played.opponent, round.hit) for round in rounds if round.hit]
    throwers = Counter((enemy.name, line_of(enemy, hit.by_offset)) for enemy, hit in hits)
    [((enemy, line), times)] = throwers.most_common(1)
    how = "mostly " if 2 * times > len(hits) else "most often "
    by = f", {'' if times == len(hits) else how}by {line} of {enemy}" if line else ""
    step = sorted(hit.step for _, hit in hits)[len(hits) // 2]
    what = f"{group.label} ({group.code})" if group.code else group.label
    return (
        f"{share(len(rounds), total)} of {noun} begin with {what} being hit{by}, "
        f"typically by step {step:,}."
    )


def _without_hit(summary: Summary, outcome: Outcome, opening: str) -> str:
    def unhit(group: RoundGroup) -> int:
        return sum(not round.hit for round in group.ending(outcome))

    read = max(summary.sections[Section.DAMAGED_LINE], key=unhit, default=None)
    if read and 2 * unhit(read) >= unhit(summary.total):
        what = f"{read.label} ({read.code})"
        return f"{opening} the enemy hits none of its running code, but mostly its data: {what}."
    end = "but it fails to kill" if outcome is Outcome.TIE else "but it dies all the same"
    return f"{opening} the enemy hits none of its running code, {end}."


def most_lost_part(summary: Summary) -> RoundGroup | None:
    """Return the part that is hit first in the most lost rounds, if there are several parts."""
    if not summary.anatomy or len(summary.anatomy.parts) < 2:
        return None
    groups = (group for group in summary.sections[Section.OWN_PART] if group.tally.losses)
    return max(
        (group for group in groups if group.part),
        key=lambda group: group.tally.losses,
        default=None,
    )


def _part_hit_first(summary: Summary) -> str:
    if not (group := most_lost_part(summary)):
        return ""
    losses = share(group.tally.losses, summary.total.tally.losses)
    return f"{group.label} is hit first in {losses} of losses."


def _friendly_hits(summary: Summary) -> str:
    if not summary.anatomy or len(summary.anatomy.parts) < 2:
        return ""
    if not (groups := summary.sections[Section.FRIENDLY]):
        return "None of its parts hits another."
    group = max(groups, key=lambda group: len(group.rounds))
    rounds = share(len(group.rounds), len(summary.total.rounds))
    return f"{group.label} in {rounds} of rounds, which score {group.tally.score:.0f}."


def _kills(summary: Summary) -> str:
    wins, groups = summary.total.tally.wins, summary.sections[Section.KILL]
    if not wins:
        return "It wins no round."
    killers = [group for group in groups if group.label != ENEMY_DIED_UNHIT][:_NAMED_KILLERS]
    if not killers:
        return "In every win, the enemy dies without being hit."
    first, *others = killers
    clauses = [f"{first.label} makes the kill in {share(len(first.rounds), wins)} of wins"]
    clauses += (f"{group.label} in {share(len(group.rounds), wins)}" for group in others)
    if others:
        clauses[-1] = f"and {clauses[-1]}"
    return f"{', '.join(clauses)}."


def _quickscan(summary: Summary) -> str:
    if not (groups := summary.sections[Section.QUICKSCAN]):
        return ""
    fired, rest = Tally.total(group.tally for group in groups[:-1]), groups[-1].tally
    if not fired.rounds:
        return "The quickscan never fires."
    others = f", where the others score {rest.score:.0f}" if rest.rounds else ""
    rounds = share(fired.rounds, len(summary.total.rounds))
    return f"The quickscan fires in {rounds} of rounds. Those score {fired.score:.0f}{others}."
