import re

import pytest

from cwide.arena.constants.marks import find_constants, substitute, toggle_mark
from cwide.errors import CwideError
from cwide.mars.rules import Rules
from tests.cli.real_pmars import assembling_pmars, needs_pmars

SOURCE = """\
;strategy mark constants with ;tune to search them
step  equ 3044    ; the stride ;tune 4..7996 by 4
gap:  EQU step*2+1;tune -5..5
free  equ 7 ;tune
fixed equ 1 ; tune this later
"""


def test_marks_give_names_ranges_and_what_was_written():
    found = [
        (it.name, it.line, it.written, it.choices)
        for it in find_constants(SOURCE, Rules.named("tiny"))
    ]
    assert found == [
        ("step", 2, "3044", range(4, 7997, 4)),
        ("gap", 3, "step*2+1", range(-5, 6)),
        ("free", 4, "7", range(1, 800)),
    ]


def test_substituting_changes_only_values_and_keeps_comments_in_their_column():
    lines = substitute(SOURCE, find_constants(SOURCE, Rules.named("tiny")), (8, -3, 799)).split(
        "\n"
    )
    assert lines[1:4] == [
        "step  equ 8       ; the stride ;tune 4..7996 by 4",
        "gap:  EQU -3;tune -5..5",
        "free  equ 799 ;tune",
    ]
    assert [lines[0], *lines[4:]] == [SOURCE.split("\n")[at] for at in (0, 4, 5)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a equ 1 ;tune 9..1", "has no values"),
        ("a equ 1 ;tune 1..9 by 0", "has no values"),
        ("a equ 1 ;tune 1-9", "is not a range"),
        ("a equ 1 ;tune 1.." + "9" * 5000, "is not a range"),
        ("mov 0, 1 ;tune 1..9", "must follow an EQU"),
    ],
    ids=range(5),
)
def test_a_bad_mark_names_its_line(line, cause):
    with pytest.raises(CwideError, match=f"line 2: .*{cause}"):
        find_constants(f"\n{line}", Rules())


def test_toggling_twice_gives_the_text_back():
    marked = toggle_mark(SOURCE, 5, 8000)
    assert find_constants(marked, Rules())[-1].choices == range(1, 8000)
    assert toggle_mark(marked, 5, 8000) == SOURCE
    with pytest.raises(CwideError, match="only an EQU"):
        toggle_mark(SOURCE, 1, 8000)


@needs_pmars
def test_pmars_assembles_a_marked_source_as_it_does_an_unmarked_one(tmp_path):
    code = ";assert 1\nmov #step, gap\ndat free, fixed\n"
    loads = []
    for text in (SOURCE, re.sub(";.*", "", SOURCE)):
        (tmp_path / "marked.red").write_text(text + code)
        loads.append(assembling_pmars("-r", "0", tmp_path / "marked.red"))
    assert loads[0] == loads[1]
    assert (loads[0].status, "3044" in loads[0].stdout) == (0, True)
