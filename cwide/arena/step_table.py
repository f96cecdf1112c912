"""Rate step sizes for bombing and scanning, and list those of imp rings."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from cwide.arena.request import Request
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.steps import (
    best_steps,
    find_number,
    imp_steps,
    inverse,
    modulus,
    optima_score,
    rank,
)
from cwide.spreadsheet import csv_text

VERSION = 1
USUAL_FINDS = (4, 10, 20)
_KEYS = ["step", "mod", "score", "rank", "find"]


@dataclass(frozen=True)
class RatedStep:
    step: int
    mod: int
    score: int
    rank: int
    """The place by score among the step sizes of the same modulus."""
    find: dict[int, int | None]
    inverse: int | None

    @staticmethod
    def of(step: int, size: int, finds: Sequence[int]) -> "RatedStep":
        found = {length: find_number(step, size, length) for length in finds}
        score, (place, _) = optima_score(step, size), rank(step, size)
        return RatedStep(step, modulus(step, size), score, place, found, inverse(step, size))


@dataclass(frozen=True)
class StepTable:
    core_size: int
    finds: Sequence[int]
    steps: Sequence[RatedStep] | None
    imps: Sequence[tuple[int, int]] | None
    """The number of points of each ring, with its step size."""
    shows_inverse: bool

    @property
    def headings(self) -> list[str]:
        headings = ["Step", "Mod", "Score", "Rank", *(f"Find {length}" for length in self.finds)]
        return [*headings, "Inverse"] if self.shows_inverse else headings

    @property
    def rows(self) -> list[list[int | None]]:
        return [
            [one.step, one.mod, one.score, one.rank, *one.find.values()]
            + ([one.inverse] if self.shows_inverse else [])
            for one in self.steps or ()
        ]


def to_json(table: StepTable) -> str:
    data: dict[str, object] = {"version": VERSION, "core_size": table.core_size}
    if table.steps is not None:
        keys = [*_KEYS, "inverse"] if table.shows_inverse else _KEYS
        data["steps"] = [{key: getattr(step, key) for key in keys} for step in table.steps]
    if table.imps is not None:
        data["imps"] = [{"points": points, "step": step} for points, step in table.imps]
    return json.dumps(data) + "\n"


def to_csv(table: StepTable) -> str:
    if table.steps:
        return csv_text(table.headings, table.rows)
    return csv_text(("Points", "Step"), table.imps or ())


FORMATS = {"csv": to_csv, "json": to_json}


@dataclass(frozen=True, kw_only=True)
class StepsRequest(Request[StepTable]):
    formats = FORMATS

    core_size: int
    steps: tuple[int, ...] = ()
    """The step sizes to rate. With none, the best are listed."""
    mod: int | None = None
    by_find: int | None = None
    finds: tuple[int, ...] = USUAL_FINDS
    most_steps: int | None = None
    most_imps: int | None = None
    """These two limit the lists. None lists all, and 0 leaves the list out."""

    def _run(self, scheduler: Scheduler) -> StepTable:
        size, rated, imps = self.core_size, None, None
        if self.most_steps != 0:
            steps = self.steps or best_steps(size, self.mod, self.by_find)[: self.most_steps]
            scheduler.meter.begin("Rating", len(steps), "step sizes")
            rated = []
            for step in steps:
                rated.append(RatedStep.of(step, size, self.finds))
                scheduler.meter.advance(1)
        if self.most_imps != 0:
            imps = list(islice(imp_steps(size), self.most_imps))
        return StepTable(size, self.finds, rated, imps, shows_inverse=bool(self.steps))
