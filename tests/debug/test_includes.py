from pathlib import Path

import pytest

from tests.support import ROOT

MAIN = ';name Main\n;assert 1\nstep equ 4\n;include "parts/bomber.inc"\n'
BOMBER = "loop add #step, bomb\n mov bomb, @bomb\n jmp loop\nbomb dat 0, 0\n"


@pytest.fixture
def debug(cwide, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("parts").mkdir()
    Path("parts/bomber.inc").write_text(BOMBER)
    Path("main.red").write_text(MAIN)
    return lambda file, *commands: cwide(
        "debug", file, *(word for command in commands for word in ("-x", command))
    )


def test_breakpoints_and_provenance_name_the_included_file(debug):
    ran = debug("main.red", "break parts/bomber.inc:3", "run", "why 7")
    assert "step 2: Main is about to execute bomber.inc:3" in ran.stdout
    assert "bomber.inc:4" in ran.stdout
    assert "step 1:" in debug("main.red", "watch change bomber.inc:4", "run").stdout


def test_a_saved_battle_keeps_what_its_warriors_include(debug):
    debug("main.red", "break bomber.inc:3", "save old.cwbattle")
    Path("parts/bomber.inc").write_text("dat 0")
    for saved in ("old.cwbattle", ROOT / "tests" / "samples" / "battle-3-includes.cwbattle"):
        ran = debug(saved, "run", "why 7", "print step", "print bomb")
        assert (ran.status, ran.stderr) == (0, "")
        assert "bomber.inc:4" in ran.stdout
        assert ran.stdout.splitlines()[-2:] == ["4", "3"]


@pytest.mark.parametrize("command", ["save", "log", "dump text"])
def test_no_command_writes_over_an_included_file(debug, command):
    assert debug("main.red", f"{command} parts/bomber.inc").status
    assert Path("parts/bomber.inc").read_text() == BOMBER
