"""Values, searches, macros and scripts."""

import pytest

from cwide.debug.console import interpreter
from cwide.debug.console.scripting import startup_file
from cwide.errors import CwideError
from tests.debug.battles import DWARF, IMP, SITTER, Console
from tests.support import ROOT

STONE = ";name Stone\nstep equ 3044\ngate equ loop-2\n" + DWARF.partition("\n")[2]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("step*2", 6088),
        ("gate", -2),
        ("bomb.b", 4),
        ("w2.sit", 403),
        ("CORESIZE/3", 2666),
        ("pc", 403),
    ],
)
def test_print_knows_equs_labels_and_fields(expression, value):
    assert Console(STONE, SITTER)("step", f"print {expression}") == str(value)


@pytest.mark.parametrize(
    ("pattern", "addresses"),
    [
        ("jmp", [2, 403]),
        ("?.i", [1]),
        ("dat #0, #?", [3, 7, 11]),
        ("? ?, @2", [1]),
        ("jmp -2", [2]),
        ("jmp 400:410", [403]),
    ],
)
def test_find_takes_wildcards_and_a_range(pattern, addresses):
    lines = Console(DWARF, SITTER)("step 10", f"find {pattern}").splitlines()
    assert [int(line.split()[0]) for line in lines] == addresses


def test_run_match_goes_on_through_rounds_until_a_breakpoint_holds():
    console = Console(DWARF, SITTER, rounds=9)
    console("break loop if round == 4 && step > 9", "run match")
    assert console.session.number == 3
    assert "Dwarf: 3 won" in console("score")
    console("delete all", "run match")
    assert "Dwarf: 9 won" in console("score")


def test_a_macro_takes_arguments_and_repeats():
    console = Console(DWARF, SITTER)
    console("define hop step $1; print step")
    assert console("repeat 3 hop 5").splitlines()[-1] == "15"
    assert console("define") == "hop: step $1; print step"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["define again again", "again"], "nest more than"),
        (["repeat 999999 step"], "at most"),
        (["define step run"], "cannot name a macro"),
        (["source nowhere.txt"], "nowhere.txt"),
    ],
)
def test_a_script_past_its_limits_is_refused(lines, cause):
    with pytest.raises(CwideError, match=cause):
        Console(DWARF, SITTER)(*lines)


def test_a_script_from_windows_runs_and_its_error_has_the_line(tmp_path):
    (file := tmp_path / "my script.txt").write_bytes(
        "# a note\r\nstep 3\r\nstpe\r\n".encode("utf-16")
    )
    console = Console(DWARF, SITTER)
    with pytest.raises(CwideError, match=r"my script\.txt:3: there is no command"):
        console(f"source {file}")
    assert console.step == 3


def test_the_start_up_file_defines_macros_and_the_log_has_both_sides(cwide, tmp_path):
    startup_file().write_text("define seven print 3+4\n")
    log, imp = tmp_path / "log.txt", ROOT / "warriors" / "imp.red"
    ran = cwide("debug", imp, f"-xlog {log}", "-xseven", "-xlog off", "-xprint 8")
    assert ran.status == 0, ran.stderr
    assert log.read_text().endswith("> seven\n7\n> log off\n")


def test_after_ss_an_empty_line_steps_until_run():
    console = Console(IMP, SITTER)
    for line in ("", "ss", "", ""):
        console(line)
    assert console.step == 3
    console("break 9", "run")
    assert console("") == ""


def test_selfhit_says_when_a_loop_bombs_itself():
    assert "never hits" in Console(DWARF, SITTER)("selfhit")
    told = Console(DWARF.replace("#4", "#3999"), SITTER)("selfhit")
    assert "with its instruction 5: w1.red:3 overwrites w1.red:3" in told


def test_each_answer_of_a_loop_is_shown_before_the_next_command_runs():
    debugger, steps = Console(DWARF, SITTER).debugger, []
    console = interpreter.Console(debugger, lambda _: steps.append(debugger.session.round.step))
    console.answer("repeat 3 step")
    assert steps == [1, 2, 3]


def test_the_manuals_macro_takes_a_label_or_a_number():
    console = Console(DWARF, SITTER)
    console("define peek print $1.b; why $1", "step")
    assert console("peek 3") == console("peek bomb")
    assert console("peek 3").startswith("4\nCell 3 holds DAT.F #0, #4.")
    for address in ("loop+3", "-1"):  # Neither may be taken for arithmetic on a field.
        with pytest.raises(CwideError):
            console(f"peek {address}")


def test_a_field_at_a_number_works_wherever_one_at_a_label_does():
    console = Console(DWARF, SITTER)
    console("break loop if 3.b == 8", "run")
    assert console("display 3.b") == "Display 1: 3.b is 8"
    assert console("list 3.b") == console("list 8")
