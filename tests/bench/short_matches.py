"""What a short nano match costs: by `fight`, by `benchmark`, under `--batch` and in pMARS.

python -m tests.bench.short_matches FOLDER_OF_NANO_WARRIORS
"""

import shutil
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

import cwide
from cwide.redcode.reading import read_source

NANO = "-b -s 80 -p 80 -c 800 -l 5 -d 5 -r 20 -F 30".split()  # noqa: SIM905


def micros(work, count):
    """The least of three."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times) / count * 1e6


def main(folder):
    files = sorted(Path(folder).glob("*.red"))[:40]
    programs = [cwide.assemble(read_source(file).text, "nano") for file in files]
    pairs = list(product(programs, repeat=2))

    def fights(rounds):
        return lambda: [cwide.fight(pair, rounds=rounds, seed=1, jobs=1) for pair in pairs]

    long = micros(fights(2000), 2000 * len(pairs))
    print(f"a round of a 2,000-round match: {long:.2f} µs")
    print(f"a 20-round match through fight: {micros(fights(20), len(pairs)):.0f} µs")
    for jobs in (1, None):
        batch = micros(lambda: cwide.benchmark(programs, programs, jobs=jobs), 10 * len(pairs))  # noqa: B023
        print(f"a round of benchmark, jobs={jobs}: {batch:.2f} µs, {batch / long:.2f} times that")

    lines = [[*NANO, str(a), str(b)] for a, b in product(files[:15], repeat=2)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    program = Path(sys.executable).with_name("cwide-pmars")
    with subprocess.Popen([program, "--batch"], **pipes, text=True) as server:

        def ask(line):
            print(*line, file=server.stdin, flush=True)
            while not server.stdout.readline().startswith("exit"):
                pass

        print(f"under --batch: {micros(lambda: list(map(ask, lines)), len(lines)):.0f} µs")
    if pmars := shutil.which("pmars", path="/usr/games:/usr/bin"):
        calls = micros(lambda: [subprocess.run([pmars, *it], **pipes) for it in lines], len(lines))
        print(f"a call of pMARS: {calls:.0f} µs")


if __name__ == "__main__":
    main(*sys.argv[1:])
