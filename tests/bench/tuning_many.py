"""What tuning all of a warrior's constants gains, beside tuning only a few of them.

python -m tests.bench.tuning_many FILE FOLDER NAME,NAME SEED...

Both searches try the usual number of candidates. Each gain is from the check on unseen placements.
"""

import statistics
import sys
from pathlib import Path

from cwide.arena.constants.marks import parse_names
from cwide.arena.lineup import Lineup
from cwide.arena.tuning.request import TuningRequest
from cwide.mars.hill_choice import choose_hill
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.redcode.source import read_warrior


def main(file, folder, names, *seeds):
    warrior, gains = read_warrior(Path(file)), {"": [], names: []}
    for seed in seeds:
        for only, found in gains.items():
            request = TuningRequest(
                warrior=warrior,
                rules=choose_hill(warrior.text).rules,
                opponents=Lineup((Path(folder),)),
                only=parse_names(only),
                seed=int(seed),
                rounds=200,
                fresh=True,
            )
            with open_scheduler() as scheduler:
                tuning = request.run(scheduler)
            found.append(tuning.gain.value if tuning.gain else 0)
            changed = [
                one.name for one, best in tuning.changes if best not in (None, int(one.written))
            ]
            print(
                f"seed {seed}, {only or 'all'}: {tuning.conclusion} Changed: {changed}", flush=True
            )
    for only, found in gains.items():
        print(f"{only or 'all'}: a mean gain of {statistics.fmean(found):+.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
