import csv
import io
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from unittest.mock import patch

import pytest

from cwide.arena import lineup
from cwide.arena.fingerprint import of_settings
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import Rules
from tests.arena.warriors import BROKEN, HILL, IMP, stone, warrior, write
from tests.support import ROOT, holds

SAMPLES = ROOT / "tests" / "samples"


def hold(cwide, *arguments):
    ran = cwide("tournament", *arguments, "--json")
    assert ran.status == 0, ran.stderr
    return json.loads(ran.stdout), ran.stderr.splitlines()[-1]


def fight(cwide, *arguments):
    return json.loads(cwide("fight", *arguments, "--json").stdout)["warriors"]


def stored(path):
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return db.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def test_each_cell_is_that_pairs_fight_and_the_ranking_is_their_mean(cwide, hill):
    result, _ = hold(cwide, hill, "--rounds", 25, "--fixed", 100)
    files = [it["file"] for it in result["warriors"]]
    for a, row in enumerate(result["table"]):
        for b, cell in enumerate(row):
            if files[a] < files[b]:
                pair = fight(
                    cwide, hill / files[a], hill / files[b], "--rounds", 25, "--fixed", 100
                )
                expected = [[it["wins"], it["losses"], it["ties"]] for it in pair]
                assert [cell, result["table"][b][a]] == expected
        points = sum(3 * wins + ties for wins, _, ties in row)
        assert result["warriors"][a]["score"] == pytest.approx(points * 100 / 25 / 4)
    scores = [it["score"] for it in result["warriors"]]
    assert scores == sorted(scores, reverse=True)


def test_only_what_the_store_lacks_is_played(cwide, hill):
    first, effort = hold(cwide, hill, "--rounds", 10)
    assert effort == "Played 100 rounds."
    write(hill, {"imp/imp.red": IMP + "; a comment changes no code\n"})
    assert hold(cwide, hill, "--rounds", 10) == (
        first,
        "Played 0 rounds and found 100 in the store.",
    )
    write(hill, {"new.red": stone(36)})
    grown, effort = hold(cwide, hill, "--rounds", 10)
    assert effort == "Played 50 rounds and found 100 in the store."
    assert hold(cwide, hill, "--rounds", 10, "--no-store") == (grown, "Played 150 rounds.")
    for change in (("--cycles", 500), ("--seed", 5), ("--fixed", 50)):
        assert hold(cwide, hill, "--rounds", 10, *change)[1] == "Played 150 rounds."


DIES_AFTER_STORING = """
import os, sys
from cwide.arena.tournament.store import ResultStore
from cwide.cli.main import main

put = ResultStore.put
ResultStore.put = lambda store, results: (put(store, results), results and os._exit(9))
main()
"""


def test_a_killed_run_resumes_to_the_same_table(cwide, tmp_path):
    hill = write(tmp_path / "many", {f"{n}.red": stone(4 * n) for n in range(1, 17)})
    store = tmp_path / "kept.sqlite"
    whole, _ = hold(cwide, hill, "--rounds", 200, "--no-store")
    command = [sys.executable, "-c", DIES_AFTER_STORING, "tournament", hill, "--store", store]
    assert subprocess.run(command).returncode == 9
    kept = stored(store)
    assert 0 < kept < 120
    resumed, effort = hold(cwide, hill, "--store", store)
    assert resumed == whole
    assert effort.startswith(f"Played {(120 - kept) * 200:,} rounds")


@pytest.mark.parametrize("kind", [(), ("--melee",), ("--all-positions", "--distance", 380)])
def test_renaming_a_file_changes_no_result_and_replays_nothing(cwide, hill, kind):
    def scores(*options):
        result, effort = hold(cwide, hill, *kind, *options)
        return {warrior["name"]: warrior["score"] for warrior in result["warriors"]}, effort

    before, _ = scores()
    (hill / "clear.red").rename(hill / "zzz.red")
    after, effort = scores()
    assert after == before == scores("--no-store")[0]
    assert effort.startswith("Played 0 rounds")


def test_results_of_another_engine_are_not_used(cwide, hill, monkeypatch):
    hold(cwide, hill, "--rounds", 10)
    monkeypatch.setattr("cwide.arena.fingerprint.engine_version", lambda *_: 99)
    assert hold(cwide, hill, "--rounds", 10)[1] == "Played 100 rounds."


@pytest.mark.parametrize("names", [list(HILL), ["clear.red", "imp/imp.red", "stone/narrow.red"]])
def test_a_melee_scores_as_a_fight_of_all(cwide, hill, names):
    write(hill, {"broken.red": BROKEN})
    files = [hill / name for name in names]
    arguments = *files, hill / "broken.red", "--melee", "--rounds", 250
    result, _ = hold(cwide, *arguments)
    expected = {it["name"]: it["score"] / 2.5 for it in fight(cwide, *files, "--rounds", 250)}
    assert {it["name"]: it["score"] for it in result["warriors"]} == pytest.approx(expected)
    assert hold(cwide, *arguments) == (result, "Played 0 rounds and found 250 in the store.")


def test_a_warrior_without_a_name_goes_by_its_file(cwide, tmp_path):
    hill = write(tmp_path / "old", {"a.red": "mov 0, 1\n", "named.red": IMP})
    result, _ = hold(cwide, hill, "--rounds", 1)
    assert [it["name"] for it in result["warriors"]] == ["a.red", "Imp"]


def test_a_melee_that_does_not_fit_is_refused(cwide, tmp_path):
    hill = write(tmp_path / "many", {f"{n}.red": IMP for n in range(40)})
    ran = cwide("tournament", hill, "--melee")
    assert ran.status == 2
    assert "at most 36 warriors, not 40" in ran.stderr


def test_exports_keep_a_warriors_text_as_text(cwide, hill, tmp_path):
    write(hill, {"=sly.red": warrior("=1+<script>[red]\x1b[2J", "jmp 0")})
    rows = list(csv.reader(io.StringIO(cwide("tournament", hill, "--format", "csv").stdout)))
    assert (len(rows), {len(row) for row in rows}) == (7, {8 + 6 + 5})
    assert not [cell for row in rows for cell in row if cell.startswith("=")]
    assert cwide("tournament", hill, "-o", tmp_path / "table.html").status == 0
    page = (tmp_path / "table.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert page.partition("each column")[2].count("<td style=") == 30
    text = cwide("tournament", hill).stdout
    assert "=1+<script>[red]" in text
    assert "\x1b" not in text


@pytest.mark.parametrize("output", ["table.doc", "nowhere/table.csv"])
def test_a_bad_output_is_refused_before_anything_is_played(cwide, hill, tmp_path, home, output):
    assert cwide("tournament", hill, "-o", tmp_path / output).status in (1, 2)
    assert not home.exists()


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_store_and_export_are_still_read_and_written(cwide, hill, tmp_path, version):
    store = shutil.copy(SAMPLES / f"results-{version}.sqlite", tmp_path)
    for _ in range(2):  # the first opening migrates version 1
        result, effort = hold(cwide, hill, "--rounds", 10, "--store", store)
        assert effort == "Played 0 rounds and found 100 in the store."
        assert holds(result, json.loads((SAMPLES / "tournament-1.json").read_text()))


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 99", "newer cwide"), ("PRAGMA application_id = 0", "other program")],
)
def test_a_store_that_is_not_ours_to_read_is_left_alone(cwide, hill, tmp_path, change, cause):
    store = tmp_path / "theirs.sqlite"
    shutil.copy(SAMPLES / "results-1.sqlite", store)
    with closing(sqlite3.connect(store)) as database:
        database.execute(change)
    before = store.read_bytes()
    ran = cwide("tournament", hill, "--store", store)
    assert (ran.status, store.read_bytes()) == (2, before)
    assert cause in ran.stderr


def test_a_file_that_is_no_database_is_left_alone(cwide, hill, mine):
    before = mine.read_bytes()
    ran = cwide("tournament", hill, "--store", mine)
    assert (ran.status, mine.read_bytes()) == (2, before)
    assert "not a database" in ran.stderr


def test_the_first_engines_keys_serve_for_pairs_and_not_for_melees():
    settings = MatchSettings(Rules(), 10, Placement(fixed=4000))
    first_engine = "33edba806f5523f7fc15edc00a3851a9"
    assert of_settings(settings, 2).hex() == first_engine != of_settings(settings, 3).hex()


def test_a_header_that_its_assert_belies_does_not_choose_the_rules(cwide, tmp_path):
    text = ";redcode-94x\n;assert CORESIZE == 800 && MAXPROCESSES == 800\njmp 0, {}"
    folder = write(tmp_path / "tiny", {f"{at}.red": text.format(at) for at in range(3)})
    ran = cwide("tournament", folder, "--rounds", 1, "--json")
    assert json.loads(ran.stdout)["rules"] == "tiny"
    assert "names no hill that its assert allows" in ran.stderr


def test_a_folder_whose_warriors_choose_the_rules_is_read_once(cwide, hill):
    with patch.object(lineup, "read_collection", wraps=lineup.read_collection) as reading:
        assert cwide("tournament", hill, "--rounds", 2).status == 0
    assert reading.call_count == 1
