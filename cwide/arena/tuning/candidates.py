"""Versions of a warrior with other constants: drawn at random, or bred from the best so far."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from cwide.arena.fingerprint import of_code
from cwide.arena.roster import Entrant, enter
from cwide.arena.tuning.constants import combinations, require_constants, substitute
from cwide.arena.tuning.state import SearchState, Trial
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.progress import ProgressMeter

_MOST_SHUFFLED = 100_000
_TRIES_EACH = 25
_NUDGE = 8


class CandidateGenerator:
    def __init__(
        self, warrior: Entrant, settings: MatchSettings, seed: int, state: SearchState
    ) -> None:
        self.constants = require_constants(warrior.label, warrior.text, settings.rules)
        try:
            values = tuple(int(constant.written) for constant in self.constants)
        except ValueError:
            values = None
        self.original = Trial(0, values, _fingerprint(warrior))
        self.refusal = ""
        self.space = combinations(self.constants)
        self._warrior, self._settings, self._seed, self._state = warrior, settings, seed, state
        self._random = random.Random(seed)
        self._tried = {values, *state.passed_over, *(trial.values for trial in state.trials)}
        self._codes = {trial.code for trial in (self.original, *state.trials)}

    def generate(
        self, count: int, parents: Sequence[Trial], meter: ProgressMeter
    ) -> dict[Trial, Entrant]:
        """Up to `count` candidates whose code is new. Half descend from `parents`, if any."""
        state, batch = self._state, dict[Trial, Entrant]()
        self._random.seed(f"{self._seed} {state.batches}")
        seeds, fresh = (
            [parent.values for parent in parents if parent.values],
            self._draw_at_random(),
        )
        for _ in range(count * _TRIES_EACH):
            meter.advance(0)
            values = self._mutate(seeds) if seeds and self._random.random() < 0.5 else None
            if values is None or values in self._tried:
                values = next((drawn for drawn in fresh if drawn not in self._tried), None)
            if values is None:
                break
            self._tried.add(values)
            if entrant := self._admit(values):
                batch[Trial(len(state.trials) + len(batch), values, _fingerprint(entrant))] = (
                    entrant
                )
                if len(batch) == count:
                    break
            else:
                state.passed_over.append(values)
        return batch

    def entrant(self, trial: Trial) -> Entrant:
        return self._with(trial.values) if trial.number and trial.values else self._warrior

    def _with(self, values: Sequence[int]) -> Entrant:
        if len(values) != len(self.constants):
            raise CwideError("the search on disk has other constants")
        text = substitute(self._warrior.text, self.constants, values)
        return enter(replace(self._warrior, text=text), self._settings.target())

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
        if way == 0 and isinstance(choices, range):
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
        try:
            entrant = self._with(values)
            if self._span(entrant) != self._span(self._warrior):
                raise CwideError("with no distance, another length would get other placements")
        except CwideError as error:
            self._state.refused, self.refusal = self._state.refused + 1, str(error)
            return None
        if (code := _fingerprint(entrant)) in self._codes:
            return None
        self._codes.add(code)
        return entrant

    def _span(self, entrant: Entrant) -> int:
        return max(self._settings.rules.distance, len(entrant.program.instructions))


def _fingerprint(entrant: Entrant) -> str:
    return of_code(entrant.program).hex()[:16]
