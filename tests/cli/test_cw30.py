"""COREWARS 3.0 as its manual describes it, from the command line."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("stocked")

EVERY_INSTRUCTION = {
    "DAT -2147483648": "0 -2147483648",
    "MOV #2047, @-2048": "1 0 2047 2 -2048",
    "ADD 1, 2": "2 1 1 1 2",
    "SUB @3, -4": "3 2 3 1 -4",
    "JMP -5": "4 1 -5",
    "JMZ 6, @7": "5 1 6 2 7",
    "JMG 8, #9": "6 1 8 0 9",
    "DJZ 1, 2": "7 1 1 1 2",
    "CMP #3, 4": "8 0 3 1 4",
    "HLT": "9",
    "SPL @5": "10 2 5",
    "PCT 6": "11 1 6",
    "DJN 7, 8": "12 1 7 1 8",
    "RND #9, 1": "13 0 9 1 1",
    "PCI #-1": "14 0 -1",
}


@pytest.fixture
def cells(cwide):
    def after(source, steps, *options):
        line = ["--rules", "cw30", "--steps", steps, "--range", "0:19", "--format", "json"]
        return json.loads(cwide("dump", "-", *line, *options, stdin=source).stdout)["cells"]

    return after


def test_every_instruction_is_written_read_back_and_disassembled(cwide, cells):
    source = ";redcode-cw30\n" + "\n".join(EVERY_INSTRUCTION)
    written = cwide("asm", "-", stdin=source).stdout
    head, *lines = written.splitlines()[:16]
    assert head == "15 1"
    assert [line.split() for line in lines] == [
        f"{numbers} {text}".split() for text, numbers in EVERY_INSTRUCTION.items()
    ]
    assert cwide("asm", "-", stdin=written).stdout == written
    loaded = cells(written, 0)
    assert loaded == cells(source, 0)
    assert [cell["text"] for cell in loaded[1:15]] == list(EVERY_INSTRUCTION)[1:]
    assert loaded[0]["value"] == -(1 << 31)
    assert loaded[1]["value"] == 0b0001_00_011111111111_10_100000000000


def test_an_object_file_of_dos_is_recognised_and_named_by_its_file(cwide):
    Path("PIT.CW").write_bytes(b"2 0 a pit\r\n1 0 0 1 -1 MOV #0,-1\r\n4 1 -1\r\nThe end.\r\n\x1a")
    Path("STOP.CW").write_text("1 0\n9\n")
    lines = cwide("fight", "PIT.CW", "STOP.CW").stdout.splitlines()
    assert "of cw30" in lines[0] and lines[1].split()[:2] == ["PIT.CW", "1"]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("3 0\n9\n9\n", "-:3:", "ends after 2 of the 3 cells"),
        ("1 1\n9\n", "-:1:3", "the entry point"),
        ("1 0\n15 1 0\n", "-:2:1", "the opcode"),
        ("1 0\n1 1 0 1\n", "-:2:", "operand 2 is missing"),
        ("1 0\n4 3 0\n", "-:2:3", "the mode of operand 1"),
        ("1 0\n4 1 2048\n", "-:2:5", "from -2048 to 2047"),
        (";redcode-cw30\njmp 2048\n", "-:2:5", "does not fit"),
    ],
)
def test_a_malformed_file_gets_its_line_and_cause(cwide, text, place, cause):
    ran = cwide("asm", "-", stdin=text)
    assert ran.status == 3 and ran.stderr.startswith(place) and cause in ran.stderr


def test_pct_starts_off_and_pci_on(cells):
    guard, leap = "pct 5\nmov #7, 4\n", "pci #2\nmov #1, 4\nmov #2, 3\n"
    assert (cells(guard, 2)[5]["value"], cells(guard, 2, "--pct", "on")[5]["value"]) == (7, 0)
    assert cells(guard, 2, "--pct", "ON")[5]["protected"]
    assert (cells(leap, 2)[5]["value"], cells(leap, 2, "--pci", "off")[5]["value"]) == (2, 1)


def test_the_switches_are_thrown_and_memory_dumped_between_single_steps(cwide):
    Path("guard.red").write_text(";redcode-cw30\npct 5\npct 5\njmp 0\n")
    commands = ("step", "PCT ON", "step", "dump json a.json 5:6", "step")
    assert cwide("debug", "guard.red", *(f"-x{it}" for it in commands)).status == 0
    found = json.loads(Path("a.json").read_text())
    assert (found["step"], [cell["protected"] for cell in found["cells"]]) == (2, [False, True])


def test_rnd_covers_its_range_and_follows_the_seed(cells):
    source = "\n".join(["rnd #2, 10"] * 10)

    def drawn(seed):
        return [cell["value"] for cell in cells(source, 10, "--seed", seed)[10:]]

    assert drawn(1) == drawn(1) != drawn(2)
    assert {*drawn(1), *drawn(2), *drawn(3)} == {0, 1, 2}


@pytest.mark.parametrize(("sign", "values"), [("<", [0, 0, 7, 0]), (">", [0, 0, 0, 7])])
def test_the_spare_mode_is_an_option(cwide, cells, sign, values):
    source = f"mov #7, {sign}1\ndat 4\n"
    assert "auto mode" in cwide("asm", "-", "--rules", "cw30", stdin=source).stderr
    found = [cell["value"] for cell in cells(source, 1, "--auto-mode", sign)]
    assert (found[1], found[2:6]) == (3 if sign == "<" else 5, values)


def test_the_table_says_who_descends_from_whom_and_who_lost_to_whom(cwide):
    Path("gun.red").write_text(";redcode-cw30\n;name Gun\nspl 2\njmp 0\nmov #0, 98\njmp 0\n")
    line = ["gun.red", "duck.red", "--at", "0,100", "-x", "run", "-x", "queue"]
    said = cwide("debug", *line).stdout
    assert "Gun wins against Duck" in said
    assert [row.split() for row in said.splitlines()[-4:]] == [
        ["ID", "Parent", "PC", "Steps", "Status"],
        ["0", "1", "2", "Running"],
        ["1", "100", "2", "Lost", "to", "Gun"],
        ["2", "0", "3", "1", "Running"],
    ]


def test_seven_programs_draw_after_32000_rounds(cwide):
    line = [*["duck.red"] * 7, "--rules", "cw30", "--steps", 10**9, "--format", "json"]
    found = json.loads(cwide("dump", *line).stdout)
    assert (found["step"], len(found["cells"])) == (7 * 32000, 4000)
    assert all(warrior["alive"] for warrior in found["warriors"])
