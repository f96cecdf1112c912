"""An autopsy as JSON or a web page, or its rounds as CSV."""

import json
from typing import Any

from cwide.arena.autopsy.groups import RoundGroup, line_of
from cwide.arena.autopsy.page import to_html
from cwide.arena.autopsy.parts import PartGroups
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.exports import settings_data, skipped_data, tags_data
from cwide.arena.roster import Entrant
from cwide.arena.strategies import tag_text
from cwide.mars.causes import Hit
from cwide.redcode.program import WrittenLine
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = (
    *("File", "Round", "Outcome", "Position", "Hit at step", "Felt at step", "Line", "By line"),
    *("Death at step", "Cause", "Planted", "Self-inflicted"),
    *("Strategies", "Part hit", "Hit the enemy first", "Made the kill", "Kill by line"),
    *("Quickscan fired at step", "Hits between its parts"),
)


def to_json(autopsy: Autopsy) -> str:
    head = {"version": VERSION, "name": autopsy.warrior.name, **settings_data(autopsy.settings)}
    summary = {
        section.value: list(map(_group_data, groups))
        for section, groups in autopsy.sections.items()
    }
    opponents = [
        {
            "file": match.played.opponent.label,
            **tags_data(match.played.opponent.strategies),
            "rounds": [_round_data(round, autopsy.parts) for round in match.rounds()],
        }
        for match in autopsy.matches
    ]
    words = {"sentences": autopsy.sentences, "advice": autopsy.advice}
    body = words | {"summary": summary, "opponents": opponents}
    return json.dumps(head | body | {"skipped": skipped_data(autopsy.roster)}) + "\n"


def _group_data(group: RoundGroup) -> dict[str, Any]:
    place = {"line": group.line and group.line.number} | _included_data(group.line)
    return {"label": group.label, **place, **group.tally._asdict()}


def _included_data(line: WrittenLine | None, prefix: str = "") -> dict[str, Any]:
    """A line of an included file is numbered in that file, whose path stands beside it."""
    return {f"{prefix}line": line.number, f"{prefix}file": line.path} if line and line.path else {}


def _hit_data(hit: Hit, victim: Entrant, attacker: Entrant) -> dict[str, Any]:
    struck, thrower = line_of(victim, hit.offset), line_of(attacker, hit.by_offset)
    return vars(hit) | _included_data(struck) | _included_data(thrower, "by_")


def _line_cell(entrant: Entrant, offset: int | None) -> object:
    line = line_of(entrant, offset)
    return line and (inert(f"{line.path}:{line.number}") if line.path else line.number)


def _round_data(round: ExaminedRound, parts: PartGroups) -> dict[str, Any]:
    own, enemy = round.played.warrior, round.played.opponent

    def own_hit(hit: Hit | None) -> dict[str, Any] | None:
        if hit is None:
            return None
        return _hit_data(hit, enemy, own) | {"by_part": parts.name_at(hit.by_offset)}

    return {
        "outcome": round.outcome.name.lower(),
        "death": round.death and vars(round.death) | {"cause": round.death.cause.value},
        "hit": round.hit and _hit_data(round.hit, own, enemy),
        "damage_read": round.damage_read and _hit_data(round.damage_read, own, enemy),
        "position": round.position,
        "booted": round.booted,
        "self_inflicted": round.self_inflicted,
        "part_hit": round.hit and parts.name_at(round.hit.offset),
        "strike": own_hit(round.strike),
        "kill": own_hit(round.kill),
        "quickscan_fired": round.fired and round.fired.step,
        "friendly_hits": [
            _hit_data(hit, own, own)
            | {"part": parts.name_at(hit.offset), "by_part": parts.name_at(hit.by_offset)}
            for hit in round.friendly_hits
        ],
    }


def to_csv(autopsy: Autopsy) -> str:
    return csv_text(_HEADINGS, (_row(round, autopsy.parts) for round in autopsy.total.rounds))


def _row(round: ExaminedRound, parts: PartGroups) -> list[object]:
    hit, death, strike, kill = round.hit, round.death, round.strike, round.kill
    friendly = (
        f"{parts.name_at(own.by_offset)} hits {parts.name_at(own.offset)}"
        for own in round.friendly_hits
    )
    return [
        *(inert(round.played.opponent.label), round.number + 1, round.outcome.name.lower()),
        round.position,
        *((hit.step, hit.felt) if hit else [None] * 2),
        hit and _line_cell(round.played.warrior, hit.offset),
        hit and _line_cell(round.played.opponent, hit.by_offset),
        *((death.step, death.cause.value, death.planted) if death else [None] * 3),
        round.self_inflicted,
        tag_text(round.played.opponent.strategies),
        hit and parts.name_at(hit.offset),
        strike and parts.name_at(strike.by_offset),
        kill and parts.name_at(kill.by_offset),
        kill and _line_cell(round.played.warrior, kill.by_offset),
        round.fired and round.fired.step,
        "; ".join(friendly),
    ]


FORMATS = {"csv": to_csv, "json": to_json, "html": to_html}
