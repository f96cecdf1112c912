"""A large round robin's peak memory, and whether it ends the same after being killed thrice.

python -m tests.bench.arena_endurance FOLDER [WARRIORS] [ROUNDS]
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from cwide.redcode.collection import read_collection
from tests.arena.warriors import CWIDE


def hold(command, kill_after=float("inf")):
    """The CPU seconds and the peak resident bytes. It is killed after that much CPU time."""
    seconds = peak = 0
    with psutil.Popen(command) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                seconds = sum(process.cpu_times()[:2])
                peak = max(peak, process.memory_info().rss)
                if seconds > kill_after:
                    process.kill()
            time.sleep(0.05)
    if kill_after == float("inf") and process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return seconds, peak


def main(folder, warriors=200, rounds=10):
    files = [source.file for source in read_collection(Path(folder)).sources][: int(warriors)]
    with tempfile.TemporaryDirectory() as scratch:
        whole, killed = Path(scratch, "whole.json"), Path(scratch, "killed.json")

        def command(output):
            options = (
                "--rounds",
                str(rounds),
                "--store",
                output.with_suffix(".sqlite"),
                "-o",
                output,
            )
            return [*CWIDE, "tournament", *files, *options]

        seconds, peak = hold(command(whole))
        size = whole.with_suffix(".sqlite").stat().st_size
        print(f"{len(files)} warriors: {seconds:.0f} s of CPU, {peak / 1e6:.0f} MB at the peak")
        print(f"the store holds {size / 1e6:.1f} MB")
        for _ in range(3):
            hold(command(killed), seconds / 4)
        assert not killed.exists()
        hold(command(killed))
        same = whole.read_bytes() == killed.read_bytes()
        print(f"after three kills the table is {'the same' if same else 'DIFFERENT'}")
        return not same


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
