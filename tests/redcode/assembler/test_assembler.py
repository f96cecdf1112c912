"""Each file in sources/ says in its comments what is expected of it.

`;= A | B` gives a line's instructions, `;! COLUMN error: text` the start of its one diagnostic, and
`;start N` the entry point if that is not 0.
"""

import re
from pathlib import Path

import pytest

from cwide.mars.rules import rules_for_header
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.header import read_header
from cwide.redcode.listing import format_instruction, load_file
from cwide.redcode.target import Dialect, Target

SOURCES = sorted(Path(__file__).with_name("sources").glob("*.red"))


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_a_source_gives_what_its_comments_say(path):
    text = path.read_text("utf-8")
    target = rules_for_header(read_header(text)).target()
    assembly = assemble(text, target)
    code, problems = [], []
    for number, line in enumerate(text.split("\n"), 1):
        line, _, problem = line.partition(";! ")
        code += [(number, it.strip()) for it in line.partition(";= ")[2].split("|") if it]
        problems += [f":{number}:{problem.replace(' ', ': ', 1)}"] * bool(problem)
    assert [(line, format_instruction(it, target)) for line, it in assembly.code.values()] == code
    said = [it.format("") for it in assembly.diagnostics]
    assert len(said) == len(problems), said
    assert [it[: len(start)] for it, start in zip(said, problems, strict=True)] == problems
    if assembly.program:
        start = re.search(r"^;start (\d+)", text, re.M)
        assert assembly.program.start == (int(start[1]) if start else 0)


def test_an_error_in_a_macro_names_the_use():
    (error,) = assemble("bad equ 1/0\n dat 0\n dat 5, bad", Target()).errors
    assert error.span == (1, 10, 1)
    assert [note.span for note in error.notes] == [(3, 9, 3)]


def test_a_backslash_continues_code_but_not_a_comment():
    program = assemble("dat 1, \\\n 2\ndat 3 ; \\\ndat 4", Target()).program
    assert [(it.a, it.b) for it in program.instructions] == [(1, 2), (0, 3), (0, 4)]


def test_a_source_for_another_machine_is_told_which():
    (error,) = assemble("hlt\nrnd #1, 2", Target()).errors
    assert "would fit the cw30 rules" in error.message


def test_too_long_a_warrior_is_marked_where_it_passes_the_limit():
    (error,) = assemble("dat 0\n" * 7, Target(length=5)).errors
    assert (error.span.line, error.message) == (6, "7 instructions are too many: the limit is 5")


def test_an_object_file_reads_back():
    target = Target(Dialect.CW30)
    program = assemble(";name N\ndat -7\nspl @2\nadd #1, -2\nhlt", target).program
    again = assemble("\n".join(load_file(program, target)), target).program
    assert (again.instructions, again.start, again.name) == (program.instructions, 1, "N")


def test_behemot_gives_the_listing_in_its_article(shared):
    article = (shared / "sources" / "behemot-airbag.txt").read_text("utf-8")
    source = re.search(r"^org bGo\n.*?^spl #2 , -bStep$", article, re.M | re.S)[0]
    printed = re.findall(r"^000\d\d ([A-Z.]+) (.) (-?\d+), (.) (-?\d+)", article, re.M)[:23]
    program = assemble(source, Target()).program
    listing = [format_instruction(it, Target()) for it in program.instructions]
    assert listing == ["{} {}{}, {}{}".format(*parts) for parts in printed]
    assert (len(listing), program.start) == (23, 8)
