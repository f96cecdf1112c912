"""Tag warriors with their strategies, and sum results up by the strategy of the opponent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cwide import anatomy
from cwide.anatomy.examine import strategies_of
from cwide.anatomy.model import STRATEGIES, Kind
from cwide.anatomy.runs import has_anatomy
from cwide.arena.disk_cache import open_cache
from cwide.arena.fingerprint import of_code
from cwide.arena.roster import Roster, Tags
from cwide.arena.tally import Tally
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.wording import listed

OTHERS = "others"
"""The group of the warriors in which no strategy was recognised."""


def tagged(roster: Roster, rules: Rules, meter: ProgressMeter) -> Roster:
    """Return the roster with each entrant's strategies. A historic machine's stays as it is."""
    if not has_anatomy(rules):
        return roster
    entrants = []
    meter.begin("Finding strategies", len(roster.entrants), "warriors")
    with open_cache("strategies", tuple[Kind, ...], anatomy, rules) as cache:
        for entrant in roster.entrants:
            key = of_code(entrant.program)
            if (strategies := cache.get(key)) is None:
                cache.put(key, strategies := strategies_of(entrant.program, rules))
            entrants.append(replace(entrant, strategies=strategies))
            meter.advance(1)
    return replace(roster, entrants=tuple(entrants))


def _name(kind: Kind) -> str:
    return "p-switcher" if kind is Kind.SWITCHER else str(kind)


def tag_text(tags: Tags) -> str:
    """Return a warrior's strategies as in "quickscan, paper"."""
    return ", ".join(map(_name, tags or ()))


def group_name(kind: Kind) -> str:
    return f"{_name(kind)}s"


def by_strategy(warriors: Sequence[Tags]) -> dict[str, list[int]]:
    """Return the indices of the papers, of the stones and so on. A hybrid is in several groups."""
    groups = {
        group_name(kind): [at for at, tags in enumerate(warriors) if kind in (tags or ())]
        for kind in STRATEGIES
    }
    groups[OTHERS] = [at for at, tags in enumerate(warriors) if tags == ()]
    return {name: members for name, members in groups.items() if members}


def best_and_worst(scores: Mapping[str, float]) -> str:
    """Say which strategies a warrior does worst and best against, or nothing if all are alike."""
    named = {name: round(score) for name, score in scores.items() if name != OTHERS}
    if len(set(named.values())) < 2:
        return ""

    def groups_with(score: int) -> str:
        return f"{listed([name for name in named if named[name] == score])} ({score})"

    worst, best = groups_with(min(named.values())), groups_with(max(named.values()))
    return f"It scores least against {worst}, and most against {best}."


class StrategyRow(NamedTuple):
    name: str
    tags: Tags
    scores: dict[str, float]
    """The mean score against the other warriors of each strategy that any of them has."""


@dataclass(frozen=True)
class StrategyScores:
    """Each warrior's scores against the papers, the stones and so on, where all meet all."""

    names: tuple[str, ...]
    rows: list[StrategyRow]
    """The warriors, by rank."""

    @staticmethod
    def of(
        counts: NDArray[np.integer], tags: Sequence[Tags], ranking: Mapping[int, str]
    ) -> "StrategyScores":
        """Sum up `counts`, which has at [a, b] the wins, losses and ties of a against b.

        `ranking` has each warrior's name under its index, with the best first.
        """
        groups, rows = by_strategy(tags), []
        for index, name in ranking.items():
            scores = Tally(*counts[index].T.astype(np.int64)).score
            means = {
                group: float(scores[members].sum()) / others
                for group, members in groups.items()
                if (others := len(members) - members.count(index))
            }
            rows.append(StrategyRow(name, tags[index], means))
        return StrategyScores(tuple(groups), rows)

    def texts(self, row: StrategyRow, digits: int = 0) -> list[str]:
        scores = map(row.scores.get, self.names)
        return ["" if score is None else f"{score:.{digits}f}" for score in scores]
