"""`cwide pmars` beside the real one: the same output and the same exit code."""

import shlex
import shutil
from pathlib import Path

import pytest

from tests.cli.real_pmars import (
    EXAMPLES,
    assembling_pmars,
    needs_examples,
    needs_pmars,
    playing_pmars,
)
from tests.cli.stock import WARRIORS

pytestmark = [needs_pmars, needs_examples]
PIPED = "From a mailer\n" + WARRIORS["dwarf.red"] + "and prose\n" + WARRIORS["imp.red"]


@pytest.fixture(autouse=True)
def examples(stocked):
    shutil.copytree(EXAMPLES, stocked, dirs_exist_ok=True)
    Path("hill.opt").write_text("; a hill\n-s 4000 -c 9000 ; small\n-r 7 -bF 300\n")
    Path("outside.red").write_text(";assert 1\norg 5\njmp 0\n")
    Path("pinned.red").write_text(";assert 1\npin 5\ndat 4000, 4001\ngo jmp -1\nend go\n")


@pytest.fixture(scope="module")
def pmars():
    with playing_pmars() as run:
        yield run


def assert_alike(cwide, pmars, line, stdin=PIPED):
    ours, theirs = (
        cwide("pmars", *shlex.split(line), stdin=stdin),
        pmars(*shlex.split(line), stdin=stdin),
    )
    assert (ours.status, ours.stdout) == (theirs.status, theirs.stdout)


@pytest.mark.parametrize(
    "line",
    [
        "aeka.red flashpaper.red rave.red validate.red",
        "pinned.red outside.red",
        "-8 dwarf.red validate.red",
        "-8 outside.red",
        "-8 pspace.red",
        "-b imp.red",
        "sizes.red sizes.red sizes.red",
        "-s 800 -c 77 -p 6 -l 9 -d 11 -S 13 sizes.red",
        "-s 8191 -l 20 sizes.red",
        "-l 200 sizes.red",
        "-l 3 dwarf.red",
        "-l 20 -d 10 imp.red",
        "- -",
        "2-",
        "typo.red",
        "imp.red $ -z",
        "-z imp.red",
        "-c 0 imp.red",
        "-p x imp.red",
        "-f -F 200 imp.red imp.red",
        "",
    ],
)
def test_assembling(cwide, line):
    assert_alike(cwide, assembling_pmars, f"-r 0 {line}")


@pytest.mark.parametrize(
    "line",
    [
        "-F 4000 rave.red aeka.red",
        "-bkF 4000 -r 9 rave.red flashpaper.red",
        "rave.red -r 9 -b dwarf.red -f",
        "-b -F 100 -r 9 rave.red dwarf.red",
        "-b -F 9000 -r 9 rave.red dwarf.red",
        "-b -F 99 rave.red dwarf.red",
        "-bf -r 9 -c 900 -p 3 flashpaper.red rave.red",
        "-bf -r 9 -s 4000 -l 50 -d 900 dwarf.red imp.red",
        "-bf -r 9 -S 3 pspace.red rave.red",
        "-bf8 -r 9 dwarf.red imp.red",
        "-bP -s 300 -c 2000 dwarf.red imp.red",
        "-bP -r 9 -F 200 rave.red dwarf.red",
        "-bPf -r 9 rave.red dwarf.red",
        "-bP imp.red imp.red imp.red",
        "-bfo -r 9 dud.red rave.red",
        "-bfo -r 5 dud.red imp.red imp.red rave.red dwarf.red",
        "-bfko -r 5 dud.red rave.red dwarf.red",
        "-bf -r 9 -s 1000 -c 500" + " dwarf.red" * 10,
        "-bf -r 3 -c 900" + " dwarf.red imp.red" * 18,
        "-bk validate.red",
        "-bf -r 5 -= 10 rave.red dwarf.red imp.red",
        "-bf -r 5 -= '(x=W-S+1)*(x+1)/2' rave.red dwarf.red imp.red",
        "-bf -r 5 -= '(S == 1)*W + (S != 1)' rave.red dwarf.red imp.red",
        "-bf -= 0-7/2 imp.red dud.red",
        "-@ hill.opt dwarf.red imp.red",
        "-bf -r 9 2-",
        "-bf -r 100 -Q 1 imp.red dud.red",
        "-bf -Q 2 dud.red imp.red",
        "-bfo -Q 101 dud.red imp.red",
        "-bfok -Q 101 dud.red imp.red",
        "-bf -Q 3 dud.red imp.red",
    ],
)
def test_playing(cwide, pmars, line):
    assert_alike(cwide, pmars, line)


def test_parameters_and_warriors_in_one_stream(cwide, pmars):
    assert_alike(cwide, pmars, "-@ -", "; options\n-r 9 -bF 1000 2- $\n" + PIPED)
