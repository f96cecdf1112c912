"""The results of the rounds played so far."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

Survivors = tuple[int, ...]


@dataclass(frozen=True)
class Standing:
    wins: int = 0
    losses: int = 0
    ties: int = 0
    score: int = 0


class Scoreboard:
    def __init__(self, warriors: int) -> None:
        self._warriors = warriors
        self.results: dict[int, Survivors] = {}
        self._tally: Counter[Survivors] = Counter()

    def record(self, round: int, survivors: Survivors) -> None:
        if round not in self.results:
            self.results[round] = survivors
            self._tally[survivors] += 1

    def forget_from(self, round: int) -> None:
        for number in [number for number in self.results if number >= round]:
            self._tally[self.results.pop(number)] -= 1

    def standings(self) -> tuple[Standing, ...]:
        return tuple(self._standing(warrior) for warrior in range(self._warriors))

    def _standing(self, warrior: int) -> Standing:
        survived = [(len(alive), n) for alive, n in self._tally.items() if warrior in alive]
        wins = sum(n for survivors, n in survived if survivors == 1)
        ties = sum(n for survivors, n in survived if survivors > 1)
        score = sum(n * ((self._warriors**2 - 1) // survivors) for survivors, n in survived)
        return Standing(wins, len(self.results) - wins - ties, ties, score)


def outcome(names: Sequence[str], survivors: Survivors) -> str:
    alive = [names[warrior] for warrior in survivors]
    if len(names) == 1:
        return f"{names[0]} {'survives' if alive else 'is dead'}"
    if len(alive) == 1:
        return f"{alive[0]} wins" + (f" against {names[1 - survivors[0]]}" * (len(names) == 2))
    return f"{', '.join(alive[:-1])} and {alive[-1]} tie" if alive else "nobody survives"
