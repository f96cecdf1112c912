"""The step at which a round of an autopsy is opened in the debugger."""

from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.autopsy.summary import Summary
from cwide.debug.reports.prose import StepLink
from cwide.mars.causes import Hit
from cwide.ui.battle.opened_round import OpenedRound


def opened_for(
    round: ExaminedRound, summary: Summary, section: Section, group: RoundGroup
) -> OpenedRound:
    """Open a round at the event for which it is in this group."""
    match section:
        case Section.DAMAGED_LINE:
            return _at_enemys_hit(round, round.damage_read)
        case Section.FRIENDLY:
            return _at_own_hit(round, summary.parts.friendly_hit_on(group.part, round))
        case Section.STRIKE:
            return _at_own_hit(round, round.strike)
        case Section.KILL:
            return _at_own_hit(round, round.kill)
        case Section.QUICKSCAN if round.fired:
            step, address, offset = round.fired
            return _opened(round, StepLink(step, address), offset)
        case Section.QUICKSCAN | Section.STRATEGY | Section.OPPONENT:
            return opened_at_decision(round)
    return _at_enemys_hit(round, round.hit or round.damage_read)


def opened_at_decision(round: ExaminedRound) -> OpenedRound:
    """Open a won round at the kill, and any other at the enemy's first hit."""
    if round.kill:
        return _at_own_hit(round, round.kill)
    return _at_enemys_hit(round, round.hit or round.damage_read)


def _at_enemys_hit(round: ExaminedRound, hit: Hit | None) -> OpenedRound:
    if hit:
        return _opened(round, StepLink(hit.step, hit.address), hit.offset, hit.by_offset)
    death = round.death
    return _opened(round, StepLink(death.step, death.address) if death else None)


def _at_own_hit(round: ExaminedRound, hit: Hit | None) -> OpenedRound:
    """Open a round at the warrior's own hit, with the editor on the line that made it."""
    return _opened(round, StepLink(hit.step, hit.address), hit.by_offset) if hit else _opened(round)


def _opened(
    round: ExaminedRound,
    moment: StepLink | None = None,
    offset: int | None = None,
    by_offset: int | None = None,
) -> OpenedRound:
    return OpenedRound(round.played.with_sources(), round.number, moment, offset, by_offset)
