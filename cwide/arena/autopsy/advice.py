"""What to try next. Each piece of advice quotes the figure of the autopsy that it rests on."""

import math
from collections.abc import Iterator
from statistics import fmean, pvariance

from cwide.anatomy.model import Kind
from cwide.arena.autopsy.groups import RoundGroup, Rounds, Section, grouped
from cwide.arena.autopsy.losses import BEFORE_THE_BOOT
from cwide.arena.autopsy.sentences import most_lost_part, share
from cwide.arena.autopsy.summary import Summary
from cwide.arena.estimate import Estimate
from cwide.arena.played_match import POINTS
from cwide.arena.strategies import OTHERS, group_name
from cwide.arena.tally import Outcome
from cwide.wording import as_sentence, counted

LEAST_ROUNDS = 20
"""No advice rests on a share of fewer rounds than this."""
_SOME, _MANY = 0.1, 0.25
"""The shares of the losses from which an avoidable cause, or any cause, is worth mending."""
_MANY_TIES = 0.4
_WEAKER_BY = 15
"""A strategy is a weakness if the score against it is this far below that against the rest."""
_IDLE_SHARE, _BUSY_SHARE = 0.03, 0.15
_WORTHWHILE_GAIN = 30
_Z = 1.96
_SPREAD = Kind.PAPER, Kind.IMP
"""These kinds fill much of the core and have copies to spare, so a hit on them is no fault."""
_ATTACKERS = Kind.STONE, Kind.CLEAR, Kind.VAMPIRE
"""A scanner is left out, since it may find the enemy for another part to hit."""
_REMEDIES = {
    Kind.QUICKSCAN: "A quickscan finds long code that stays where it was loaded, so be shorter "
    "or boot sooner.",
    Kind.PAPER: "A paper outgrows DAT bombs, so stun it with SPL bombs first, as a scanner does.",
    Kind.STONE: "A stone beats what is large and slow, so be smaller, or keep copies as a paper "
    "does.",
    Kind.SCANNER: "A scanner finds whatever is not empty, so keep the working code small, and "
    "leave a decoy, or bombs that are not zero, for it to waste time on.",
    Kind.CLEAR: "A clear reaches every cell in the end, so kill it sooner, or outlast it with an "
    "imp.",
    Kind.IMP: "An imp outlives bombs, so end with a clear that has a gate.",
    Kind.VAMPIRE: "A vampire throws jumps that lure your processes into its trap, so be "
    "smaller, or find it first with a scanner.",
    Kind.SWITCHER: "A p-switcher settles on whatever beats you, so mend your weakest match first.",
}


def advise(summary: Summary) -> list[str]:
    if len(summary.total.rounds) < LEAST_ROUNDS:
        return [*_faults(summary), f"Play at least {LEAST_ROUNDS} rounds to get advice."]
    if not summary.total.points_lost:
        return ["The warrior wins every round. Try stronger opponents."]
    sources = _faults, _suicides, _friendly_fire, _weakest_strategy, _boot, _weak_spot, _ties
    advice = [text for source in (*sources, _quickscan, _idle_parts) for text in source(summary)]
    if advice:
        return list(map(as_sentence, advice))
    if summary.total.tally.losses < LEAST_ROUNDS:
        return [
            "Too few rounds were lost to show a weakness. Play more, or try stronger opponents."
        ]
    return ["No one weakness stands out. Tune its constants, or try other opponents."]


def _stands_out(summary: Summary, losses: int, least: float) -> bool:
    total = summary.total.tally.losses
    return bool(total >= LEAST_ROUNDS and losses >= least * total)


def _of_losses(summary: Summary, losses: int) -> str:
    return f"{share(losses, summary.total.tally.losses)} of losses"


def _faults(summary: Summary) -> Iterator[str]:
    if (anatomy := summary.anatomy) and anatomy.warnings:
        first, warnings = anatomy.warnings[0], counted(len(anatomy.warnings), "warning")
        line = as_sentence(anatomy.program.written_at(first.offset))
        yield f"Begin with its anatomy, which has {warnings}. {line}: {first.message}"


def _suicides(summary: Summary) -> Iterator[str]:
    if _stands_out(summary, summary.self_inflicted, _SOME):
        yield (
            f"In {_of_losses(summary, summary.self_inflicted)} it dies untouched by the enemy. "
            "Open one of those rounds, and keep its own bombs and pointers away from its code."
        )


def _friendly_fire(summary: Summary) -> Iterator[str]:
    """Advise on parts that hit each other. A hit after the enemy's has decided nothing."""
    for group in summary.sections[Section.FRIENDLY]:
        if not group.part or group.part.kind in _SPREAD:
            continue
        first = sum(
            not round.hit or summary.parts.friendly_hit_on(group.part, round).felt < round.hit.felt
            for round in group.ending(Outcome.LOSS)
        )
        if _stands_out(summary, first, _SOME):
            yield (
                f"In {_of_losses(summary, first)}, {group.label} before the enemy has hit "
                "anything. Change the distance between them, or a step size, so that it is missed."
            )


def _weakest_strategy(summary: Summary) -> Iterator[str]:
    total = summary.total.tally
    remedies = {group_name(kind): remedy for kind, remedy in _REMEDIES.items()}
    for group in summary.sections[Section.STRATEGY]:
        own, rest = group.tally, total.rounds - group.tally.rounds
        if group.label == OTHERS or min(own.rounds, rest) < LEAST_ROUNDS:
            continue
        others = (total.points - own.points) / rest
        if own.score + _WEAKER_BY <= others:
            yield (
                f"It is weakest against {group.label}, with a score of {own.score:.0f} where the "
                f"other opponents allow it {others:.0f}. {remedies[group.label]}"
            )
            return


def _boot(summary: Summary) -> Iterator[str]:
    group = summary.sections[Section.TIME][0]
    if group.label == BEFORE_THE_BOOT and _stands_out(summary, group.tally.losses, _MANY):
        yield (
            f"{_of_losses(summary, group.tally.losses)} begin with a hit before the boot. "
            "Shorten what runs before it, or copy fewer lines."
        )


def _weak_spot(summary: Summary) -> Iterator[str]:
    def most_lost(section: Section) -> RoundGroup | None:
        lines = (group for group in summary.sections[section] if group.line)
        worst = max(lines, key=lambda group: group.tally.losses, default=None)
        return worst if worst and _stands_out(summary, worst.tally.losses, _MANY) else None

    part = most_lost_part(summary)
    is_compact = part and part.part and part.part.kind not in _SPREAD
    if line := most_lost(Section.OWN_LINE):
        yield (
            f"{_of_losses(summary, line.tally.losses)} begin at {line.label}. Look at the bombs "
            "that land there, and change the code so that it survives one of them."
        )
    elif is_compact and part and _stands_out(summary, part.tally.losses, 2 * _MANY):
        yield (
            f"{_of_losses(summary, part.tally.losses)} begin in {part.label}, and no one line is "
            "to blame. Make it smaller, or move it further from what the enemy finds first."
        )
    if data := most_lost(Section.DAMAGED_LINE):
        yield (
            f"In {_of_losses(summary, data.tally.losses)} it reads {data.label} after the enemy "
            "has changed it. Keep that value in a line that runs anyway, or set it anew."
        )


def _ties(summary: Summary) -> Iterator[str]:
    ties, rounds = summary.total.ending(Outcome.TIE), len(summary.total.rounds)
    if len(ties) < max(_MANY_TIES * rounds, LEAST_ROUNDS):
        return
    opening = f"It ties {share(len(ties), rounds)} of its rounds"
    if 2 * (struck := sum(bool(round.strike) for round in ties)) >= len(ties):
        yield (
            f"{opening}, although it hits the enemy in {share(struck, len(ties))} of those. It "
            "needs a better finish: SPL bombs to stun, and then a clear of the whole core."
        )
    else:
        yield (
            f"{opening}, and in {share(len(ties) - struck, len(ties))} of those it never hits the "
            "enemy. Attack more of the core, with a finer step size or a clear."
        )


def _quickscan(summary: Summary) -> Iterator[str]:
    if not summary.sections[Section.QUICKSCAN]:
        return
    rounds = summary.total.rounds
    fired = sum(bool(round.fired) for round in rounds)
    if not fired and len(rounds) >= 5 * LEAST_ROUNDS:
        yield "The quickscan never fires against these opponents, and only delays the other parts."
    elif fired >= LEAST_ROUNDS and (gain := gain_from_firing(rounds)):
        if gain.beyond_noise and gain.value > 0:
            yield (
                f"Keep the quickscan: against the same opponent, a round in which it fires scores "
                f"{gain} points more than one in which it does not."
            )
        else:
            unsure = gain.value + (gain.margin or 0) > _WORTHWHILE_GAIN
            remedy = (
                "Play more rounds to tell" if unsure else "Check where its attack lands, or drop it"
            )
            yield (
                "The quickscan does not clearly pay: against the same opponent, its firing "
                f"changes a round's score by {gain:+}. {remedy}."
            )


def gain_from_firing(rounds: Rounds) -> Estimate | None:
    """Compare rounds within each match, since a quickscan finds some opponents more often."""
    gains, weights, variance = [], [], 0.0
    for match in grouped(rounds, lambda round: round.played).values():
        fired = [int(POINTS[round.outcome]) for round in match if round.fired]
        rest = [int(POINTS[round.outcome]) for round in match if not round.fired]
        if fired and rest:
            gains.append(fmean(fired) - fmean(rest))
            weights.append(len(fired))
            variance += len(fired) ** 2 * pvariance(fired + rest) * (1 / len(fired) + 1 / len(rest))
    if not gains:
        return None
    return Estimate(fmean(gains, weights), _Z * math.sqrt(variance) / sum(weights))


def _idle_parts(summary: Summary) -> Iterator[str]:
    wins = summary.total.ending(Outcome.WIN)
    if not summary.anatomy or len(wins) < LEAST_ROUNDS:
        return
    parts = summary.parts
    for part in summary.anatomy.parts:
        if part.kind not in _ATTACKERS or part.share < _BUSY_SHARE:
            continue
        helped = sum(
            any(hit and parts.part_at(hit.by_offset) is part for hit in (round.strike, round.kill))
            for round in wins
        )
        if helped < _IDLE_SHARE * len(wins):
            yield (
                f"The {parts.name(part)} takes {part.share:.0%} of the steps of a run alone, but "
                f"makes the first hit or the kill in {share(helped, len(wins))} of wins. "
                "See whether the warrior scores more without it."
            )
