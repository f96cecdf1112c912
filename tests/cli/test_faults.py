"""A damaged machine, and text that would drive a terminal."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.cli.stock import CWIDE, WARRIORS, run_apart

pytestmark = pytest.mark.usefixtures("stocked")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files and devices")
SOLO = ("fight", "imp.red", "--rules", "dewdney")


def test_a_cut_or_unwritable_cache_only_costs_compiling(tmp_path):
    cache = tmp_path / "cache"
    first = run_apart(*SOLO, CWIDE_CACHE=str(cache))
    for keep in (2000, 0):
        [file] = cache.rglob("record84*.nbc")
        file.write_bytes(file.read_bytes()[:keep])
        ran = run_apart(*SOLO, CWIDE_CACHE=str(cache))
        assert (ran.returncode, ran.stdout) == (0, first.stdout)
        assert file.stat().st_size > keep
    file.unlink()
    file.mkdir()
    ran = run_apart(*SOLO, CWIDE_CACHE=str(cache))
    assert (ran.returncode, ran.stdout) == (0, first.stdout)


@pytest.mark.parametrize(
    "line",
    [
        "fight W W",
        "debug W W -x run -x queue",
        "dump W --steps 1",
        "pmars W W",
        "asm W --rules cw30",
        "bench W --against W --rounds 1",
    ],
)
def test_a_warriors_text_cannot_drive_the_terminal(cwide, line):
    Path("sly.red").write_text(
        ";name A\x1b[2JB\u202e\n;author \x9b31m\x07\n;assert 1\njmp 0\n" + ";\n" * 40, "utf-8"
    )
    ran = cwide(*line.replace("W", "sly.red").split())
    assert ran.status == 0
    assert "A\ufffd[2JB\ufffd" in ran.stdout
    assert not set(ran.stdout + ran.stderr) & set("\x1b\x9b\x07\u202e")


@linux
def test_a_file_whose_name_is_not_utf8_is_saved_and_dumped(cwide):
    name = os.fsdecode(b"caf\xe9.red")
    Path(name).write_text(";assert 1\nmov 0, 1\n")
    assert cwide("debug", name, "-x", "break " + name + ":2", "-x", "save b.cwbattle").status == 0
    assert cwide("debug", "b.cwbattle", "-x", "step").status == 0
    for format in ("text", "csv", "html", "png"):
        assert cwide("dump", name, "--format", format, "-o", f"{name}.out").status == 0


@linux
@pytest.mark.parametrize("line", ["asm imp.red", "pmars -r 0 imp.red", "--help"])
def test_a_full_disk_is_an_error_in_one_line(line):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            [*CWIDE, *line.split()], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (ran.returncode, ran.stderr) == (
        1,
        "cwide: cannot write the output: No space left on device\n",
    )


def test_a_damaged_store_says_the_way_out(cwide):
    Path("kept.sqlite").write_bytes(b"SQLite format 3\0" + b"\xff" * 5000)
    ran = cwide("tournament", "imp.red", "duck.red", "--store", "kept.sqlite")
    assert (ran.status, "Move that file away" in ran.stderr) == (2, True)


def test_every_against_counts(cwide):
    ran = cwide(
        "bench",
        "dwarf.red",
        "--against",
        "imp.red",
        "--against",
        "duck.red",
        "--rounds",
        2,
        "--json",
    )
    assert [row["file"] for row in json.loads(ran.stdout)["opponents"]] == ["imp.red", "duck.red"]


def test_an_unknown_hill_is_said_to_be_played_by_other_rules(cwide):
    Path("odd.red").write_text(";redcode-imt2\n;assert 1\njmp 0\n")
    assert "-imt2 names no hill that cwide knows, so the 94 rules" in cwide("asm", "odd.red").stderr


@pytest.mark.parametrize("other", [WARRIORS["nano.red"], ";assert CORESIZE == 80\njmp 0\n"])
def test_a_folder_takes_the_rules_that_most_of_it_fits(cwide, other):
    Path("hill").mkdir()
    for name, text in {"a": WARRIORS["imp.red"], "b": other, "c": other}.items():
        Path("hill", f"{name}.red").write_text(text)
    ran = cwide("tournament", "hill", "--no-store", "--json", "--rounds", 2)
    assert json.loads(ran.stdout)["rules"] == "nano"
    assert "so the nano rules are used, which 3 of 3 fit" in ran.stderr


def test_wildcards_are_expanded_on_windows(cwide, monkeypatch):
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert cwide("asm", "du*.red").stdout.count("ORG") == 2
