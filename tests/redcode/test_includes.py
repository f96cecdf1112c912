import os

import pytest

from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.source import Source, read_warrior
from cwide.redcode.target import Target

MAIN = """\
;redcode-94
;name Main
;assert 1
start   spl   bomber
;include "parts/bomber.inc"
        jmp   start, step
        end   start
"""
BOMBER = """\
;redcode-nano
;name Part
;author Someone Else
;kill Main
;include "step.inc"
bomber  add   #step, 2
        jmp   bomber
"""
FILES = {"main.red": MAIN, "parts/bomber.inc": BOMBER, "parts/step.inc": "step equ 3044"}


@pytest.fixture
def warrior(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(**changed):
        files = FILES | {name.replace("__", "/") + ".inc": text for name, text in changed.items()}
        files["main.red"] = files.pop("main.inc", MAIN)
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        return read_warrior((tmp_path / "main.red").relative_to(tmp_path))

    return write


def problems(source):
    lines = (found.format(source.file) for found in source.assemble(Target()).diagnostics)
    return "\n".join(lines).replace(os.sep, "/")


def test_a_line_stands_for_the_text_of_its_file(warrior):
    source = warrior()
    program = source.assemble_or_fail(Target())
    by_hand = assemble("spl 1\nadd #3044, 2\njmp -1\njmp -3, 3044", Target()).program
    assert program.instructions == by_hand.instructions
    assert (program.name, program.author, problems(source)) == ("Main", "Anonymous", "")
    assert program.lines == (4, 5, 5, 6)
    assert [str(source.line_of(program, offset)) for offset in range(4)] == [
        "main.red:4",
        "bomber.inc:6",
        "bomber.inc:7",
        "main.red:6",
    ]
    assert assemble(source.whole_text, Target()).program.instructions == program.instructions
    assert ";kill" not in source.whole_text


def test_a_change_to_an_included_file_is_a_change_to_the_warrior(warrior):
    before, after = warrior(), warrior(parts__step="step equ 4")
    assert before != after
    assert [source.assemble_or_fail(Target()).instructions[1].a for source in (before, after)] == [
        3044,
        4,
    ]


def test_an_error_leads_into_the_included_file(warrior):
    source = warrior(parts__step="\nstep equ 1/0")
    assert problems(source).split("\n")[:3] == [
        "parts/step.inc:2:11: error: division by zero",
        "parts/bomber.inc:6:16: note: in 'step', used here",
        "main.red:5:1: note: included from here",
    ]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("gone.inc", "there is no such file"),
        ("parts", "only Redcode can be included"),
        ("notes.txt", "only Redcode can be included"),
        ("/etc/a.inc", "must be relative"),
        ("C:\\a.inc", "must be relative"),
        ("x" * 400 + ".inc", "there is no such file"),
        ("binary.inc", "is binary"),
        ("main.red", "cycle (main.red → main.red)"),
        ("a.inc", "cycle (a.inc → b.inc → a.inc)"),
    ],
)
def test_a_file_that_cannot_be_included_gives_one_clear_error(warrior, path, cause):
    source = warrior(
        main=f'jmp there\n;include "{path}"\n',
        binary="\0\1\2\3",
        a=';include "b.inc"',
        b=';include "./a.inc"',
    )
    [error] = source.assemble(Target()).diagnostics
    assert cause in error.message
    assert error.span.line == 2


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_does_not_open_other_kinds_of_file(warrior, tmp_path):
    (tmp_path / "secret.txt").write_text("hunter2")
    (tmp_path / "link.inc").symlink_to("secret.txt")
    source = warrior(main=';include "link.inc"')
    assert "it is a link" in problems(source)
    assert "hunter2" not in repr(source)


def test_the_limit_on_size_applies_to_the_total(warrior):
    doubling = {f"f{n}": f';include "f{n + 1}.inc"\n' * 2 for n in range(40)}
    source = warrior(main=';include "f0.inc"', f40=";" + "x" * 5000, **doubling)
    assert "larger than 1 MiB" in problems(source)
    chain = {f"f{n}": f';include "f{n + 1}.inc"' for n in range(120)}
    assert "at most 100 files" in problems(warrior(main=';include "f0.inc"', **chain))


def test_prose_and_hidden_lines_include_nothing(warrior):
    hidden = ';include "gone.inc"\n'
    text = (
        f"{hidden};redcode\n;assert 1\n;include a decoy\nfor 0\n{hidden}rof\njmp 0\nend\n{hidden}"
    )
    assert problems(warrior(main=text)) == ""


def test_a_path_without_quotes_gets_a_warning_and_a_fix():
    [warning] = assemble(";assert 1\n;include scan.inc\njmp 0", Target()).diagnostics
    assert warning.fix.text == '"scan.inc"'


def test_an_end_in_an_included_file_does_not_hide_code_in_silence(warrior):
    source = warrior(parts__bomber="bomber jmp 0\nend bomber")
    assert "parts/bomber.inc:2:1: warning: this END ends the whole warrior" in problems(source)
    last = warrior(main=';assert 1\n;include "a.inc"\n; the end\n', a="jmp 0\nend")
    assert problems(last) == ""


def test_a_text_without_a_file_includes_nothing():
    assert "not saved in a file" in problems(Source("Untitled-1", MAIN))
