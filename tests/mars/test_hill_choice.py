from dataclasses import replace

import pytest

from cwide.mars.hill_choice import choose_hill, hills_allowed


@pytest.mark.parametrize(
    ("header", "claim", "length", "hill"),
    [
        ("-94x", "CORESIZE==800", 1, "tiny"),
        ("-94x", "CORESIZE==800", 30, "tinylp"),
        ("-94x", "CORESIZE=800", 1, "tiny"),
        ("-94x", "CORESIZE==8000", 1, "94"),
        ("", "CORESIZE==80 && WARRIORS>2", 1, "nano"),
        ("-x2", "CORESIZE==55440", 1, "94x"),
        ("", "CORESIZE==55440\nfor 0\n;assert CORESIZE==8000\nrof", 1, "94x"),
        ("-94", "MAXPROCESSES==8", 1, "lp"),
        ("-94", "CORESIZE==8192", 1, "94t"),
        ("-88", "CORESIZE==8192", 1, "icws"),
    ],
)
def test_the_hill_that_the_assert_fits_is_chosen(header, claim, length, hill):
    choice = choose_hill(f";redcode{header}\n;assert {claim}\n" + "jmp 0\n" * length)
    assert choice.rules.name == hill
    assert f"so the {hill} rules are used" in choice.note


@pytest.mark.parametrize(
    ("text", "hill"),
    [
        (";redcode-lp\n;assert CORESIZE==8000", "lp"),
        (";redcode-tiny\n;assert CORESIZE==1234", "tiny"),
        (";redcode-acorn\n;assert CORESIZE==800", "acorn"),
        ("for 0\n;assert CORESIZE==800\nrof\njmp 0", "94"),
        ("jmp 0\nend\n;assert CORESIZE==800", "94"),
        ("size equ 8000\n;assert CORESIZE==size", "94"),
        (";redcode\njmp 0\n;redcode\n;assert CORESIZE==800", "94"),
    ],
)
def test_otherwise_the_header_decides(text, hill):
    choice = choose_hill(text)
    assert (choice.rules.name, choice.note) == (hill, "")


def test_an_override_that_satisfies_the_assert_keeps_the_hill():
    choice = choose_hill(";assert CORESIZE==800", lambda rules: replace(rules, core_size=800))
    assert (choice.rules.name, choice.rules.cycles, choice.note) == ("94", 80000, "")


def test_the_hills_that_an_assert_allows():
    assert hills_allowed(";assert CORESIZE==800") == ["tiny", "tinylp"]
    assert hills_allowed("jmp 0") == []


def test_published_warriors_with_the_header_of_another_hill_assemble(shared, cwide):
    for name in ("94x/firehouse.red", "tiny/incisorp.red", "94nop/newv4.red"):
        assert cwide("asm", shared / "corpus" / "warriors" / name).status == 0
