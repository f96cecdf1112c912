"""Rated steps, for the terminal, the window and a file."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cwide.redcode.steps import find_number, modulus, optima_score, rank
from cwide.spreadsheet import csv_text

VERSION = 1
USUAL_FINDS = (4, 10, 20)


@dataclass(frozen=True)
class RatedStep:
    step: int
    mod: int
    score: int
    rank: int
    """By score, among the steps of that modulus."""
    find: dict[int, int | None]

    @staticmethod
    def of(step: int, size: int, finds: Sequence[int]) -> "RatedStep":
        found = {length: find_number(step, size, length) for length in finds}
        return RatedStep(
            step, modulus(step, size), optima_score(step, size), rank(step, size)[0], found
        )

    @property
    def row(self) -> list[int | None]:
        return [self.step, self.mod, self.score, self.rank, *self.find.values()]


def headings(finds: Iterable[int]) -> list[str]:
    return ["Step", "Mod", "Score", "Rank", *(f"Find {length}" for length in finds)]


def to_json(
    size: int, steps: Sequence[RatedStep] | None, imps: Sequence[tuple[int, int]] | None
) -> str:
    data: dict[str, object] = {"version": VERSION, "core_size": size}
    if steps is not None:
        data["steps"] = list(map(vars, steps))
    if imps is not None:
        data["imps"] = [{"points": points, "step": step} for points, step in imps]
    return json.dumps(data) + "\n"


def to_csv(
    size: int, steps: Sequence[RatedStep] | None, imps: Sequence[tuple[int, int]] | None
) -> str:
    if steps:
        return csv_text(headings(steps[0].find), (step.row for step in steps), "\n")
    return csv_text(("Points", "Step"), imps or (), "\n")


FORMATS = {"csv": to_csv, "json": to_json}
