"""Small warriors for the tiny hill, so that the arena's tests play thousands of rounds at once."""

import sys

from cwide.arena.lineup import Lineup
from cwide.arena.roster import enter
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source

TINY = Rules.named("tiny")
CWIDE = (sys.executable, "-c", "import sys, cwide.cli.main as m; sys.exit(m.main())")


def warrior(name, code):
    return f";redcode-tiny\n;name {name}\n;author cwide\n;assert 1\n{code}\n"


def stone(step, mark="", name=None):
    code = f"step equ {step} {mark}\nloop add #step, bomb\nmov bomb, @bomb\njmp loop\nbomb dat 0, 0"
    return warrior(name or f"Stone {step}", code)


IMP = warrior("Imp", "mov.i 0, 1")
DUCK = warrior("Duck", "jmp 0")
CLEAR = warrior("Clear", "org top\nptr dat 0, 9\ntop spl #0, 0\nmov 2, >ptr\njmp -1\ndat 0, 9")
BROKEN = warrior("Broken", "mov 0, nowhere")
SWITCHER = warrior(
    "Switcher",
    "ldp #1, 1\nadd #4, #0\nstp.b -1, #1\nadd.b -2, bomb\n"
    "loop add #44, bomb\nmov bomb, @bomb\njmp loop\nbomb dat 0, 0",
)
HILL = {
    "clear.red": CLEAR,
    "imp/imp.red": IMP,
    "pspace/switcher.red": SWITCHER,
    "stone/fast/wide.red": stone(124),
    "stone/narrow.red": stone(4),
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def entrant(text, settings):
    return enter(Source("mine.red", text, "mine.red"), settings.target())


def roster_of(folder, settings):
    return Lineup((folder,)).opponents(settings, ProgressMeter())
