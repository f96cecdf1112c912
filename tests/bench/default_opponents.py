"""How nearly the default opponents rank published warriors as a published benchmark does.

python -m tests.bench.default_opponents WARRIORS BENCHMARK [COUNT]

The opponents were chosen by the first 330 files of this shuffle, so the sample comes from the
rest. A warrior that is in the benchmark is left out, and so is one that scores under 70 there:
any set of opponents can tell that it is weak, which would flatter the correlation.
"""

import random
import sys
from pathlib import Path

import numpy as np

import cwide
from cwide.arena.lineup import Lineup, sparring_set
from cwide.arena.roster import enter
from cwide.arena.scoring import benchmark
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.redcode.source import read_warrior

RULES = cwide.Rules.named("94nop")
USED_IN_CHOOSING, WEAK = 330, 70


def rank_correlation(one, other):
    return np.corrcoef(np.argsort(np.argsort(one)), np.argsort(np.argsort(other)))[0, 1]


def main(warriors, reference, count=80):
    files = sorted(Path(warriors).iterdir())
    random.Random(5).shuffle(files)
    with open_scheduler() as scheduler:

        def gather(*paths):
            return Lineup(paths).opponents(MatchSettings(RULES, 1), scheduler.meter)

        def score(warrior, roster, rounds):
            settings = MatchSettings(RULES, rounds)
            return benchmark(warrior, roster, settings, scheduler).total.score.value

        published, default = gather(Path(reference)), gather()
        examples, rows = gather(sparring_set(RULES.name)), []
        known = {entrant.program.instructions for entrant in published.entrants}
        for file in files[USED_IN_CHOOSING:]:
            warrior = enter(read_warrior(file), RULES.target(2))
            if warrior.program.instructions in known:
                continue
            if (truth := score(warrior, published, 12)) >= WEAK:
                rows.append((truth, score(warrior, default, 50), score(warrior, examples, 50)))
            if len(rows) == int(count):
                break
    truth, ours, simple = np.transpose(rows)
    print(f"{len(rows)} warriors, which score {truth.min():.0f} to {truth.max():.0f}")
    print(f"the default opponents: {rank_correlation(truth, ours):.2f}")
    print(f"the sparring set:      {rank_correlation(truth, simple):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
