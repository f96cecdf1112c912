import codecs
from pathlib import Path

import pytest

from tests.cli.stock import WARRIORS

pytestmark = pytest.mark.usefixtures("stocked")


def test_the_load_file_starts_with_org_and_assembles_to_itself(cwide):
    ran = cwide("asm", "dwarf.red")
    assert (ran.status, ran.stderr) == (0, "")
    assert ran.stdout.splitlines()[:2] == ["ORG 0", "ADD.AB #     4, $     3"]
    assert cwide("asm", "-", stdin=ran.stdout).stdout == ran.stdout
    assert cwide("asm", "-", stdin=cwide("pmars", "-A", "dwarf.red").stdout).stdout == ran.stdout


def test_several_files_are_parted_by_a_blank_line(cwide):
    alone = [cwide("asm", name).stdout for name in ("imp.red", "duck.red")]
    assert cwide("asm", "imp.red", "duck.red").stdout == "\n".join(alone)


def test_every_files_errors_are_shown_with_their_places_and_nothing_is_printed(cwide):
    ran = cwide("asm", "typo.red", "imp.red", "-", stdin=";assert 1\n\n  mov 0 1\n")
    assert (ran.status, ran.stdout) == (3, "")
    first, second, last = ran.stderr.splitlines()
    assert first.startswith("typo.red:3:5: error: ") and "nowhere" in first
    assert second.startswith("-:3:9: error: a comma is missing")
    assert last == "cwide: cannot assemble typo.red, -"


def test_a_warning_does_not_stop_it(cwide):
    ran = cwide("asm", "-", stdin="jmp 0\n")
    assert (ran.status, ran.stdout.split()[:3]) == (0, ["ORG", "0", "JMP.B"])
    assert "warning: there is no ;assert" in ran.stderr


def test_a_file_named_twice_is_warned_of_once(cwide):
    Path("bare.red").write_text("jmp 0\n")
    ran = cwide("asm", "bare.red", "bare.red")
    assert (ran.stdout.count("JMP"), ran.stderr.count("warning")) == (2, 1)


def test_the_header_chooses_the_rules_unless_an_option_does(cwide):
    assert cwide("asm", "nano.red").status == 0
    assert "the assert is false" in cwide("asm", "nano.red", "--rules", "94").stderr
    assert cwide("asm", "nano.red", "--rules", "94", "--core-size", "80").status == 0


def test_overrides_reach_the_predefined_names(cwide):
    options = "--core-size 500 --cycles 77 --processes 6 --length 9 --distance 11 --pspace 13"
    lines = cwide("asm", "sizes.red", *options.split()).stdout.replace(" ", "").splitlines()
    assert lines[1:4] == ["DAT.F$-1,$77", "DAT.F$6,$9", "DAT.F$11,$13"]


def test_a_longer_length_limit_raises_the_distance_with_it(cwide):
    assert "$   300, $" in cwide("asm", "sizes.red", "--length", "300").stdout


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode() + b"\x1a",
        lambda text: ("; caf\xe9\n" + text).encode("cp1252"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_result(cwide, saved):
    Path("saved.red").write_bytes(saved(WARRIORS["dwarf.red"]))
    assert cwide("asm", "saved.red") == cwide("asm", "dwarf.red")


@pytest.mark.parametrize(
    ("source", "rules", "fits"),
    [
        ("mov.i }1, {2\n", "88", "94"),
        ("mov.i 0, 1\n", "dewdney", "94"),
        ("rnd #9, 2\njmp -1\n", "94", "cw30"),
        ("pci #-1\n", "icws86", "cw30"),
        ("@0\npct 1\njmp -1\n", "icws86", "acorn"),
        ("DJZ 2 1 / count\nDAT 5\n", "94", "dewdney"),
        ("1 0\n1 1 0 1 1\n", "94", "cw30"),
    ],
)
def test_source_for_the_wrong_machine_is_told_which_it_fits(cwide, source, rules, fits):
    ran = cwide("asm", "-", "--rules", rules, stdin=source)
    assert ran.status == 3
    assert fits in ran.stderr.partition(" fit")[2].splitlines()[0]
    assert cwide("asm", "-", "--rules", fits, stdin=source).status == 0
