"""Watchpoints and labels that follow a boot, and p-space from round to round."""

from cwide.debug.console.interpreter import completions
from tests.debug.battles import COUNTER, SITTER, Console

BOOTED_DWARF = """\
;name Booted
        mov     loop, 1000
        mov     loop+1, 1000
        mov     loop+2, 1000
        mov     bomb, 1000
        jmp     996
loop    add     #4, bomb
        mov     bomb, @bomb
        jmp     loop
bomb    dat     #0, #0
"""


def test_a_watchpoint_on_a_line_covers_its_copies_and_one_on_a_label_does_not():
    console = Console(BOOTED_DWARF, SITTER)
    console("watch change bomb", "watch change w1.red:10 if step > 9")
    assert "watchpoint 2" in console("run")
    assert (console.step, console.cell(1003)) == (11, "DAT.F #0, #4")


def test_a_label_keeps_its_meaning_and_offers_its_copies():
    console = Console(BOOTED_DWARF, SITTER)
    assert console("step 20", "print bomb") == "8"
    assert console("print bomb.copy") == "1003"
    assert "bomb.copy is 1003" in console("list bomb")
    assert "`watch change w1.red:10` follows every copy" in console("watch change bomb")
    assert completions("why bomb", console.session.labels()) == ["bomb", "bomb.copy"]


def test_a_watchpoint_and_a_condition_on_a_p_cell_hold_across_rounds():
    console = Console(COUNTER, SITTER, rounds=9, cycles=50)
    console("watch pspace 5 if p5 == 3", "run match")
    assert (console.session.number, console.step) == (2, 7)


def test_why_a_p_cell_names_the_round_the_step_and_the_line():
    told = Console(COUNTER, SITTER, rounds=9, cycles=50)("round 4", "why pspace 5")
    assert "holds 3" in told and "in round 3, at step 7" in told and "w1.red:5" in told


def test_the_rounds_on_the_way_are_scored_and_listed_with_their_changes():
    console = Console(COUNTER, SITTER, rounds=9, cycles=50)
    assert "Counter: 0 won, 0 lost, 3 tied" in console("round 4", "score")
    assert len(lines := console("rounds").splitlines()) == 3
    assert "[5]" in lines[2] and lines[2].endswith("3")
