import random

import pytest

from cwide.debug.console.interpreter import COMMANDS, completions
from cwide.errors import CwideError
from tests.debug.battles import DWARF, MACHINES, SITTER, Console, random_session
from tests.support import ROOT


def test_commands_ignore_case_and_may_be_cut_short():
    console = Console(DWARF, SITTER)
    console("STEP 5", "s", "b 2", "Goto 1,000")
    assert console.step == 598


def test_a_listing_has_labels_owners_and_processes():
    lines = Console(DWARF, SITTER)("list 7999:loop+1").splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "7999 DAT.F $0, $0",
        "0000 loop ADD.AB #4, $3 Dwarf <- Dwarf (1)",
        "0001 MOV.I $2, @2 Dwarf",
    ]


def test_help_and_the_manual_cover_every_command():
    console, manual = Console(DWARF), (ROOT / "docs" / "console.md").read_text("utf-8")
    for name, command in COMMANDS.items():
        assert command.usage in console("help")
        assert command.help in console(f"help {name}")
        assert f"`{name}" in manual


def test_help_on_a_command_explains_its_own_arguments_alone():
    console = Console(DWARF)
    assert len(console("help restart").splitlines()) == 2
    assert "An ADDRESS is" in console("help list")
    assert "A CONDITION" not in console("help list")
    assert "A CONDITION" in console("help watch")
    assert "A CONDITION" in console("help print")


def test_completion():
    assert completions("bre", []) == ["break", "breaks"]
    assert completions("watch ch", ["loop"]) == ["change"]
    assert completions("why 3+lo", ["loop", "w1.loop"]) == ["loop"]
    assert completions("dump h", []) == ["html"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("stpe", "did you mean 'step'"),
        ("step many", "usage: step"),
        ("set 5 mvo 1, 2", "mvo"),
        ("pct on", "no PCT switch"),
        ("round 2", "rounds 1 to 1"),
        ("list 1/0", "zero"),
        ("why " + "(" * 10_000, "deep|nest"),
        ("x" * 70_000, "at most"),
    ],
    ids=lambda text: text[:12],
)
def test_a_mistake_gets_its_cause(line, cause):
    with pytest.raises(CwideError, match=cause):
        Console(DWARF, SITTER)(line)


def test_the_switches_of_cw30_are_part_of_the_history():
    console = Console(" PCT 5\n MOV #7, 4\n JMP -2", rules="cw30")
    assert "protected" not in console("step 2", "list 5")
    assert "protected" in console("PCT ON", "step 2", "list 5")
    assert not (console("goto 1"), console.session.round.switches()["pct"])[1]


@pytest.mark.parametrize("machine", MACHINES)
def test_no_line_crashes_the_console(machine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = "0 1 2 -1 7 1:9 9:1 : pc pc+1 if by hit read change death processes warrior process"
    words += " on off all mov jmp dat #3 @2, a b == ( ) 1/0 a.b cell9.a w1.red:2 w2.x text png"
    words += ' trace " é ² \0 99999999999999999999 4294967296 , ; * %'
    rng, console, answered = random.Random(2), Console(session=random_session(machine, 1, 2)), 0
    for _ in range(1200):
        line = " ".join([rng.choice([*COMMANDS]), *rng.choices(words.split(), k=rng.randrange(4))])
        try:
            answered += bool(console(line))
        except CwideError as error:
            assert str(error)
        if line.startswith(("break", "watch")) and rng.random() < 0.5:
            console("delete all")
    assert answered > 150
