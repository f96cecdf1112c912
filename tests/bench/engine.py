"""The engine beside exhaust-ma, a hand-tuned C simulator, and beside itself on every core.

    pip install exhaust-ma      # a yardstick under the GPL, never a dependency
    python -m tests.bench.engine FOLDER

FOLDER has a sub-folder of warriors for each of 94nop, tiny and nano.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from _exhaust_ma import ffi, lib

import cwide
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.placement import placements
from cwide.mars.recording import Traps
from cwide.mars.scheduling.executors import cores
from cwide.mars.scheduling.scheduler import play
from cwide.redcode.listing import load_file
from cwide.redcode.reading import read_source

PAIRS = 24


def matches(folder, hill, rounds):
    """Without `rounds`, every position in both starting orders."""
    rules, rng = cwide.Rules.named(hill), random.Random(1)
    files = sorted(Path(folder, hill).glob("*.red"))
    placement = Placement(fixed=rules.distance, all_positions=not rounds)
    for _ in range(PAIRS):
        pair = tuple(cwide.assemble(read_source(it).text, rules) for it in rng.sample(files, 2))
        yield Match(pair, rules, rounds or 2 * Match(pair, rules).positions, placement)


def exhaust(match):
    """Wins, and the seconds inside its simulator alone: clearing and loading cost it nothing."""
    rules, pair = match.rules, [ffi.new("warrior_t*") for _ in match.programs]
    lib.sim_alloc_bufs2(2, rules.core_size, rules.processes, rules.cycles, rules.pspace_size)
    with tempfile.TemporaryDirectory() as scratch:
        for program, warrior in zip(match.programs, pair, strict=True):
            file, code = Path(scratch, "w.red"), load_file(program, rules.target())[1:]
            code[program.start] = f"START {code[program.start]}"
            file.write_text("\n".join(["ORG START", *code, "END", ""]))
            lib.asm_fname(bytes(file), warrior, rules.core_size)
    starts, dead, wins, seconds = ffi.new("field_t[2]"), ffi.new("unsigned int[2]"), [0, 0], 0
    for *addresses, first in placements(match, 0, match.rounds).tolist():
        lib.sim_clear_core()
        for side, (address, warrior) in enumerate(zip(addresses, pair, strict=True)):
            lib.sim_load_warrior(address, warrior.code, warrior.len)
            starts[side ^ first] = (address + warrior.start) % rules.core_size
        began = time.perf_counter()
        alive = lib.sim_mw(2, starts, dead)
        seconds += time.perf_counter() - began
        if alive == 1:
            wins[1 - (dead[0] ^ first)] += 1
    return wins, seconds


def playing(match):
    began = time.perf_counter()
    wins = [it.wins for it in play(match, threads=1).warriors]
    return wins, time.perf_counter() - began


def recording(match):
    """The kernel alone, as with exhaust-ma."""
    rules, wins, seconds = match.rules, [0, 0], 0
    for number in range(match.rounds):
        round = machine_for(rules).load(match, number)
        traps = Traps.none(rules.core_size, len(round.executions), rules.processes)
        began = time.perf_counter()
        round.run(1 << 40, traps)
        seconds += time.perf_counter() - began
        if 0 in (counts := round.process_counts()):
            wins[1 - counts.index(0)] += 1
    return wins, seconds


def race(title, ours, all_matches):
    mine = theirs = differing = 0
    ours(all_matches[0])
    for match in all_matches:
        (wins, seconds), (their_wins, their_seconds) = ours(match), exhaust(match)
        mine, theirs = mine + seconds, theirs + their_seconds
        differing += wins != their_wins
    print(
        f"{title:26}{mine:7.3f} s against {theirs:7.3f} s: {theirs / mine:.2f}x, {differing} differ"
    )


WORKER = """
import json, sys, time, cwide
pair = [cwide.assemble(text, "94") for text in json.loads(sys.argv[1])]
cwide.fight(pair)
print(flush=True)
sys.stdin.readline()
cwide.fight(pair, rounds=int(sys.argv[2]), seed=1, jobs=int(sys.argv[3]))
print(flush=True)
"""


def seconds_for(match, processes, threads, rounds):
    """Starting up is not counted, which would favour the threads."""
    texts = json.dumps(["\n".join(load_file(it, match.rules.target())) for it in match.programs])
    command = [sys.executable, "-c", WORKER, texts, str(rounds // processes), str(threads)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    workers = [subprocess.Popen(command, **pipes) for _ in range(processes)]
    for worker in workers:
        worker.stdout.readline()
    began = time.perf_counter()
    for worker in workers:
        worker.stdin.close()
    for worker in workers:
        worker.stdout.readline()
    seconds = time.perf_counter() - began
    assert not any(worker.wait() for worker in workers)
    return seconds


def main(folder):
    race("94nop, 200 rounds", playing, [*matches(folder, "94nop", 200)])
    race("tiny, all positions", playing, [*matches(folder, "tiny", 0)])
    race("nano, all positions", playing, [*matches(folder, "nano", 0)] * 20)
    race("94nop, recording", recording, [*matches(folder, "94nop", 40)])
    match, count = next(matches(folder, "94nop", 1)), cores()
    apart, together = (
        sum(times)
        for times in zip(
            *(
                [seconds_for(match, *shape, 4000 * count) for shape in ((count, 1), (1, count))]
                for _ in range(5)
            ),
            strict=True,
        )
    )
    print(f"{count} threads reach {apart / together:.0%} of the speed of {count} processes")


if __name__ == "__main__":
    main(*sys.argv[1:])
