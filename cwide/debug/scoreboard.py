"""The results of the rounds played so far."""

from collections import Counter
from collections.abc import Sequence

from cwide.mars.results import Standing, tally


class Scoreboard:
    def __init__(self) -> None:
        self.results: dict[int, int] = {}
        """By round, the mask of its survivors."""
        self._tally: Counter[int] = Counter()

    def record(self, round: int, mask: int) -> None:
        if round not in self.results:
            self.results[round] = mask
            self._tally[mask] += 1

    def forget_from(self, round: int) -> None:
        for number in [number for number in self.results if number >= round]:
            self._tally[self.results.pop(number)] -= 1

    def standings(self, names: Sequence[str]) -> tuple[Standing, ...]:
        return tally(names, self._tally).warriors


def outcome(names: Sequence[str], survivors: Sequence[int]) -> str:
    alive = [names[warrior] for warrior in survivors]
    if len(names) == 1:
        return f"{names[0]} {'survives' if alive else 'is dead'}"
    if len(alive) == 1:
        loser = f" against {names[1 - survivors[0]]}" if len(names) == 2 else ""
        return f"{alive[0]} wins{loser}"
    return f"{', '.join(alive[:-1])} and {alive[-1]} tie" if alive else "nobody survives"
