"""Warriors of several parts for the tiny hill, and a way to examine them."""

from dataclasses import replace

from cwide.arena.autopsy.request import AutopsyRequest
from cwide.arena.lineup import Lineup
from cwide.mars.placement import Placement
from cwide.redcode.source import Source
from tests.arena.warriors import TINY, warrior

SHORT = replace(TINY, cycles=1500)
PROBES = 100, 200, 300, 400


def quick_stone(aim=0):
    """Its quickscan bombs the cell that it has found, or one that is `aim` further on."""
    tests = "".join(f"jmn.f hit{cell}, top+{cell}\n" for cell in PROBES)
    attacks = "".join(f"hit{cell} mov.i bomb, top+{cell + aim}\njmp loop\n" for cell in PROBES)
    stone = "loop add #76, bomb\nmov bomb, @bomb\njmp loop\nbomb dat 0, 0\n"
    return warrior("Quick Stone", f"top {tests}{stone}{attacks}")


STONE_AND_CLEAR = warrior(
    "Stone and Clear",
    """\
      spl   wipe
loop  add   #76, bomb
      mov   bomb, @bomb
      jmp   loop
bomb  dat   0, 0
gate  dat   0, 700
wipe  mov   shell, >gate
      jmp   wipe
shell dat   1, 1""",
)
"""Its clear reaches its stone after a hundred bombs."""
LARGE_DUCK = warrior("Large Duck", "top nop 1\n" + "nop 1\n" * 18 + "jmp top")


def autopsy_of(scheduler, text, *others, rounds=1, at=None, rules=SHORT):
    sources = (
        Source(f"{number}.red", other, f"{number}.red") for number, other in enumerate(others)
    )
    request = AutopsyRequest(
        warrior=Source("mine.red", text, "mine.red"),
        rules=rules,
        opponents=Lineup(sources=tuple(sources)),
        rounds=rounds,
        placement=Placement(addresses=(0, at)) if at else Placement(seed=1),
    )
    return request.run(scheduler)
