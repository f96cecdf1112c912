"""Values that are printed once or after each move, and the names in them."""

import pytest

from cwide.debug.saved.reading import open_battle
from cwide.errors import CwideError
from tests.debug.battles import DWARF, SITTER, Console
from tests.debug.test_copies import SNIPER
from tests.debug.test_moved_code import BOOTED_DWARF
from tests.support import ROOT


def shown(answer):
    return answer.splitlines()[2:]


@pytest.mark.parametrize("line", ["bomb.b, 3 - 1, [bomb]", "bomb.b 3 - 1 [bomb]"])
def test_print_takes_several_values(line):
    assert Console(DWARF, SITTER)("step", f"print {line}") == "4\n2\nDAT.F #0, #4"


def test_displays_follow_every_move_in_both_directions_until_removed():
    console = Console(DWARF, SITTER)
    assert console("display bomb.b, [pc]").splitlines()[0] == "Display 1: bomb.b is 0"
    assert shown(console("step 7")) == ["bomb.b = 8", "[pc] = JMP.B $0, $0"]
    assert shown(console("back 5")) == ["bomb.b = 4", "[pc] = MOV.I $2, @2"]
    assert console("run").endswith("[pc]: the round is over")
    assert shown(console("undisplay 1", "goto 0")) == ["[pc] = ADD.AB #4, $3"]
    assert shown(console("undisplay", "step")) == []


def test_displays_follow_a_boot_and_stay_on_the_copy_once_it_is_bombed():
    console = Console(BOOTED_DWARF, SNIPER.format(target=1003))
    console("display bomb.b, [bomb], loop:loop+1, bomb.copy.b")
    assert shown(console("goto 1"))[-1] == (
        "bomb.copy.b: there is no bomb.copy: bomb has not been copied yet"
    )
    assert shown(console("goto 20"))[:6] == [
        "bomb.b = 0",
        "bomb.live.b = 8",
        "[bomb] = DAT.F #0, #8",
        "loop:loop+1 = cells 1000:1001",
        "[1000] = ADD.AB #4, $3",
        "[1001] = MOV.I $2, @2",
    ]
    assert "[bomb] = SPL.B #0, #0" in shown(console("goto 42"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("display bomb.b, nothing", "'nothing' is not a known name"),
        ("display 1 +", "a value is missing"),
        ("display 0:500", "at most 100 cells"),
        ("undisplay 4", "no display 4"),
    ],
)
def test_a_bad_display_is_refused_and_adds_nothing(line, cause):
    console = Console(DWARF, SITTER)
    with pytest.raises(CwideError, match=cause):
        console(line)
    assert console("display") == "Nothing is displayed."


def test_the_sample_of_version_3_opens_with_its_displays():
    console = Console(session=open_battle(ROOT / "tests" / "samples" / "battle-3.cwbattle"))
    assert console.session.warnings == []
    assert shown(console("step 0")) == ["bomb.b = 28", "[loop] = ADD.AB #4, $3"]


def test_why_says_when_a_copy_was_bombed_and_by_whom():
    console = Console(
        BOOTED_DWARF.replace(" jmp     loop", "hit jmp loop"), SNIPER.format(target=1002)
    )
    fate, holds, *_ = console("goto 90", "why hit.copy").splitlines()
    assert fate == "hit.copy was cell 1002, until it was overwritten by Sniper at step 42."
    assert holds == "Cell 1002 holds SPL.B #0, #0."
    with pytest.raises(CwideError, match="by Sniper at step 42"):
        console("print hit.copy.b")


@pytest.mark.parametrize("label", ["hit", "by", "change", "read", "pspace"])
@pytest.mark.parametrize(
    ("line", "added"),
    [
        ("watch change {0}", "change {0}"),
        ("watch {0}", "write {0}"),
        ("watch {0} + 1 if step > 3", "write {0} + 1 if step > 3"),
        ("watch read {0} hit 2 by 1", "read {0} by Dwarf from hit 2"),
        ("break 1 + {0} if pc == {0} hit 3", "execute 1 + {0} from hit 3 if pc == {0}"),
    ],
)
def test_a_label_may_be_spelled_like_a_word_of_the_command(label, line, added):
    answer = Console(DWARF.replace("bomb", label), SITTER)(line.format(label))
    assert answer.partition(": ")[2] == added.format(label)


def test_an_equ_called_step_and_the_battle_s_step_can_both_be_named():
    console = Console("step equ 4\n" + DWARF.replace("#4", "#step"), SITTER)
    answer = console("break loop if step > 9 && bomb.b == 5*w1.step")
    assert "if now.step > 9 && bomb.b == 5*w1.step" in answer and "has that name too" in answer
    assert console("run", "print step, w1.step, now.step") == "4\n4\n30"


def test_a_label_called_like_a_fact_keeps_its_fields():
    console = Console(DWARF.replace("bomb", "a"), SITTER)
    console("break loop if a.b == 8", "run")
    assert console.step == 12


def test_an_equ_that_counts_from_a_label_follows_it():
    equates = "gate equ loop-2\nsize equ bomb-loop\n"
    console = Console(equates + BOOTED_DWARF, SITTER)
    console("goto 20", "set 998 dat 7, 9", "display [gate], gate.b, size")
    assert shown(console("step")) == [
        "[gate] = DAT.F $7, $9",
        "gate.b = 1000",
        "gate.live.b = 9",
        "size = 3",
    ]
