"""The result of a search for a warrior as JSON, or its recipes as CSV."""

import json

from cwide.arena.building.designs import BuildResult, BuildState
from cwide.spreadsheet import csv_text

VERSION = 1
HEADINGS = "Score", "Rounds", "Candidates", "Parts"
"""The score and the rounds are those of the recipe's best candidate, in the search."""


def recipe_rows(state: BuildState) -> list[tuple[float, int, int, str]]:
    return [
        (round(design.best.score, 1), design.best.rounds, len(design.trials), str(design))
        for design in state.ranking
    ]


def to_json(result: BuildResult) -> str:
    held_out = result.held_out_score
    data = {
        "version": VERSION,
        "rules": result.rules.name,
        "seed": result.seed,
        "candidates": result.state.tried,
        "broken": result.state.refused,
        "parts": result.design.parts,
        "constants": result.design.values_of(result.trial),
        "score": held_out.value if held_out else None,
        "margin": held_out.margin if held_out else None,
        "training_score": result.score.value,
        "training_margin": result.score.margin,
        "source": result.warrior.text,
        "recipes": [
            {
                "parts": design.parts,
                "candidates": len(design.trials),
                "rounds": design.best.rounds,
                "score": design.best.score,
            }
            for design in result.state.ranking
        ],
    }
    return json.dumps(data) + "\n"


def to_csv(result: BuildResult) -> str:
    return csv_text(HEADINGS, recipe_rows(result.state))


FORMATS = {"csv": to_csv, "json": to_json}
