"""Print the instruction words that are executed most, for cwide/mars/kernels/common_words.py.

    python tests/bench/rank_words.py FOLDER [COUNT]

FOLDER has a sub-folder of warriors for each hill. Seeded pairs play on every hill, and a hill
counts by the square root of its number of warriors.
"""

import random
import sys
import textwrap
from collections import Counter
from pathlib import Path

import cwide
from cwide.mars.kernels.words94 import behaviour, spell, word_of
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.recording import Traps
from cwide.redcode.reading import read_source

HILLS = ("94nop", "94", "88", "94x", "lp", "tiny", "nano")
ROUNDS_FOR_A_WARRIOR = 8


def executed(folder, rules):
    programs = []
    for path in sorted(folder.glob("*.red")):
        programs.append(cwide.assemble(read_source(path).text, rules, rounds=100))
    counts, choose = Counter(), random.Random(1)
    for seed in range(ROUNDS_FOR_A_WARRIOR * len(programs)):
        pair = tuple(choose.sample(programs, 2))
        round = machine_for(rules).load(Match(pair, rules, 1, Placement(seed)), 0)
        round.run(1 << 40, Traps.none(rules.core_size, len(round.executions), rules.processes))
        code = (instruction for program in pair for instruction in program.instructions)
        for it, times in zip(code, round.executions.tolist(), strict=True):
            counts[behaviour(word_of(it.opcode, it.modifier, it.a_mode, it.b_mode))] += times
    return counts, len(programs) ** 0.5


def main(folder, most=255):
    shares = Counter()
    for hill in HILLS:
        counts, weight = executed(Path(folder, hill), cwide.Rules.named(hill))
        total = counts.total()
        shares.update({word: weight * times / total for word, times in counts.items()})
    common = shares.most_common(int(most))
    print(textwrap.fill(" ".join(spell(word) for word, _ in common), 96))
    print(f"These are {sum(share for _, share in common) / shares.total():.1%} of all executed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
