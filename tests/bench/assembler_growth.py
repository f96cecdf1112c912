"""CPU time at 1, 10 and 100 times the size of a usual warrior, as the best of five runs.

python -m tests.bench.assembler_growth
"""

import time
import timeit
from functools import partial

from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.language.formatter import format_source
from cwide.redcode.language.parsed import ParsedSource
from cwide.redcode.source import Source
from cwide.redcode.target import Target

TARGET = Target(length=100_000)


def written(length):
    part = "s{0} equ ({0}*3+1)\nl{0} add.ab #s{0}, l{0}+1 ; why\n mov.i l0, @l{0}\n"
    return ";assert 1\n" + "".join(map(part.format, range(length // 2)))


def looped(length):
    return f";assert 1\ni for {length}\nx&i dat i*2, x01\nrof\n"


def formatted(text, target):
    return format_source(ParsedSource(Source("w.red", text), target))


def main():
    for name, work, make in (
        ("assemble, written out", assemble, written),
        ("assemble, one FOR", assemble, looped),
        ("format", formatted, written),
    ):
        texts = [make(length) for length in (100, 1000, 10_000)]
        assert all(assemble(text, TARGET).program for text in texts)
        runs = [
            timeit.Timer(partial(work, text, TARGET), timer=time.process_time) for text in texts
        ]
        one, ten, hundred = (min(run.repeat(5, 1)) for run in runs)
        print(f"{name:<22} {one * 1000:5.1f} ms  x{ten / one:.1f}  x{hundred / one:.0f}")


if __name__ == "__main__":
    main()
