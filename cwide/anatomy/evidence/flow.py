"""Which lines belong together, judging by how processes pass from one line to another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from cwide.anatomy.runs import Run

BUSY_RUNS = 20
"""A line that runs less often, and is in no loop, only sets something up."""
BUSY_SHARE = 0.05
"""A way into a line that brings less of its runs is taken only now and then."""
MAIN_SHARE = 0.3
"""Papers overwrite each other, so only a way that brings this share joins two of their lines."""
_LEAST_PASSAGES = 3


class Flow:
    """The paths by which processes reached each line in its first runs."""

    def __init__(self, run: Run) -> None:
        self.runs = {line: len(steps) for line, steps in run.first_runs.items()}
        self.sources: dict[int, Counter[int]] = {line: Counter() for line in self.runs}
        self.targets: dict[int, list[int]] = defaultdict(list)
        if not self.runs:
            return
        steps = np.concatenate(list(run.first_runs.values()))
        ways = run.lines[run["before"][steps]].astype(np.int64) * run.size + run.lines[steps]
        found, counts = np.unique(ways, return_counts=True)
        for way, count in zip(found.tolist(), counts.tolist(), strict=True):
            source, target = divmod(way, run.size)
            self._add(source, target, count)
        self._add_returns(run, steps)

    def _add(self, source: int, target: int, count: int) -> None:
        if source in self.runs and target in self.runs and source not in self.sources[target]:
            self.sources[target][source] = count
            self.targets[source].append(target)

    def _add_returns(self, run: Run, steps: np.ndarray) -> None:
        """Add the ways out of rare lines, such as from a scanner's attack back into its loop."""
        # A process has its next turn once all those that were waiting with it have had theirs.
        following = steps + np.where(steps > 1, run["processes"][steps - 1], 1)
        lives = (following <= run.steps) & ~run["ends"][steps]
        ways = run.lines[steps[lives]].astype(np.int64) * (run.size + 1)
        for way in np.unique(ways + run.lines[following[lives]] + 1).tolist():
            source, target = divmod(way, run.size + 1)
            self._add(source, target - 1, 1)

    def is_busy(self, line: int) -> bool:
        return self.runs[line] >= BUSY_RUNS

    def feeders(self, line: int, share: float = BUSY_SHARE) -> list[int]:
        """Return the other lines from which this one is often reached, the commonest first."""
        least = max(share * self.runs[line], _LEAST_PASSAGES)
        return [
            way for way, count in self.sources[line].most_common() if count >= least and way != line
        ]

    def onward(self, starts: Iterable[int], within: set[int] | None = None) -> Iterator[int]:
        """Yield the lines that processes reach from these, the nearest first."""
        queue, seen = list(starts), set[int]()
        for line in queue:
            for target in self.targets[line]:
                if target not in seen and (within is None or target in within):
                    seen.add(target)
                    queue.append(target)
                    yield target

    def loops(self, lines: set[int]) -> list[set[int]]:
        """Return the sets of these lines in which each line leads to every other."""
        loops: list[set[int]] = []
        for line in sorted(lines):
            if self.runs[line] > 1 and not any(line in loop for loop in loops):
                reached = set(self.onward([line], lines))
                if line in reached:
                    loops.append(
                        {other for other in reached if line in self.onward([other], lines)}
                    )
        return loops

    def clusters(self, lines: set[int]) -> list[set[int]]:
        """Split lines into the sets between which processes seldom pass."""
        clusters: list[set[int]] = []
        for line in sorted(lines):
            joined = {line, *lines.intersection(self.feeders(line, MAIN_SHARE))}
            joined |= {line - 1} & lines & self.sources[line].keys()
            touching = [cluster for cluster in clusters if cluster & joined]
            clusters = [cluster for cluster in clusters if not cluster & joined]
            clusters.append(joined.union(*touching))
        return clusters
