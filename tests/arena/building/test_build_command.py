import json
import shutil

import pytest

from cwide import assemble
from cwide.anatomy.examine import examine
from cwide.arena.building import blueprint, builder
from cwide.arena.search.course import Course
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "built.red"


@pytest.fixture
def search(cwide, hill, out):
    def run(*arguments):
        ran = cwide("build", "--against", hill, "-o", out, "--rounds", 10, "--json", *arguments)
        assert ran.status == 0, ran.stderr
        return json.loads(ran.stdout)

    return run


def test_the_list_has_a_part_of_every_kind(cwide):
    parts = json.loads(cwide("build", "--list", "--json").stdout)["parts"]
    kinds = {"quickscan", "boot", "decoy", "paper", "stone", "imp", "scanner", "clear"}
    assert {part["kind"] for part in parts} == {*kinds, "vampire"}
    assert all(part["name"] in cwide("build", "--list").stdout for part in parts)


def test_kinds_make_a_commented_warrior_that_can_be_tuned(cwide, out):
    ran = cwide("build", "quickscan", "paper", "stone", "-o", out)
    assert "quickscan + boot + triple + hop, in 86 instructions" in ran.stdout
    [anatomy] = json.loads(cwide("anatomy", out, "--json").stdout)["warriors"]
    assert anatomy["strategies"][:3] == ["quickscan", "paper", "stone"]
    assert ";tune" in out.read_text()
    assert out.read_text().startswith(cwide("build", "stone", "paper", "quickscan").stdout)


def test_a_seed_chooses_the_constants(cwide):
    texts = [
        cwide("build", "one-shot", *seed).stdout for seed in ([], ["--seed", 0], ["--seed", 1])
    ]
    assert len({assemble(text).instructions for text in texts}) == 3
    assert cwide("build", "oneshot", "--seed", 1).stdout == texts[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("quickscan paper --rules tiny", "instructions, and the tiny rules allow 20"),
        ("paper --rules nano", "instructions, and the nano rules allow 5"),
        ("paper --rules 88", "written in '94 Redcode"),
        ("paper --processes 4", "starts with 8 processes"),
        ("paper --write-limit 500", "read or write limits"),
        ("imp --rules 94x", "3 has no inverse in a core of 55,440 cells"),
        ("pepper", "no part is called 'pepper'"),
        ("quickscan boot", "needs a part that fights"),
        ("scanner paper", "blur fights only alone"),
        ("paper triple", "triple is named twice"),
        ("decoy decoy stone", "only one decoy"),
        ("", "name some parts"),
    ],
)
def test_what_cannot_be_built_is_refused_with_the_reason(cwide, out, arguments, cause):
    ran = cwide("build", *arguments.split(), "-o", out)
    assert ran.status == 2
    assert cause in ran.stderr
    assert not out.exists()


def test_a_build_replaces_another_but_never_an_edited_one(cwide, out):
    assert cwide("build", "paper", "-o", out).status == 0
    assert cwide("build", "clear", "-o", out).status == 0
    out.write_text(edited := out.read_text().replace(";name Gate", ";name Mine"))
    assert "name another file" in cwide("build", "paper", "-o", out).stderr
    assert out.read_text() == edited


def test_a_search_chooses_parts_and_reports_on_opponents_that_it_never_met(search, out):
    result = search("--candidates", 40)
    assert result["candidates"] == 40
    assert len(result["recipes"]) > 5
    assert result["parts"] == result["recipes"][0]["parts"]
    assert result["score"] > 100
    assert result["source"] == out.read_text()
    assert out.read_text().startswith(";redcode-tiny")


def test_no_broken_candidate_plays_and_no_held_out_opponent_steers(search, monkeypatch):
    played, play = [], Course._points

    def spy(course, programs, numbers, rounds, scheduler):
        assert max(numbers) < len(course.training)
        played.extend((program, course.rules) for program in programs)
        return play(course, programs, numbers, rounds, scheduler)

    monkeypatch.setattr(Course, "_points", spy)
    assert search("oneshot", "--candidates", 30)["broken"] > 0
    assert not any(examine(*entry).warnings for entry in set(played))


def test_a_resumed_search_ends_as_one_that_never_stopped(search, out, monkeypatch):
    monkeypatch.setattr(builder.Builder, "batch_size", 8)
    search("paper", "--candidates", 9)
    resumed = search("paper", "--candidates", 25)
    out.unlink()
    assert search("paper", "--candidates", 25, "--fresh", "--jobs", 1) == resumed


def test_a_search_for_parts_that_do_not_fit_is_refused(cwide, hill, out):
    ran = cwide("build", "--against", hill, "--length", 3, "-o", out)
    assert "rules allow 3" in ran.stderr
    assert "needs -o" in cwide("build", "--against", hill).stderr


def test_a_stored_search_goes_on_and_its_export_keeps_its_keys(search, tmp_path):
    state = shutil.copy(SAMPLES / "building-search-1.json", tmp_path)
    sample = json.loads((SAMPLES / "building-1.json").read_text())
    result = search("paper", "--state", state, "--candidates", 9, "--export", tmp_path / "a.csv")
    assert result.keys() >= sample.keys()
    assert (result["candidates"], result["parts"]) == (9, sample["parts"])
    assert json.loads((tmp_path / "building-search-1.json").read_text())["state"]["batches"] > 2
    assert (tmp_path / "a.csv").read_text().splitlines()[1].endswith(",9,triple")


def test_every_recipe_opens_with_enough_rounds_to_outlast_bad_luck(search):
    recipes = search("--candidates", 10)["recipes"]
    assert len(recipes) == 10
    assert min(recipe["rounds"] for recipe in recipes) >= 720


def test_a_result_is_not_lost_when_its_parts_have_changed(search, out, monkeypatch):
    search("oneshot", "--candidates", 1)
    result, lay_out = out.read_text(), blueprint.lay_out

    def lay_out_worse(recipe, spare):
        return [line.replace("sne.i", "seq.i") for line in lay_out(recipe, spare)]

    monkeypatch.setattr(blueprint, "lay_out", lay_out_worse)
    assert search("oneshot", "--candidates", 1)["source"] != result
    assert out.read_text() == result


def test_a_leader_that_was_only_lucky_loses_the_final(search, monkeypatch):
    first, play = search("paper", "--candidates", 1), Course.play

    def favour_changes_in_the_heats(course, programs, stage, scheduler):
        is_final = stage == len(course.stages) - 1
        usual = assemble(first["source"], course.rules).instructions
        gains = play(course, programs, stage, scheduler)
        return [
            gain + 1e9 if (program.instructions == usual) == is_final else gain
            for program, gain in zip(programs, gains, strict=True)
        ]

    monkeypatch.setattr(Course, "play", favour_changes_in_the_heats)
    result = search("paper", "--candidates", 9)
    assert result["recipes"][0]["score"] > 300
    assert result["constants"] == first["constants"]
