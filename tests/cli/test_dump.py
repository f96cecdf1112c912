import csv
import json
from pathlib import Path

import pytest
from PIL import Image

pytestmark = pytest.mark.usefixtures("stocked")


@pytest.fixture
def dumped(cwide):
    return lambda line: json.loads(cwide("dump", "--format", "json", *line.split()).stdout)


def test_json_has_the_promised_shape_and_a_range_wraps(dumped):
    assert dumped("imp.red dud.red --at 0,50 --steps 1 --range 7999:1") == {
        "step": 1,
        "cells": [
            {"address": 7999, "text": "DAT.F $0, $0", "owner": None},
            {"address": 0, "text": "MOV.I $0, $1", "owner": 0},
            {"address": 1, "text": "MOV.I $0, $1", "owner": 0},
        ],
        "warriors": [
            {"name": "Imp", "alive": True, "queue": [1]},
            {"name": "Dud", "alive": True, "queue": [50]},
        ],
    }


def test_by_default_it_is_the_whole_core_as_loaded(dumped):
    found = dumped("nano.red")
    assert (found["step"], [cell["address"] for cell in found["cells"]]) == (0, list(range(80)))


def test_steps_past_the_end_stop_at_the_end(dumped):
    found = dumped(f"imp.red dud.red --steps {10**30} --range 0:0")
    assert (found["step"], [it["alive"] for it in found["warriors"]]) == (2, [True, False])


def test_a_later_round_has_its_own_placement_and_first_mover(dumped):
    found = dumped("imp.red imp.red --fixed 101 --round 2 --steps 1 --range 0:0")
    assert [it["queue"] for it in found["warriors"]] == [[0], [100 + 16807 % 7801 + 1]]


def test_rounds_sets_the_length_of_the_match(cwide, dumped):
    assert (
        dumped("sizes.red --rounds 9 --round 2 --range 3:3")["cells"][0]["text"] == "DAT.F $9, $1"
    )
    assert "no round 3" in cwide("dump", "imp.red", "--round", 3, "--rounds", 2).stderr


def test_the_output_files_ending_chooses_the_format(cwide):
    for name in ("a.csv", "a.json", "a.html", "a.PNG", "a.txt"):
        ran = cwide("dump", "dwarf.red", "--steps", "2", "--range", "0:7", "-o", name)
        assert (ran.status, ran.stdout) == (0, "")
    rows = list(csv.DictReader(Path("a.csv").read_text().splitlines()))
    assert (len(rows), rows[7]["text"]) == (8, "DAT.F #0, #4")
    assert json.loads(Path("a.json").read_text())["step"] == 2
    assert Path("a.html").read_text().startswith("<!doctype html>")
    with Image.open("a.PNG") as picture:
        assert picture.format == "PNG"
    assert "0007    DAT.F #0, #4" in Path("a.txt").read_text()


def test_a_failed_dump_leaves_the_old_file(cwide):
    Path("old.txt").write_text("kept")
    assert cwide("dump", "imp.red", "--range", "1:nowhere", "-o", "old.txt").status == 2
    assert Path("old.txt").read_text() == "kept"


def test_a_saved_battle_is_dumped_where_it_was_left(cwide, dumped):
    cwide("debug", "dwarf.red", "imp.red", "-x", "step 9", "-x", "save b.cwbattle")
    assert dumped("b.cwbattle") == dumped("dwarf.red imp.red --steps 9")
    assert cwide("dump", "b.cwbattle", "--rules", "nano").status == 2
