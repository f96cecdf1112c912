"""A search's result as JSON, or its champions as CSV."""

import json
from dataclasses import asdict, astuple

from cwide.arena.evolution.population import Evolution
from cwide.spreadsheet import csv_text

VERSION = 1


def to_json(evolution: Evolution) -> str:
    population = evolution.population
    last = population.milestones[-1]
    data = {
        "version": VERSION,
        "rules": population.rules.name,
        "seed": population.seed,
        "candidates": population.candidates,
        "score": last.held_out,
        "training_score": last.score,
        "source": population.source(population.champion),
        "champions": list(map(asdict, population.milestones)),
        "families": [
            {"score": one.score, "source": population.source(one)} for one in population.alive
        ],
    }
    return json.dumps(data) + "\n"


def to_csv(evolution: Evolution) -> str:
    headings = "Candidates", "Seconds", "Champion", "Training score", "Held-out score"
    return csv_text(headings, map(astuple, evolution.population.milestones))


FORMATS = {"csv": to_csv, "json": to_json}
