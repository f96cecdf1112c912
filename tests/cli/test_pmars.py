"""What Debian's pMARS cannot show, and the differences that docs/pmars.md lists."""

from pathlib import Path

import pytest

from tests.cli.real_pmars import EXAMPLES, needs_examples
from tests.cli.stock import WARRIORS

pytestmark = pytest.mark.usefixtures("stocked")


@pytest.fixture
def pmars(cwide):
    return lambda line, stdin="": cwide("pmars", *line.split(), stdin=stdin)


@needs_examples
def test_the_validation_warrior_of_pmars_survives_on_every_kernel(cwide, pmars):
    validate = EXAMPLES / "validate.red"
    assert pmars(f"-bk {validate}").stdout == "0 1 0\n"
    assert pmars(f"-bkF 4000 {validate} duck.red").stdout == "0 1\n0 1\n"
    assert '"alive": true' in cwide("dump", validate, "--steps", 80000, "--format", "json").stdout


def test_read_and_write_limits(pmars):
    Path("reader.red").write_text(";assert READLIMIT != 8\njmz 0, 4000\n")
    assert pmars("-bkF 4003 dwarf.red duck.red").stdout == "1 0\n0 0\n"
    assert pmars("-bkF 4003 -W 400 dwarf.red duck.red").stdout == "0 1\n0 1\n"
    Path("mark.red").write_text(";assert 1\njmp 0, 1\n")
    assert pmars("-bkF 4000 reader.red mark.red").stdout == "0 0\n1 0\n"
    assert pmars("-bkF 4000 -R 320 reader.red mark.red").stdout == "0 1\n0 1\n"
    assert pmars("-A -R 8 reader.red").status == 3


def test_without_f_the_placements_differ_from_run_to_run(pmars):
    line = "-bk -r 500 -s 80 -c 300 -l 5 nano.red nano.red"
    assert len({pmars(line).stdout for _ in range(8)}) > 1


def test_e_opens_the_console_and_takes_commands_from_the_rest_of_the_stream(pmars):
    stream = "-beF 1000 2- $\n" + WARRIORS["imp.red"] + WARRIORS["dwarf.red"] + "step 3\nquit\n"
    ran = pmars("-@ -", stream)
    assert ran.status == 0 and "step 3: Dwarf is next, at 1001" in ran.stdout


def test_a_value_may_touch_its_flag(pmars):
    assert pmars("-bfr5 imp.red dud.red").stdout == pmars("-bf -r 5 imp.red dud.red").stdout != ""


def test_the_version_query_needs_no_warrior(pmars):
    assert pmars("-Q 1000").status == 94


def test_a_lone_warrior_that_dies_has_lost(pmars):
    assert pmars("-bk dud.red").stdout == "0 0 1\n"


def test_counts_do_not_overflow(pmars):
    assert pmars("-bk -r 40000 -c 1 -s 200 imp.red imp.red").stdout == "0 40000\n0 40000\n"


def test_mail_headers_and_a_signature_are_skipped(pmars):
    mail = "From: a@example.org\nSubject: my warrior, v2\n\n;assert 1\njmp 0\n-- \nbye, now\n"
    assert pmars("-A -", mail).stdout == pmars("-A duck.red").stdout


def test_parameter_files_that_are_missing_or_name_themselves(pmars):
    Path("loop.opt").write_text("-@ loop.opt")
    assert pmars("-@ absent.opt imp.red").status == 1
    assert "more than 32 parameter files" in pmars("-@ loop.opt imp.red").stderr
