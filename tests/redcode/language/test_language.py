import pytest

from cwide.errors import CwideError
from cwide.mars.rules import PRESETS
from cwide.redcode.language import navigation
from cwide.redcode.language.completion import complete
from cwide.redcode.language.formatter import format_source, toggle_comment
from cwide.redcode.language.hover import explain
from cwide.redcode.language.parsed import ParsedSource
from cwide.redcode.source import Source

TEXT = """;assert step > 0
step equ (2*6)
loop add #step+1, bomb ; step on
 jmp loop
i for 2
x&i dat i, CORESIZE/4
 rof
 for 0
 one step at a time
 rof
i for 1
bomb dat x01, i
 rof
"""


def source(text=TEXT, rules="94"):
    return ParsedSource(Source("w.red", text), PRESETS[rules].target())


def offered(before, rules="94"):
    it = source(rules=rules)
    return [choice.text for choice in complete(before, it.assembly, it.target).choices]


@pytest.mark.parametrize(
    ("before", "rules", "expected"),
    [
        (" jm", "94", ["jmn", "jmp", "jmz"]),
        ("go JM", "dewdney", ["JMG", "JMP", "JMZ"]),
        (" st", "94", ["stp", "step"]),
        (" st", "94nop", ["step"]),
        (" or", "88", []),
        (" mov.a", "94", ["a", "ab"]),
        (" MOV.", "94", ["A", "B", "AB", "BA", "F", "X", "I"]),
        (" mov.", "88", []),
        (" jmp 1+lo", "94", ["loop"]),
        (" dat core", "94", ["CORESIZE"]),
        (";assert MAXL", "94", ["MAXLENGTH"]),
        (" jmp 0 ; lo", "94", []),
        (" jmp 0 / lo", "dewdney", []),
    ],
)
def test_completion_fits_the_place_and_the_dialect(before, rules, expected):
    assert offered(before, rules) == expected


@pytest.mark.parametrize(
    ("line", "at", "expected"),
    [
        (3, "add", "ADD.AB #13, $4\nAdds the number in its A operand to the B-field of B."),
        (3, "#", "# immediate: the number itself, in this cell"),
        (
            3,
            "step",
            "step EQU (2*6) = 12\nAs a step size: mod 4, optima score 13,320, rank 398 of 400\n"
            "step+1 = 13\nAs a step size: mod 1, optima score 20,292, rank 1,571 of 1,600",
        ),
        (3, "bomb", "bomb: offset 4 in the warrior, +4 from here"),
        (3, "on", ""),
        (6, "/", "CORESIZE/4 = 2000\nDAT.F $1, $2000\nDAT.F $2, $2000"),
        (5, "i", "i: the counter of a FOR, from 1"),
        (7, "rof", "Ends the lines that FOR repeats."),
    ],
)
def test_hover_gives_meanings_and_values(line, at, expected):
    it, text = source(), TEXT.split("\n")[line - 1]
    assert explain(text, line, text.index(at) + 1, it.assembly, it.target) == expected


@pytest.mark.parametrize(("rules", "ending"), [("94", " equal."), ("dewdney", " unequal.")])
def test_hover_knows_the_machine(rules, ending):
    it = source("cmp 1, 2", rules)
    assert explain(it.text, 1, 1, it.assembly, it.target).endswith(ending)


def test_definitions_are_found_even_of_counters_and_joined_names():
    places = [navigation.definition(source(), *at) for at in ((4, 7), (6, 9), (12, 15), (12, 10))]
    assert [place.line for place in places] == [3, 5, 11, 6]


def test_uses_are_in_code_and_asserts_but_not_in_comments_or_prose():
    assert [place.span for place in navigation.uses(source(), 2, 1)] == [
        (1, 9, 4),
        (2, 1, 4),
        (3, 11, 4),
    ]


def test_the_outline_has_each_definition():
    titles = [place.title for place in navigation.outline(source())]
    assert titles == ["step", "loop", "i", "x", "i", "bomb"]


def test_rename_leaves_modifiers_and_comments():
    text = navigation.rename(source("a mov.a a, a+1 ; a"), 1, 1, "here")
    assert text == "here mov.a here, here+1 ; a"


@pytest.mark.parametrize(
    ("at", "new", "cause"),
    [
        ((3, 1), "bomb", "already defined, in line 12"),
        ((3, 1), "Mov", "word of Redcode"),
        ((3, 1), "2nd", "starts with no digit"),
        ((3, 7), "plus", "Put the cursor"),
        ((6, 1), "y", "would change the code"),
        ((6, 14), "size", "predefined"),
    ],
)
def test_a_rename_that_would_do_harm_is_refused(at, new, cause):
    with pytest.raises(CwideError, match=cause):
        navigation.rename(source(), *at, new)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("go mvo 0, 1", "go mov 0, 1"),
        ("loop jmp lop", "loop jmp loop"),
        ("mov 0 -1", "mov 0, -1"),
        ("mov #0 @1", "mov #0, @1"),
        ("jmp \u22121", "jmp -1"),
        (";assert 1\nn equ 1+1\ndat n*2", ";assert 1\nn equ 1+1\ndat (n)*2"),
        (";name N\ndat 0", ";name N\n;assert CORESIZE == 8000\ndat 0"),
    ],
)
def test_suggested_fixes(text, fixed):
    assert navigation.apply_fix(source(text), text.count("\n") + 1, 1)[0] == fixed


def test_the_formatter_makes_columns_and_leaves_prose():
    prose = "  mov  along ,please\n"
    text = (
        f"{prose};redcode\n n EQU\t1 + 2\n  go: mov .i #100 ,@n;why\n"
        f"{' ' * 30}; and more\njmp 0,<1 ; back\nfor 0\n{prose}rof\nend\n{prose}"
    )
    expected = (
        f"{prose};redcode\n"
        "n       EQU     1 + 2\n"
        "go:     mov.i   #100, @n        ;why\n"
        "                                ; and more\n"
        "        jmp     0,    <1        ; back\n"
        f"        for     0\n{prose}        rof\n        end\n{prose}"
    )
    assert format_source(source(text)) == expected
    assert format_source(source(expected)) == expected


def test_the_formatter_keeps_the_blanks_that_separate_operands():
    assert format_source(source("ADD #5  -1 / x", "dewdney")) == "        ADD     #5 -1   / x"


def test_toggling_a_comment_twice_gives_the_lines_back():
    lines = ["go  jmp 0", "", "; why"]
    assert toggle_comment(lines) == [";go  jmp 0", "", ";; why"]
    assert toggle_comment(toggle_comment(lines)) == lines
