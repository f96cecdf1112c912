"""The evolver against published warriors, on a third of their folder that it is never given.

python -m tests.bench.evolving FOLDER RULES SECONDS SEED...

Every score is over all positions against that third. A published warrior does not meet itself.
"""

import statistics
import sys
from pathlib import Path

import numpy as np

import cwide
from cwide.arena.evolution.request import EvolutionRequest
from cwide.arena.lineup import Lineup
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.redcode.reading import read_source


def main(folder, name, seconds, *seeds):
    rules, files = cwide.Rules.named(name), sorted(Path(folder).glob("*.red"))
    published = [cwide.assemble(read_source(file).text, rules) for file in files]
    unseen, given = published[::3], Lineup(tuple(f for at, f in enumerate(files) if at % 3))
    # All positions for all the published ones would take longer than the search, beyond nano.
    rounds = None if name == "nano" else 100
    played = cwide.benchmark(published, unseen, rounds=rounds, all_positions=True)
    points = (300 * played.wins + 100 * played.ties) / (played.wins + played.losses + played.ties)
    points[np.arange(0, len(published), 3), np.arange(len(unseen))] = np.nan
    theirs, ours = np.nanmean(points, axis=1), []
    print(f"published: best {theirs.max():.1f}, median {np.median(theirs):.1f}", flush=True)
    for seed in seeds:
        with open_scheduler() as scheduler:
            request = EvolutionRequest(
                opponents=given, rules=rules, seed=int(seed), seconds=float(seconds), fresh=True
            )
            population = request.run(scheduler).population
        [score] = cwide.benchmark(
            [population.champion.program], unseen, rules, all_positions=True
        ).scores
        ours.append(score)
        print(
            f"seed {seed}: {score:.1f}, rank {1 + (theirs >= score).sum()} of {len(theirs) + 1}, "
            f"after {population.candidates:,} candidates. {population.conclusion}",
            flush=True,
        )
    print(f"median: {statistics.median(ours):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
