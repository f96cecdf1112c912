"""The results of the rounds played so far."""

from collections import Counter
from collections.abc import Sequence

from cwide.mars.results import Standing, tally

Survivors = tuple[int, ...]


class Scoreboard:
    def __init__(self) -> None:
        self.results: dict[int, Survivors] = {}
        self._tally: Counter[Survivors] = Counter()

    def record(self, round: int, survivors: Survivors) -> None:
        if round not in self.results:
            self.results[round] = survivors
            self._tally[survivors] += 1

    def forget_from(self, round: int) -> None:
        for number in [number for number in self.results if number >= round]:
            self._tally[self.results.pop(number)] -= 1

    def standings(self, names: Sequence[str]) -> tuple[Standing, ...]:
        masks = {sum(1 << w for w in alive): n for alive, n in self._tally.items()}
        return tally(names, masks).warriors


def outcome(names: Sequence[str], survivors: Survivors) -> str:
    alive = [names[warrior] for warrior in survivors]
    if len(names) == 1:
        return f"{names[0]} {'survives' if alive else 'is dead'}"
    if len(alive) == 1:
        return f"{alive[0]} wins" + (f" against {names[1 - survivors[0]]}" * (len(names) == 2))
    return f"{', '.join(alive[:-1])} and {alive[-1]} tie" if alive else "nobody survives"
