"""An autopsy as JSON or a web page, or its rounds as CSV."""

import json
from typing import Any

from cwide.arena.autopsy.page import to_html
from cwide.arena.autopsy.parts import PartGroups
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.exports import settings_data, skipped_data, tags_data
from cwide.arena.strategies import tag_text
from cwide.mars.causes import Hit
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
        section.value: [
            {"label": group.label, "line": group.line, **group.tally._asdict()} for group in groups
        ]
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


def _round_data(round: ExaminedRound, parts: PartGroups) -> dict[str, Any]:
    def own_hit(hit: Hit | None) -> dict[str, Any] | None:
        return None if hit is None else vars(hit) | {"by_part": parts.name_at(hit.by_offset)}

    return {
        "outcome": round.outcome.name.lower(),
        "death": round.death and vars(round.death) | {"cause": round.death.cause.value},
        "hit": round.hit and vars(round.hit),
        "damage_read": round.damage_read and vars(round.damage_read),
        "position": round.position,
        "booted": round.booted,
        "self_inflicted": round.self_inflicted,
        "part_hit": round.hit and parts.name_at(round.hit.offset),
        "strike": own_hit(round.strike),
        "kill": own_hit(round.kill),
        "quickscan_fired": round.fired and round.fired.step,
        "friendly_hits": [
            vars(hit) | {"part": parts.name_at(hit.offset), "by_part": parts.name_at(hit.by_offset)}
            for hit in round.friendly_hits
        ],
    }


def to_csv(autopsy: Autopsy) -> str:
    return csv_text(_HEADINGS, (_row(round, autopsy.parts) for round in autopsy.total.rounds), "\n")


def _row(round: ExaminedRound, parts: PartGroups) -> list[object]:
    hit, death, strike, kill = round.hit, round.death, round.strike, round.kill
    friendly = (
        f"{parts.name_at(own.by_offset)} hits {parts.name_at(own.offset)}"
        for own in round.friendly_hits
    )
    return [
        *(inert(round.played.opponent.label), round.number + 1, round.outcome.name.lower()),
        round.position,
        *((hit.step, hit.felt, hit.line, hit.by_line) if hit else [None] * 4),
        *((death.step, death.cause.value, death.planted) if death else [None] * 3),
        round.self_inflicted,
        tag_text(round.played.opponent.strategies),
        hit and parts.name_at(hit.offset),
        strike and parts.name_at(strike.by_offset),
        *((parts.name_at(kill.by_offset), kill.by_line) if kill else [None] * 2),
        round.fired and round.fired.step,
        "; ".join(friendly),
    ]


FORMATS = {"csv": to_csv, "json": to_json, "html": to_html}
