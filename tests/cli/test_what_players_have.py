"""Files and calls as they come from players, hills and scripts."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cwide as api
from cwide.cli.pmars.batch import serve
from cwide.mars.rules import PRESETS

pytestmark = pytest.mark.usefixtures("stocked")

TINY = ";redcode-94x\n;assert CORESIZE==800\njmp -1\n"
PMARS = shutil.which("pmars", path=os.defpath + os.pathsep + "/usr/games")


def test_the_hill_that_the_assert_fits_is_chosen_with_a_note(cwide):
    ran = cwide("asm", "-", stdin=TINY)
    assert (ran.status, "so the tiny rules are used" in ran.stderr) == (0, True)
    assert cwide("asm", "--rules", "94x", "-", stdin=TINY).status == 3
    assert cwide("pmars", "-A", "-", stdin=TINY).status == 3
    with pytest.warns(UserWarning, match="the tiny rules are used"):
        assert api.assemble(TINY).instructions[0].a == 799


def test_the_api_warns_of_a_second_warrior():
    with pytest.warns(UserWarning, match="another warrior, 'Two'"):
        api.assemble(";redcode\njmp 0\n;redcode\n;name Two\njmp 1\n")


def test_a_listing_of_pmars_assembles_but_not_in_cwide_pmars(cwide):
    listing = cwide("pmars", "-r", 0, "dwarf.red").stdout
    assert cwide("asm", "-", stdin=listing).stdout == cwide("asm", "dwarf.red").stdout
    assert api.assemble(listing).name == "Dwarf"
    assert cwide("pmars", "-A", "-", stdin=listing).status == 3
    flat = cwide("asm", "--flatten", "-", stdin=listing).stdout
    assert cwide("pmars", "-r", 0, "-", stdin=flat).stdout == listing


def test_the_two_newest_hills_of_sal_can_be_played(cwide):
    fortress, metaswitch = PRESETS["94f"], PRESETS["msw"]
    assert (fortress.length, fortress.processes, metaswitch.cycles) == (400, 80, 40000)
    dwarf, duck = (
        api.assemble(Path(name).read_text(), "94f") for name in ("dwarf.red", "duck.red")
    )
    assert api.Battle([dwarf, duck], seed=7).addresses == (0, 4000)
    # The write limit keeps every bomb within 2,000 cells.
    assert api.fight([dwarf, duck], rounds=2).warriors[0].ties == 2


@pytest.mark.parametrize(
    "options", ["-v 001", "-v001", "-V", "-display :0 -geometry 80x25 -fn fixed", "-@ show.opt"]
)
def test_display_options_are_ignored_with_a_note(cwide, options):
    Path("show.opt").write_text("; for the display\n-v 724\n")
    plain = cwide("pmars", "-r", 0, "imp.red")
    ran = cwide("pmars", *options.split(), "-r", 0, "imp.red")
    assert (ran.status, ran.stdout) == (0, plain.stdout)
    assert "since this command has no display" in ran.stderr


def test_only_the_last_line_of_an_answer_begins_with_exit(cwide):
    Path("exit.red").write_text(";name exit 3\n;assert 1\njmp 0\n")
    ran = cwide("pmars", "--batch", stdin="-b exit.red exit.red\n")
    assert [line for line in ran.stdout.splitlines() if line.startswith("exit ")] == ["exit 0"]
    assert ran.stdout.count("exit 3 by") == 2


def test_every_request_gets_one_answer(cwide):
    Path("nul.opt").write_text("imp\0.red")
    requests = {
        "imp\0.red": 2,
        "-@ nul.opt": 1,
        "": 2,
        "x" * 100_000: 2,
        "x" * 5000: 1,
        "./-": 1,
        os.devnull: 1,
        "-bA\rimp.red": 0,
    }
    ran = cwide("pmars", "--batch", stdin="\n".join(requests))
    assert ran.stdout.splitlines() == [f"exit {status}" for status in requests.values()]


def test_the_server_outlives_bad_bytes_and_its_own_faults(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\xff\n\nb\n"), "utf-8"))
    assert serve(lambda arguments: len(arguments[0])) == 0
    assert capsys.readouterr().out == "exit 1\nexit 255\nexit 1\n"


@pytest.fixture
def including(stocked):
    Path("parts").mkdir()
    Path("parts/bomber.inc").write_text(
        ";redcode\n;name Part\nloop add\xa0#step, 2\0\n jmp loop", "utf-8"
    )
    Path("main.red").write_text(
        ';redcode\n;name M\n;assert 1\nstep equ 4\n;include "parts/bomber.inc"\ndat 0\nend loop\n'
    )


@pytest.mark.usefixtures("including")
def test_flattening_gives_one_file_with_the_same_program(cwide):
    flat = cwide("asm", "--flatten", "main.red").stdout
    assert ";include" not in flat and flat.count(";name") == 1
    assert cwide("asm", "-", stdin=flat).stdout == cwide("asm", "main.red").stdout
    from_file = api.assemble(Path("main.red").read_text(), file="main.red")
    assert from_file.instructions == api.assemble(flat).instructions
    with pytest.raises(api.AssemblyError, match="cannot include"):
        api.assemble(Path("main.red").read_text())


@pytest.mark.skipif(not PMARS, reason="pMARS is not installed")
@pytest.mark.usefixtures("including")
def test_pmars_assembles_the_flattened_file_to_the_same_program(cwide):
    Path("flat.red").write_text(cwide("asm", "--flatten", "main.red").stdout)
    listed = subprocess.run([PMARS, "-r", "0", "flat.red"], capture_output=True, text=True)
    assert (listed.returncode, listed.stderr) == (0, "")
    assert cwide("asm", "-", stdin=listed.stdout).stdout == cwide("asm", "main.red").stdout


def test_cwide_pmars_takes_an_include_as_a_comment_and_warns(cwide):
    Path("main.red").write_text(';assert 1\n;include "dwarf.red"\njmp 0\n')
    ran = cwide("pmars", "-A", "main.red")
    assert (ran.status, ran.stdout) == (0, cwide("pmars", "-A", "duck.red").stdout)
    assert "main.red:2:1: warning: pMARS takes ;include as a comment" in ran.stderr
