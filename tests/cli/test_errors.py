"""Bad input gets its exit code and a message that names the cause."""

from pathlib import Path

import pytest

from cwide import __version__

pytestmark = pytest.mark.usefixtures("stocked")


@pytest.mark.parametrize("command", ["asm", "fight", "dump", "pmars"])
@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (None, 1, "cannot read bad.red: No such file"),
        ("folder", 1, "cannot read bad.red"),
        (b"", 3, "there are no instructions"),
        (b"mov 0, 1\njmp nowhere\n", 3, "bad.red:2:5: error"),
        (bytes(range(256)) * 4, 3, "is binary"),
        (b";" * (2 << 20), 3, "larger than 1 MiB"),
        (b"for 101\ndat 0\nrof\n", 3, "the limit is 100"),
    ],
    ids=["missing", "folder", "empty", "typo", "binary", "huge", "long"],
)
def test_a_bad_file(cwide, command, content, status, cause):
    if content == "folder":
        Path("bad.red").mkdir()
    elif content is not None:
        Path("bad.red").write_bytes(content)
    ran = cwide(command, "imp.red", "bad.red")
    assert (ran.status, ran.stdout) == (status, "")
    assert cause in ran.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("asm", "Missing argument"),
        ("asm imp.red --colour", "--colour"),
        ("asm imp.red --rules 95", "'94nop'"),
        ("asm imp.red --core-size 1048577", "the core size must be from 2 to 1,048,576"),
        ("asm imp.red --cycles 0", "the number of cycles"),
        ("asm imp.red --processes -1", "the process limit"),
        ("asm imp.red --distance 50", "less than the length limit"),
        ("asm imp.red --read-limit 8001", "the read limit"),
        ("asm imp.red --pct on", "--pct is for the cw30 rules"),
        ("asm imp.red --rules dewdney --core-size 10001", "from 2 to 10,000"),
        ("asm imp.red --rules cw30 --processes 257", "from 1 to 256"),
        ("asm imp.red --rules acorn --write-limit 9", "has no read or write limits"),
        ("fight imp.red --rounds 0", "--rounds"),
        ("fight imp.red --rounds 2147483648", "the number of rounds"),
        ("fight imp.red --jobs 0", "--jobs"),
        ("fight" + " imp.red" * 37, "from 1 to 36, not 37"),
        ("fight --rules cw30" + " imp.red" * 8, "from 1 to 7, not 8"),
        ("fight --rules bjorke" + " imp.red" * 3, "from 1 to 2, not 3"),
        ("fight imp.red imp.red --core-size 199", "need 200 cells"),
        ("fight imp.red imp.red --at 0", "one address for each warrior"),
        ("fight imp.red imp.red --at 0,x", "not a list of addresses"),
        ("fight imp.red imp.red --at 0,8000", "from 0 to 7,999"),
        ("fight imp.red dwarf.red --at 1,7998", "Dwarf at 7998 overlaps Imp at 1"),
        ("fight imp.red imp.red --fixed 99", "the fixed position"),
        ("fight imp.red imp.red --fixed 100 --seed 1", "choose one of"),
        ("fight imp.red imp.red --at 0,9 --all-positions", "choose either"),
        ("fight imp.red --all-positions", "two warriors, not 1"),
        ("dump imp.red --steps -1", "--steps"),
        ("dump imp.red --format pdf", "--format"),
        ("dump imp.red --range 1:nowhere", "'nowhere'"),
        ("pmars", "name from 1 to 36 warriors"),
        ("pmars 37-", "name from 1 to 36 warriors"),
        ("pmars imp.red -Z", "the option -Z is not supported"),
        ("pmars imp.red -bv", "-v needs a value"),
        ("pmars imp.red --rounds 2", "the option --rounds is not supported"),
        ("pmars imp.red -r", "-r needs a value"),
        ("pmars imp.red -r -1", "-r needs a whole number"),
        ("pmars imp.red imp.red -f -F 400", "exclude each other"),
        ("pmars imp.red imp.red -= 1/(S-1)", "in the score formula"),
        ("pmars imp.red imp.red -= X", "'X'"),
        ("pmars imp.red -Q 1001", "-Q 1001 is not supported"),
    ],
)
def test_a_bad_command_line(cwide, line, cause):
    ran = cwide(*line.split())
    assert (ran.status, ran.stdout) == (2, "")
    assert cause in ran.stderr


def test_a_file_that_cannot_be_written(cwide):
    ran = cwide("dump", "imp.red", "-o", "absent/core.txt")
    assert ran.status == 1 and "cannot write absent" in ran.stderr


def test_a_mistyped_command_is_not_taken_for_a_warrior(cwide):
    ran = cwide("fihgt", "imp.red")
    assert ran.status == 1 and "fihgt: no such file or command" in ran.stderr


@pytest.mark.parametrize(
    ("line", "word"),
    [("--version", __version__), ("-h", "fight"), ("dump -h", "--steps"), ("pmars --help", "-F N")],
)
def test_help_and_version_succeed(cwide, line, word):
    ran = cwide(*line.split())
    assert ran.status == 0 and word in ran.stdout


def test_calls_in_one_process_leave_nothing_behind(cwide):
    lines = [
        "fight dwarf.red imp.red --rounds 9 --rules tiny --cycles 900",
        "asm typo.red",
        "fight dwarf.red imp.red --rounds 9",
        "pmars -bf -r 3 -= 7 dwarf.red -",
        "pmars -bf dwarf.red -",
        "dump dwarf.red --steps 5 --range 0:9",
        "fight absent.red",
    ]
    forward = [cwide(*line.split(), stdin=";assert 1\njmp 0") for line in lines]
    backward = [cwide(*line.split(), stdin=";assert 1\njmp 0") for line in reversed(lines)]
    assert [(it.status, it.stdout) for it in forward] == [
        (it.status, it.stdout) for it in backward[::-1]
    ]
    assert [it.status for it in forward] == [0, 3, 0, 0, 0, 0, 1]
