"""The full name of each hill and historic machine, and what sets it apart."""

from typing import NamedTuple

from cwide.mars.rules import Rules
from cwide.redcode.dialects import GRAMMARS


class Description(NamedTuple):
    title: str
    summary: str


DESCRIPTIONS = {
    name: Description(title, summary)
    for name, title, summary in (
        ("94", "ICWS'94 Draft", "The usual rules: 8,000 cells, with p-space."),
        ("94nop", "'94 No P-space", "The usual rules, with no memory between rounds."),
        ("94b", "Beginners", "The usual rules, on the hill for newcomers."),
        ("94m", "Multi-warrior", "The usual rules, with all the warriors in one core."),
        ("94x", "'94 Experimental", "A large core of 55,440 cells, and long rounds."),
        ("94xm", "Experimental Multi-warrior", "All the warriors in one core of 55,440 cells."),
        ("94t", "Tourney", "8,192 cells, and warriors of up to 300 instructions."),
        ("mp", "Medium Process", "At most 64 processes, and one cell of p-space."),
        ("94f", "Fortress", "Long warriors half a core apart, with a write limit."),
        ("msw", "Metaswitch", "The usual rules, with rounds half as long."),
        ("88", "ICWS'88 Standard", "The older language, without modifiers, in 8,000 cells."),
        ("icws", "ICWS'88 Tournament", "The older language, in 8,192 cells."),
        ("lp", "Limited Process", "At most 8 processes for each warrior."),
        ("tiny", "Tiny", "800 cells, and warriors of up to 20 instructions."),
        ("tinylp", "Tiny Limited Process", "800 cells, 50 instructions and 8 processes."),
        ("nano", "Nano", "80 cells, and warriors of up to 5 instructions."),
        ("dewdney", "Dewdney's game, 1984", "The original: two programs of one process each."),
        ("bjorke", "COREWARS 2.00, 1984", "Kevin Bjorke's program, with 1,000 cells."),
        ("cw30", "COREWARS 3.0, 1990", "Daniel Sharpe's program: up to seven share 36 processes."),
        ("icws86", "ICWS'86 Standard, 1986", "The rules of the first two tournaments."),
        ("acorn", "Acorn Archimedes, 1990", "!Corewars: ICWS'86 with cells that can be protected."),
    )
}


def is_historic(rules: Rules) -> bool:
    return GRAMMARS[rules.dialect].historic
