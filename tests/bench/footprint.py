"""How soon the commands start, how long a first run compiles, and what memory grows with.

    python -m tests.bench.footprint FOLDER

FOLDER has warriors for the 94nop hill. Linux only.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cwide
from cwide.files import bundled
from cwide.redcode.reading import read_source

PAPERS = [bundled("warriors") / "94nop" / "paper" / "paper.red"] * 2
IMP = bundled("warriors") / "imp.red"
SIZES = {
    "standard": "",
    "10 times the rounds": "--rounds 200",
    "10 times the cycles": "--cycles 800000",
    "10 times core and processes": "--core-size 80000 --processes 80000",
    "1,048,576 cells and processes": "--core-size 1048576 --processes 1048576",
}


def run(cache, *arguments):
    """Seconds, and the peak of resident memory in MB."""
    command = [Path(sys.executable).with_name("cwide"), *map(str, arguments)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    began = time.perf_counter()
    process = subprocess.Popen(command, env=os.environ | {"CWIDE_CACHE": cache}, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def assembling(file):
    text, began = read_source(file).text, time.perf_counter()
    cwide.assemble(text, "94nop")
    return 1000 * (time.perf_counter() - began)


def main(folder):
    median = statistics.median(map(assembling, Path(folder).glob("*.red")))
    print(f"{'median warrior assembles':32}{median:6.2f} ms")
    with tempfile.TemporaryDirectory() as cache:
        print(f"{'first fight':32}{run(cache, 'fight', *PAPERS)[0]:6.2f} s")
        print(f"{'first dump':32}{run(cache, 'dump', *PAPERS, '--steps', 1)[0]:6.2f} s")
        for command in ("asm", "fight"):
            seconds = statistics.median(run(cache, command, *PAPERS)[0] for _ in range(9))
            print(f"{command + ', median of 9':32}{seconds:6.2f} s")
        splitter = Path(cache, "splitter.red")
        splitter.write_text("spl 0\njmp -1\n")
        for title, options in SIZES.items():
            arguments = "fight", splitter, IMP, "--jobs", 1, "--rounds", 20, *options.split()
            print(f"{title:32}{run(cache, *arguments)[1]:6.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
