"""An autopsy as JSON, or its rounds as CSV."""

import json
from typing import Any

from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.autopsy.summary import Autopsy
from cwide.arena.exports import settings_data, skipped_data
from cwide.spreadsheet import csv_text, inert

VERSION = 1

_HEADINGS = (
    *("File", "Round", "Outcome", "Position", "Hit at step", "Felt at step", "Line", "By line"),
    *("Death at step", "Cause", "Planted", "Self-inflicted"),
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
        {"file": match.played.opponent.label, "rounds": list(map(_round_data, match.rounds()))}
        for match in autopsy.matches
    ]
    body = {"sentences": autopsy.sentences, "summary": summary, "opponents": opponents}
    return json.dumps(head | body | {"skipped": skipped_data(autopsy.roster)}) + "\n"


def _round_data(round: ExaminedRound) -> dict[str, Any]:
    return {
        "outcome": round.outcome.name.lower(),
        "death": round.death and vars(round.death) | {"cause": round.death.cause.value},
        "hit": round.hit and vars(round.hit),
        "damage_read": round.damage_read and vars(round.damage_read),
        "position": round.position,
        "booted": round.booted,
        "self_inflicted": round.self_inflicted,
    }


def to_csv(autopsy: Autopsy) -> str:
    return csv_text(_HEADINGS, map(_row, autopsy.total.rounds), "\n")


def _row(round: ExaminedRound) -> list[object]:
    hit, death = round.hit, round.death
    return [
        *(inert(round.played.opponent.label), round.number + 1, round.outcome.name.lower()),
        round.position,
        *((hit.step, hit.felt, hit.line, hit.by_line) if hit else [None] * 4),
        *((death.step, death.cause.value, death.planted) if death else [None] * 3),
        round.self_inflicted,
    ]


FORMATS = {"csv": to_csv, "json": to_json}
