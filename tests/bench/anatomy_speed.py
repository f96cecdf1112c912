"""The time of an anatomy and of tagging, and how often the tags agree with the authors.

    python -m tests.bench.anatomy_speed CORPUS

CORPUS has the folders `warriors` and `strong`. Times are this process's CPU time, with the engine
loaded. Each is also given in rounds of the debugger's kernel, which is the same on any processor.
"""

import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

from cwide.anatomy.examine import examine, strategies_of
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import Traps
from cwide.mars.rules import Rules
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source
from tests.anatomy import authors
from tests.anatomy.warriors import assembled, stone


def cpu_time(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def processor():
    lines = Path("/proc/cpuinfo").read_text().splitlines() if sys.platform == "linux" else []
    return next((line.partition(": ")[2] for line in lines if "model name" in line), "unknown")


def recorded_round():
    """Run a stone alone for 80,000 steps in the debugger's kernel."""
    rules = Rules()
    round = machine_for(rules).load(Match((assembled(stone()),), rules), 0)
    round.run(rules.cycles, Traps.none(rules.core_size, 4, rules.processes))


def tag(warriors):
    for _, rules, program in warriors:
        strategies_of(program, rules)


def read_and_tag(warriors):
    for file, rules, _ in warriors:
        source = Source(f"again {file}", read_source(file).text)
        strategies_of(source.assemble(rules.target(2)).program, rules)


def report_speed(warriors):
    usual = [warrior for warrior in warriors if warrior[1].core_size == 8000]
    examine(usual[0][2], usual[0][1])
    unit = min(cpu_time(recorded_round) for _ in range(10))
    times = sorted(
        min(cpu_time(examine, program, rules) for _ in range(2)) for _, rules, program in usual
    )
    print(f"{processor()}; a recorded round takes {unit * 1e3:.1f} ms")
    for name, seconds in ("median", median(times)), ("slowest", times[-1]):
        taken = f"{seconds * 1e3:.0f} ms, {seconds / unit:.1f} rounds"
        print(f"anatomy, {name} of {len(times):,}: {taken}")
    for name, work in ("tagging", tag), ("reading, assembling and tagging", read_and_tag):
        seconds = cpu_time(work, usual[:1000])
        print(f"{name} 1,000: {seconds:.1f} s, {seconds / unit / 1000:.1f} rounds each")


def report_agreement(warriors):
    said, found = Counter(), Counter()
    for file, rules, program in warriors:
        group = "held out" if authors.is_held_out(file) else "others"
        tags = set(strategies_of(program, rules))
        everything = authors.mentioned(" ".join(authors.strategy_lines(file)))
        for way, kinds in ("plainly said", authors.plainly_said(file)), ("mentioned", everything):
            said[way, group] += len(kinds)
            found[way, group] += len(kinds & tags)
    for key in sorted(said):
        print(f"{', '.join(key)}: {found[key]} of {said[key]}, {found[key] / said[key]:.1%}")


if __name__ == "__main__":
    hills = list(authors.hill_warriors(Path(sys.argv[1])))
    report_speed(hills)
    report_agreement(hills)
