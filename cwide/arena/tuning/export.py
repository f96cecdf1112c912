"""A tuning search as JSON, or its candidates as CSV."""

import json

from cwide.arena.exports import benchmark_data, skipped_data
from cwide.arena.tuning.trials import TuningResult
from cwide.spreadsheet import csv_text, inert

VERSION = 1


def to_json(tuning: TuningResult) -> str:
    gain = tuning.gain
    data = {
        "version": VERSION,
        "constants": [
            {"name": constant.name, "line": constant.line, "was": constant.written, "best": value}
            for constant, value in tuning.changes
        ],
        "gain": gain.value if gain else 0.0,
        "margin": gain.margin if gain else None,
        "beyond_noise": bool(gain and gain.beyond_noise),
        "candidates": tuning.tried,
        "search_score": tuning.best.score,
        "trials": [
            {"values": trial.values, "score": trial.score, "rounds": trial.rounds}
            for trial in tuning.trials
        ],
        "check": benchmark_data(tuning.check),
    }
    return json.dumps(data | {"skipped": skipped_data(tuning.check.roster)}) + "\n"


def to_csv(tuning: TuningResult) -> str:
    headings = [*(constant.name for constant in tuning.constants), "Score", "Rounds"]
    written = [inert(constant.written) for constant in tuning.constants]
    rows = (
        [*(trial.values or written), round(trial.score, 2), trial.rounds] for trial in tuning.trials
    )
    return csv_text(headings, rows)


FORMATS = {"csv": to_csv, "json": to_json}
