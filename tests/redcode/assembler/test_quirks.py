"""Where real warriors lean on pMARS's habits, and where its habits would mislead."""

from dataclasses import replace

import pytest

from cwide import Rules, fight
from cwide import assemble as program_of
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.diagnostics import Severity
from cwide.redcode.language.navigation import apply_fix
from cwide.redcode.language.parsed import ParsedSource
from cwide.redcode.language.submission import prepare
from cwide.redcode.listing import format_instruction, load_file
from cwide.redcode.source import Source

TARGET = Rules().target(2)


def code(text, target=TARGET):
    assembly = assemble(f";assert 1\n{text}", target)
    assert assembly.diagnostics == ()
    return [format_instruction(cell, target) for cell in assembly.program.instructions]


def said(text, target=TARGET):
    return [problem.message for problem in assemble(f";assert 1\n{text}", target).diagnostics]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("top\ntop mov 0,1\njmp top", ["MOV.I $0, $1", "JMP.B $-1, $0"]),
        ("a b\na a jmp b", ["JMP.B $0, $0"]),
        ("n\nn equ 4\ndat n", ["DAT.F #0, $4"]),
        ("i\ni for 2\ndat i\nrof", ["DAT.F #0, $1", "DAT.F #0, $2"]),
        ("dat READLIMIT/2, WRITELIMIT/4", ["DAT.F $4000, $2000"]),
        (
            "jmp last\nfor 1\ndat 1\nlast rof\nnop 0",
            ["JMP.B $2, $0", "DAT.F #0, $1", "NOP.F $0, $0"],
        ),
        ("wide equ .i\nmov wide #0,1", ["MOV.I #0, $1"]),
        ("mov late #0,1\nlate equ .x", ["MOV.X #0, $1"]),
        ("mov#1,2", ["MOV.AB #1, $2"]),
        ("jmp 0\nunused", ["JMP.B $0, $0"]),
    ],
)
def test_what_pmars_accepts(text, expected):
    assert code(text) == expected


@pytest.mark.parametrize("size", [8000, 55440])
def test_a_loop_may_compute_through_the_whole_core(size):
    count = "0*(t=t+(h<100)*(h>50)*(i>0)+0*(h=(h+step)%CORESIZE))"
    text = f"step equ 3044\ni for CORESIZE\nfor {count}\nrof\nrof\ndat 0,t"
    hits = sum(50 < n * 3044 % size < 100 for n in range(size))
    assert code(text, Rules(core_size=size).target()) == [f"DAT.F $0, ${hits}"]


@pytest.mark.parametrize(
    ("count", "cause"), [("0*(8/(3-i))", "zero"), ("0*(a=a*a+99999)", "large")]
)
def test_a_repeated_count_fails_as_a_single_one_does(count, cause):
    assert cause in said(f"i for 9\nfor {count}\nrof\nrof\ndat 0")[0]


def test_registers_w_and_s_count_the_warriors_in_the_first_only():
    dies_unless_first = program_of("jmn 0, #w\ndat 0")
    assert dies_unless_first.as_first.instructions[0].b == 2
    assert [row.wins for row in fight([dies_unless_first] * 2, rounds=2).warriors] == [2, 0]


@pytest.mark.parametrize(
    "text", ["top mov#1,2", " dat#9", " jmp-1", " mov.i#1,2", "jmp last\nlast ;x"]
)
def test_what_the_hills_garble_is_warned_of_fixed_and_not_mailed(text):
    text = f";assert 1\n{text}\n"
    [problem] = assemble(text, TARGET).diagnostics
    assert "the hills" in problem.message
    submission = prepare(text, "94", TARGET)
    assert submission.source == ""
    assert any(check.severity is Severity.ERROR for check in submission.checks)
    fixed, _ = apply_fix(ParsedSource(Source("w.red", text), TARGET), 1, 1)
    assert assemble(fixed, TARGET).diagnostics == ()
    assert assemble(fixed, TARGET).code == assemble(text, TARGET).code


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mod add #6,#2\njmp mod", "'mod' is an opcode, so it cannot be a label"),
        ("end: dat 0\njmp end", "'end' is a directive, so it cannot be a label"),
        ("org mov.i 0, 1", "'org' is a directive, so it cannot be a label"),
        ("jmp add", "'add' is an opcode, so it cannot be a label"),
        (
            "dat 0\nfor 0\nthis is for you\nrof\ndat 1",
            "'for' opens another loop inside the FOR of line 3",
        ),
        ("jmp Naë", "'Naë' has the character U+00EB"),
        ("x Naë\ndat 0", "'Naë' has the character U+00EB"),
        (
            ";assert CORESIZE == 80\ndat 0",
            "the assert is false under the 94 rules, where CORESIZE is 8000",
        ),
    ],
)
def test_a_message_names_the_true_cause(text, message):
    [only] = said(text)
    assert only.startswith(message)


def test_a_false_assert_names_custom_rules_as_such():
    target = replace(Rules(), cycles=5).target()
    assert "94 (cycles 5) rules" in said(";assert 0\ndat 0", target)[0]


def test_a_load_file_of_1988_assembles_under_its_own_rules():
    target = Rules.named("88").target()
    program = assemble("dat #1\ngo mov -1, <3\njmp go\nend go", target).program
    again = assemble("\n".join(load_file(program, target)), target).program
    assert (again.instructions, again.start) == (program.instructions, 1)
    assert "has no ORG" in said("org 0\nmov 0, 1", target)[0]
