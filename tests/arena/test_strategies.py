"""Every report tags its opponents, and sums its results up by their strategies."""

import csv
import json
import re

import pytest

from tests.arena.warriors import CLEAR, DUCK, IMP, stone, warrior, write
from tests.support import ROOT

FLAT = {"a.red": stone(124), "b.red": stone(4), "c.red": IMP, "d.red": DUCK, "e.red": CLEAR}
TAGS = [["stone"], ["stone"], ["imp"], [], ["clear"]]
SLY = warrior("<script>alert(1)</script>", "jmp 0 ;</pre><script>")


@pytest.fixture
def flat(tmp_path):
    return write(tmp_path / "flat", FLAT)


def answer(cwide, *arguments):
    return json.loads(cwide(*arguments, "--json").stdout)


def test_a_benchmark_groups_a_flat_folder(cwide, mine, flat, tmp_path):
    bench = "bench", mine, "--against", flat, "--rounds", 20
    result = answer(cwide, *bench)
    assert [opponent["strategies"] for opponent in result["opponents"]] == TAGS
    groups = {group["strategy"]: group for group in result["strategies"]}
    assert list(groups) == ["stones", "clears", "imps", "others"]
    scores = [opponent["score"] for opponent in result["opponents"]]
    assert groups["stones"]["score"] == pytest.approx((scores[0] + scores[1]) / 2)
    printed = cwide(*bench, "-o", tmp_path / "out.csv").stdout
    assert re.search(rf"^stones \(2\) +{groups['stones']['wins']} ", printed, re.MULTILINE)
    worst = min(("stones", "clears", "imps"), key=lambda name: groups[name]["score"])
    assert f"It scores least against {worst} (" in printed
    rows = {
        row["File"]: row for row in csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    }
    assert rows["c.red"]["Strategies"] == "imp"
    assert rows["strategy: imps/"]["Wins"] == rows["c.red"]["Wins"]


def test_folders_that_are_named_after_strategies_are_not_listed_twice(cwide, mine, hill):
    printed = cwide("bench", mine, "--against", hill, "--rounds", 5).stdout
    assert "stone/ " in printed and "stones (" not in printed.partition("It scores")[0]


def test_an_autopsy_has_the_benchmarks_groups_and_ends_with_advice(cwide, mine, flat):
    arguments = mine, "--against", flat, "--rounds", 20
    autopsy, bench = (answer(cwide, command, *arguments) for command in ("autopsy", "bench"))
    assert [opponent["strategies"] for opponent in autopsy["opponents"]] == TAGS
    losses = {
        group["label"]: group["losses"] for group in autopsy["summary"]["Opponent's strategy"]
    }
    assert losses == {group["strategy"]: group["losses"] for group in bench["strategies"]}
    assert " ".join(cwide("autopsy", *arguments).stdout.split()).endswith(autopsy["advice"][-1])


def test_a_tournament_leaves_a_warrior_out_of_its_own_group(cwide, flat):
    result = answer(cwide, "tournament", flat, "--rounds", 10)
    place = {entry["file"]: index for index, entry in enumerate(result["warriors"])}
    wide, imp = (result["warriors"][place[file]] for file in ("a.red", "c.red"))
    wins, _, ties = result["table"][place["a.red"]][place["b.red"]]
    assert (wide["strategies"], wide["against"]["stones"]) == (["stone"], 30 * wins + 10 * ties)
    assert "imps" not in imp["against"]
    assert re.search(
        "Score against +stones +clears +imps", cwide("tournament", flat, "--rounds", 10).stdout
    )


def test_a_challenge_that_fails_still_prints_its_result_against_each_member(cwide, flat, tmp_path):
    cwide("hill", "new", own := tmp_path / "own", "--rules", "tiny", "--places", 2, "--rounds", 20)
    cwide("hill", "challenge", own, flat / "a.red", flat / "e.red")
    [challenger] = answer(cwide, "hill", "challenge", own, flat / "d.red", "--trial")["challengers"]
    printed = cwide("hill", "challenge", own, flat / "d.red").stdout
    assert not challenger["stays"] and len(challenger["matches"]) == 2
    for match in challenger["matches"]:
        counts = " +".join(str(match[key]) for key in ("name", "wins", "losses", "ties"))
        assert re.search(f"^{counts} .* {match['strategies'][0]}$", printed, re.MULTILINE)
    members = answer(cwide, "hill", "show", own)["members"]
    assert sorted(member["strategies"] for member in members) == [["clear"], ["stone"]]
    assert "The score against each strategy" in (own / "index.html").read_text("utf-8")


@pytest.mark.parametrize("command", ["bench", "autopsy"])
def test_a_page_has_bars_and_keeps_names_and_sources_as_text(cwide, flat, tmp_path, command):
    sly, file = write(flat, {"b.red": SLY}) / "b.red", tmp_path / "out.html"
    assert cwide(command, sly, "--against", flat, "--rounds", 10, "-o", file).status == 0
    page = file.read_text("utf-8")
    assert "&lt;script&gt;alert(1)" in page and "<script>" not in page
    assert "class=bar" in page and "imps" in page


@pytest.mark.parametrize("command", ["bench", "autopsy"])
def test_a_historic_machine_has_reports_without_strategies(cwide, tmp_path, command):
    dwarf, page = ROOT / "warriors" / "dewdney" / "dwarf.red", tmp_path / "out.html"
    arguments = command, dwarf, "--against", dwarf, "--rounds", 10
    ran = cwide(*arguments, "-o", page)
    assert ran.status == 0 and "trateg" not in ran.stdout
    assert "class=bar" in page.read_text("utf-8")
    assert "strategies" not in answer(cwide, *arguments)["opponents"][0]
