import csv
import json
import re

import numpy as np
import pytest

from cwide.arena.limits import arena_settings
from cwide.arena.scoring import benchmark
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.progress import ProgressMeter
from tests.arena.warriors import BROKEN, HILL, TINY, entrant, roster_of, stone, write
from tests.support import ROOT, holds

PMARS_TINY = ("-s", 800, "-c", 8000, "-p", 800, "-l", 20, "-d", 20)


def bench(cwide, *arguments):
    ran = cwide("bench", *arguments, "--json")
    assert ran.status == 0, ran.stderr
    return json.loads(ran.stdout)


def counts(line):
    return [line["wins"], line["losses"], line["ties"]]


def results(printed):
    return list(map(int, re.search("Results:(.*)", printed)[1].split()))


def test_a_fixed_series_equals_pmars_for_every_opponent(cwide, mine, hill):
    result = bench(cwide, mine, "--against", hill, "--fixed", 333, "--rounds", 150)
    assert [line["file"] for line in result["opponents"]] == list(HILL)
    for line in result["opponents"]:
        ran = cwide("pmars", "-b", *PMARS_TINY, "-r", 150, "-F", 333, mine, hill / line["file"])
        assert counts(line) == results(ran.stdout)


def test_a_fixed_series_equals_pmars_against_a_real_benchmark(cwide, shared):
    folder = shared / "corpus" / "warriors" / "fsh94nop"
    mine = folder / "stn" / "dman.red"
    result = bench(cwide, mine, "--against", folder, "--fixed", 4000, "--rounds", 4)
    assert len(result["opponents"]) == 102
    for line in result["opponents"][::6]:
        ran = cwide("pmars", "-b", "-r", 4, "-F", 4000, mine, folder / line["file"])
        assert counts(line) == results(ran.stdout)


def test_scores_are_means_over_the_opponents_below_each_folder(cwide, mine, hill):
    result = bench(cwide, mine, "--against", hill, "--rounds", 50)
    scores = {it["file"]: (3 * it["wins"] + it["ties"]) * 2 for it in result["opponents"]}
    assert result["score"] == pytest.approx(sum(scores.values()) / 5)
    folders = {it["folder"]: it["score"] for it in result["folders"]}
    assert list(folders) == ["imp", "pspace", "stone", "stone/fast"]
    stones = scores["stone/narrow.red"] + scores["stone/fast/wide.red"]
    assert folders["stone"] == pytest.approx(stones / 2)
    assert result == bench(cwide, mine, "--against", hill, "--rounds", 50, "--jobs", 1)


def test_all_positions_is_exact_and_a_sample_comes_within_its_interval(cwide, mine, hill):
    exact = bench(cwide, mine, "--against", hill / "stone", "--all-positions")
    assert exact["margin"] == 0
    assert {sum(counts(line)) for line in exact["opponents"]} == {2 * 761}
    sample = bench(cwide, mine, "--against", hill / "stone")
    assert abs(sample["score"] - exact["score"]) < sample["margin"] < 25


def test_a_comparison_tells_a_real_change_from_none(cwide, mine, hill, tmp_path):
    write(tmp_path, {"bad.red": stone(400), "same.red": stone(76) + "; reworded"})
    better = bench(cwide, mine, "--against", hill, "--compare", tmp_path / "bad.red")
    assert better["difference"]["beyond_noise"]
    assert better["difference"]["value"] == pytest.approx(
        better["score"] - better["earlier"]["score"]
    )
    same = cwide("bench", mine, "--against", hill, "--compare", tmp_path / "same.red").stdout
    assert re.search(r"The change is \+0\.0 ± \S+: within the noise", same)


def test_versions_share_placements_and_known_matches_are_not_played_again(hill):
    settings, totals = arena_settings(TINY, 30), []
    roster, old, new = (
        roster_of(hill, settings),
        entrant(stone(4), settings),
        entrant(stone(76), settings),
    )
    with open_scheduler(ProgressMeter(lambda progress: totals.append(progress.total))) as scheduler:
        first = benchmark(old, roster, settings, scheduler)
        second = benchmark(new, roster, settings, scheduler, old, first.total.matches)
    assert set(totals) == {5 * 30}
    assert second.earlier.total.score == first.total.score
    for one, other in zip(first.total.matches, second.total.matches, strict=True):
        assert one.placements()[0].tolist() == other.placements()[0].tolist()


def test_an_opponent_that_does_not_assemble_is_reported_and_skipped(cwide, mine, hill):
    write(hill, {"broken.red": BROKEN, "notes.txt": "no warrior", ".git/x.red": BROKEN})
    (hill / "gone.red").symlink_to(hill / "nowhere")
    linked = (hill / "gone.red").is_symlink()  # Wine only pretends
    ran = cwide("bench", mine, "--against", hill, "--rounds", 4, "--json")
    result = json.loads(ran.stdout)
    assert (ran.status, len(result["opponents"])) == (0, 5)
    assert [it["file"] for it in result["skipped"]] == ["broken.red", *["gone.red"] * linked]
    assert "broken.red:5:" in ran.stderr


def test_exit_codes(cwide, mine, hill, tmp_path):
    bad = write(tmp_path / "bad", {"broken.red": BROKEN})
    (tmp_path / "empty").mkdir()
    for status, cause, *arguments in [
        (1, "nowhere", mine, "--against", tmp_path / "nowhere"),
        (1, "no warriors", mine, "--against", tmp_path / "empty"),
        (2, "number of rounds", mine, "--against", hill, "--rounds", 0),
        (2, "leave out --rounds", mine, "--against", hill, "--rounds", 5, "--all-positions"),
        (2, "fixed position", mine, "--against", hill, "--fixed", 3),
        (3, "nowhere", bad / "broken.red", "--against", hill),
        (3, "too few", mine, "--against", bad),
    ]:
        ran = cwide("bench", *arguments)
        assert (ran.status, ran.stdout) == (status, "")
        assert cause in ran.stderr


def test_a_single_opponent_is_in_no_folder(cwide, mine, hill):
    result = bench(cwide, mine, "--against", hill / "stone" / "narrow.red", "--rounds", 4)
    assert ([it["file"] for it in result["opponents"]], result["folders"]) == (["narrow.red"], [])


def test_with_no_folder_the_opponents_are_the_sparring_set(cwide, mine):
    files = [it["file"] for it in bench(cwide, mine, "--rounds", 2)["opponents"]]
    assert files == sorted(it.name for it in (ROOT / "warriors" / "tiny").iterdir())
    assert "no sparring set for the lp rules" in cwide("bench", mine, "--rules", "lp").stderr


def test_the_csv_has_the_figures_of_the_json_and_no_formula(cwide, mine, hill, tmp_path):
    write(hill, {"=sum.red": stone(4, name="=1+1")})
    result = bench(cwide, mine, "--against", hill, "--compare", mine, "-o", tmp_path / "out.csv")
    first, *_, total = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert (first["File"], first["Name"]) == ("'=sum.red", "'=1+1")
    assert [int(total[it]) for it in ("Wins", "Losses", "Ties")] == counts(result)
    assert (float(total["Score"]), total["Change"]) == (round(result["score"], 2), "0.0")
    assert ".csv, .json or .html" in cwide("bench", mine, "-o", tmp_path / "out.txt").stderr


def test_results_name_what_was_changed_in_the_rules(cwide, mine, hill):
    arguments = mine, "--against", hill, "--rounds", 2, "--cycles", 500
    assert bench(cwide, *arguments)["overrides"] == {"cycles": 500}
    assert "tiny rules (cycles 500), 2 rounds" in cwide("bench", *arguments).stdout
    assert "rules tiny (cycles 500), round 1" in cwide("dump", mine, "--cycles", 500).stdout


def test_the_sample_export_is_still_written(cwide, mine, hill):
    sample = json.loads((ROOT / "tests" / "samples" / "benchmark-1.json").read_text("utf-8"))
    result = bench(cwide, mine, "--against", hill, "--rounds", 3)
    assert holds(result, sample)


def test_a_folders_weight_counts_its_opponents_so_many_times(cwide, mine, hill):
    arguments = "bench", mine, "--against", hill, "--json"
    scores = {it["file"]: it["score"] for it in json.loads(cwide(*arguments).stdout)["opponents"]}
    weighted = cwide(*arguments, "--weight", "stone=3", "--weight", "imp=0")
    weights = [{"stone": 3, "imp": 0}.get(file.split("/")[0], 1) for file in scores]
    assert json.loads(weighted.stdout)["score"] == pytest.approx(
        np.average(list(scores.values()), weights=weights)
    )
    assert "nowhere" in cwide(*arguments, "--weight", "nowhere=2").stderr
