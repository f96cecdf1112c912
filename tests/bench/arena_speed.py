"""A benchmark's speed as a share of the engine's on the same rounds, on one core and on all.

    python -m tests.bench.arena_speed WARRIOR FOLDER [ROUNDS] [REPEATS]

The engine's side is a bare thread pool over assembled matches. "Playing" is the arena on the same
assembled warriors; "command" is `cwide bench`, with reading and printing; the first command
also assembles and tags the opponents; a new process also starts Python and loads the engine.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from unittest.mock import patch

from cwide.anatomy.examine import examine as anatomy_of
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.rounds import examine
from cwide.arena.disk_cache import DiskCache
from cwide.arena.limits import arena_settings
from cwide.arena.lineup import Lineup
from cwide.arena.roster import enter, match_for
from cwide.arena.scoring import benchmark
from cwide.cli.shared.options import RulesChoice
from cwide.mars.match import Placement
from cwide.mars.scheduling.executors import cores
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source
from tests.arena.warriors import CWIDE
from tests.support import outcomes, run_cwide


def timed(work, threads):
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    work(threads)
    return time.perf_counter() - wall, sum(os.times()[:4]) - cpu


def main(file, folder, rounds=200, repeats=3):
    text = read_source(Path(file)).text
    settings = arena_settings(RulesChoice().resolve(text), int(rounds), Placement(seed=1))
    warrior = enter(Source(file, text, file), settings.target())
    roster = Lineup((Path(folder),)).opponents(settings, ProgressMeter())
    matches = [match_for((warrior, opponent), settings) for opponent in roster.entrants]
    outcomes(matches[0], 0, 1)

    def engine(threads):
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(outcomes, matches))

    def playing(threads):
        with open_scheduler(threads=threads) as scheduler:
            benchmark(warrior, roster, settings, scheduler)

    def autopsy(threads):
        with open_scheduler(threads=threads) as scheduler:
            anatomy = anatomy_of(warrior.program, settings.rules)
            matches = examine(warrior, roster.entrants, settings, scheduler, anatomy)
            assert Autopsy(settings, roster, matches, anatomy).sentences

    line = "bench", file, "--against", folder, "--rounds", str(rounds), "--seed", "1", "--jobs"

    def command(threads):
        assert run_cwide(*line, threads).status == 0

    def new_process(threads):
        subprocess.run([*CWIDE, *line, str(threads)], capture_output=True, check=True)

    def first_command(threads):
        with patch.object(DiskCache, "get", return_value=None):
            command(threads)

    sides = engine, playing, command, first_command, new_process, autopsy
    for threads in sorted({1, cores()}):
        runs = [[timed(it, threads) for it in sides] for _ in range(int(repeats))]
        wall, cpu = (median(run[0][clock] for run in runs) for clock in (0, 1))
        print(f"{threads} threads: the engine takes {wall:.2f} s, and {cpu:.2f} s of CPU")
        for at, side in enumerate(sides[1:], 1):
            name = side.__name__.replace("_", " ")
            wall, cpu = (median(run[0][clock] / run[at][clock] for run in runs) for clock in (0, 1))
            print(f"  {name}: {wall:.0%} of its speed by the clock, {cpu:.0%} by CPU time")


if __name__ == "__main__":
    main(*sys.argv[1:])
