"""Versions of a warrior with other constants: drawn at random, or bred from the best so far."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from cwide.arena.fingerprint import of_code
from cwide.arena.roster import Entrant, enter
from cwide.arena.tuning.constants import combinations, require_constants, substitute
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.progress import ProgressMeter

_MOST_SHUFFLED = 100_000
_TRIES_EACH = 25
_NUDGE = 8


@dataclass(frozen=True, eq=False)
class Candidate:
    number: int
    """In order of drawing; 0 is the source as it was written."""
    values: tuple[int, ...] | None
    """None where the source as written has an expression."""
    entrant: Entrant


class CandidateGenerator:
    def __init__(self, warrior: Entrant, settings: MatchSettings, seed: int) -> None:
        self.constants = require_constants(warrior.label, warrior.text, settings.rules.core_size)
        try:
            values = tuple(int(constant.written) for constant in self.constants)
        except ValueError:
            values = None
        self.original = Candidate(0, values, warrior)
        self.drawn = 0
        self.refused = 0
        """How many sets of values did not assemble."""
        self.refusal = ""
        self.space = combinations(self.constants)
        self._settings, self._random = settings, random.Random(seed)
        self._tried, self._codes = {values}, {of_code(warrior.program)}
        self._fresh = self._draw_at_random()

    def generate(
        self, count: int, parents: Sequence[Candidate], meter: ProgressMeter
    ) -> list[Candidate]:
        """Up to `count` candidates whose code is new. Half descend from `parents`, if any."""
        batch: list[Candidate] = []
        seeds = [parent.values for parent in parents if parent.values]
        for _ in range(count * _TRIES_EACH):
            meter.advance(0)
            values = self._mutate(seeds) if seeds and self._random.random() < 0.5 else None
            if values is None or values in self._tried:
                values = next((drawn for drawn in self._fresh if drawn not in self._tried), None)
            if values is None:
                break
            self._tried.add(values)
            if entrant := self._admit(values):
                self.drawn += 1
                batch.append(Candidate(self.drawn, values, entrant))
                if len(batch) == count:
                    break
        return batch

    def _draw_at_random(self) -> Iterator[tuple[int, ...]]:
        choices = [constant.choices for constant in self.constants]
        if self.space <= _MOST_SHUFFLED:
            yield from self._random.sample(list(product(*choices)), self.space)
        else:
            for _ in range(self.space):
                yield tuple(map(self._random.choice, choices))

    def _mutate(self, seeds: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
        """A step's neighbours are no kin to it, but a delay's are, so both leap and nudge."""
        chance = self._random
        values, at = list(chance.choice(seeds)), chance.randrange(len(self.constants))
        choices = self.constants[at].choices
        way = chance.randrange(3)
        if way == 0:
            values[at] += choices.step * chance.randint(-_NUDGE, _NUDGE)
        elif way == 1 and len(values) > 1:
            values = [
                chance.choice(pair) for pair in zip(values, chance.choice(seeds), strict=True)
            ]
        else:
            values[at] = chance.choice(choices)
        return tuple(
            value if value in constant.choices else chance.choice(constant.choices)
            for value, constant in zip(values, self.constants, strict=True)
        )

    def _admit(self, values: tuple[int, ...]) -> Entrant | None:
        original = self.original.entrant
        text = substitute(original.text, self.constants, values)
        try:
            entrant = enter(replace(original, text=text), self._settings.target())
            if self._span(entrant) != self._span(original):
                raise CwideError("with no distance, another length would get other placements")
        except CwideError as error:
            self.refused, self.refusal = self.refused + 1, str(error)
            return None
        if (code := of_code(entrant.program)) in self._codes:
            return None
        self._codes.add(code)
        return entrant

    def _span(self, entrant: Entrant) -> int:
        return max(self._settings.rules.distance, len(entrant.program.instructions))
