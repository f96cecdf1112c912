import shutil
import subprocess

import pytest

from cwide.mars.rules import PRESETS
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.diagnostics import Severity
from cwide.redcode.language.submission import prepare

WARRIOR = """;redcode-94nop quiet
;name Pebble
;author cwide
;assert CORESIZE > 10
aim dat #0, #0
go\xa0add #4, aim
 mov aim, @aim
 jmp go
 end go
"""


def prepared(text, hill):
    return prepare(text, hill, PRESETS[hill].target(2))


def failures(text, hill):
    return [(it.severity, it.text) for it in prepared(text, hill).checks if it.severity]


def test_a_good_warrior_passes_and_loses_the_mail_around_it():
    text = f"Subject: hello\n{WARRIOR}Regards\n"
    assert failures(text, "94nop") == []
    assert prepared(text, "94nop").source == WARRIOR.replace("\xa0", " ")


def test_a_false_assert_is_the_one_shown_and_is_not_ticked():
    text = WARRIOR.replace("aim dat", ";assert CORESIZE == 8000\naim dat")
    assert (Severity.ERROR, "Assert: CORESIZE == 8000") in failures(text, "nano")
    assert ("Assert: CORESIZE > 10", None) in prepared(text, "94nop").checks


def test_what_is_missing_is_listed_and_the_header_is_supplied():
    found = failures("jmp 0", "tiny")
    assert [text.partition(":")[0] for _, text in found] == ["Header", "Name", "Author", "Assert"]
    assert prepared("jmp 0", "tiny").source == ";redcode-tiny\njmp 0\n"


@pytest.mark.parametrize(
    ("code", "hill", "cause"),
    [
        ("ldp 0, 1", "94nop", "p-space"),
        ("nop 0", "88", "no NOP"),
        ("dat 0\n" * 6, "nano", "6 of 5"),
    ],
)
def test_what_the_hill_would_refuse_gives_no_text(code, hill, cause):
    assert any(it is Severity.ERROR and cause in text for it, text in failures(code, hill))
    assert prepared(code, hill).source == prepared(code, hill).load_file == ""


@pytest.mark.parametrize("hill", ["94", "88", "nano"])
def test_the_load_file_is_the_same_warrior_under_the_same_rules(hill):
    target = PRESETS[hill].target()
    before, after = assemble(WARRIOR, target), assemble(prepared(WARRIOR, hill).load_file, target)
    assert after.diagnostics == ()
    for part in ("instructions", "start", "name", "author"):
        assert getattr(after.program, part) == getattr(before.program, part)


@pytest.mark.parametrize(("hill", "flags"), [("94", []), ("88", ["-8"])])
def test_pmars_takes_both_texts(hill, flags, tmp_path):
    if not (pmars := shutil.which("pmars") or shutil.which("/usr/games/pmars")):
        pytest.skip("pMARS is not installed")
    submission, file = prepared(WARRIOR, hill), tmp_path / "mail.red"
    said = []
    for text in (submission.source, submission.load_file):
        file.write_text(text)
        ran = subprocess.run([pmars, "-r", "0", *flags, file], capture_output=True, timeout=20)
        said.append((ran.returncode, ran.stderr, ran.stdout))
    assert said[0] == said[1] == (0, b"", said[0][2])


def test_orders_to_the_server_are_kept_in_both_forms():
    submission = prepared(f";kill Pebble\n{WARRIOR};password sesame\n", "94nop")
    for text in (submission.source, submission.load_file):
        assert {";kill Pebble", ";password sesame"} <= set(text.splitlines()[1:])
