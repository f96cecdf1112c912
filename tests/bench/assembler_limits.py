"""Time and peak memory of `cwide asm` on input past each limit, start-up included.

python -m tests.bench.assembler_limits
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.redcode.assembler.hostile import HOSTILE

COMMAND = [sys.executable, "-c", "from cwide.cli.main import main; main()", "asm"]


def measure(name, file):
    began = time.perf_counter()
    child = subprocess.Popen([*COMMAND, file], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    usage = os.wait4(child.pid, 0)[2]
    wall, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    print(f"{name:<28} {wall:5.2f} s  {cpu:5.2f} s CPU  {usage.ru_maxrss / 1024:4.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input.red")
        for name, (text, _) in {"an imp": ("mov 0, 1", ""), **HOSTILE}.items():
            file.write_text(text)
            measure(name, file)
        file.write_bytes(random.Random(1).randbytes(1_000_000))
        measure("a binary file", file)
        os.truncate(file, 100_000_000)
        measure("a 100 MB file", file)


if __name__ == "__main__":
    main()
