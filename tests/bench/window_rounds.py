"""How many rounds the window plays flat out, against another checkout of cwide.

    python -m tests.bench.window_rounds CHECKOUT WARRIOR WARRIOR [SECONDS [RUNS]]

Each checkout runs the battle of its own `tests.bench.window`, and they take turns, so that a
change in the machine's load hits both. It needs a display, as that benchmark does.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support import ROOT

WATCH = """
import sys, threading, time
from pathlib import Path
from tests.bench.window import watch

def sample():
    while True:
        samples.append((time.perf_counter(), time.process_time()))
        time.sleep(0.05)

home, first, second, seconds = sys.argv[1:]
samples = []
threading.Thread(target=sample, daemon=True).start()
watch(home, [Path(first), Path(second)], int(seconds))
began = time.perf_counter() - int(seconds)
print("CPU seconds:", time.process_time() - next(cpu for at, cpu in samples if at >= began))
"""


class Run(NamedTuple):
    rounds: float
    rounds_a_cpu_second: float
    frames_a_second: float


def measure(checkout, warriors, seconds):
    with tempfile.TemporaryDirectory() as home:
        output = subprocess.check_output(
            [sys.executable, "-c", WATCH, home, *warriors, seconds],
            cwd=checkout,
            env=os.environ | {"PYTHONPATH": str(checkout)},
            text=True,
        )
    rounds, cpu, frames = (
        float(re.search(rf"{title}.*:\s+([\d.]+)", output)[1])
        for title in ("rounds played", "CPU seconds", "frames a second")
    )
    return Run(rounds, rounds / cpu, frames)


def main(other, first, second, seconds="5", runs="5"):
    checkouts = Path(other).resolve(), ROOT
    warriors = [Path(first).resolve(), Path(second).resolve()]
    for checkout in checkouts:
        measure(checkout, warriors, "1")  # This compiles the kernels.
    pairs = [
        [measure(checkout, warriors, seconds) for checkout in checkouts] for _ in range(int(runs))
    ]
    print(f"{'median of ' + runs:22}{'other':>8}{'this':>8}   ratio (least to most)")
    for index, name in enumerate(Run._fields):
        theirs, ours = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        ratios = [this[index] / that[index] for that, this in pairs]
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name.replace('_', ' '):22}{theirs:8.1f}{ours:8.1f}   {spread}")


if __name__ == "__main__":
    main(*sys.argv[1:])
