"""No search, and no export, destroys a player's work under its default settings."""

import json

import pytest

import cwide as api
from cwide.arena.building.builder import Builder
from cwide.arena.evolution.request import EvolutionRequest
from cwide.arena.lineup import Lineup
from cwide.arena.search import state_files
from cwide.arena.tuning.request import TuningRequest
from cwide.arena.tuning.tuner import Tuner
from cwide.errors import CwideError
from cwide.redcode.source import read_warrior
from tests.arena.warriors import BROKEN, CLEAR, TINY, stone, write
from tests.support import ROOT

BAD_STONE = stone(400, ";tune 4,76,124")
NANO = ROOT / "warriors" / "nano"


@pytest.fixture
def source(tmp_path):
    return write(tmp_path, {"x-best.red": BAD_STONE}) / "x-best.red"


@pytest.fixture
def stones(hill):
    return hill / "stone"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def evolve(cwide, output, *options):
    ran = cwide("evolve", "--against", NANO, "-o", output, "--json", *options)
    assert ran.status == 0, ran.stderr
    return json.loads(ran.stdout), ran.stderr


def test_an_evolution_goes_on_by_default(cwide, tmp_path):
    first, _ = evolve(cwide, output := tmp_path / "best.red", "--candidates", 1500)
    second, notes = evolve(cwide, output, "--seconds", 0.01)
    assert "going on with the search" in notes
    assert second["candidates"] >= 1500 and second["training_score"] >= first["training_score"]
    assert output.read_text() == second["source"]


@pytest.mark.parametrize("other", [("--seed", 5), ("--fresh",)])
def test_a_better_warrior_is_never_replaced_by_a_worse_one(cwide, tmp_path, other):
    evolve(cwide, output := tmp_path / "best.red", "--candidates", 1500)
    before = output.read_text()
    _, notes = evolve(cwide, output, "--candidates", 1, *other)
    assert output.read_text() == before and "keeps the warrior that it had" in notes


def test_a_worse_warrior_is_replaced_and_one_for_other_rules_is_not(cwide, tmp_path):
    output = write(tmp_path, {"best.red": ";redcode-nano\njmp 0"}) / "best.red"
    assert evolve(cwide, output, "--candidates", 500)[0]["source"] == output.read_text()
    output.write_text(long := ";redcode-94\n" + "mov 0, 1\n" * 9)
    ran = cwide("evolve", "--against", NANO, "-o", output, "--candidates", 1)
    assert (ran.status, output.read_text()) == (2, long) and "94 rules" in ran.stderr
    assert "nano rules" in ran.stderr


@pytest.mark.parametrize("tool", ["tune", "evolve"])
@pytest.mark.parametrize(
    "options",
    [
        "-o hill/stone/narrow.red",
        "-o hill/imp/../stone/./narrow.red",
        "-o link.red",
        "-o out.red --state hill/stone/narrow.red",
        "-o s.json --state s.json",
        "-o out.red --state s.json --export s.json",
        "-o own/hill.json",
        "-o out.red --export own/hill.json",
    ],
)
def test_an_opponent_or_a_state_is_refused_before_any_work(
    cwide, tool, options, source, stones, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link.red").hardlink_to(stones / "narrow.red")
    cwide("hill", "new", "own")
    before = contents(tmp_path)
    command = ["tune", source] if tool == "tune" else ["evolve", "--candidates", 1]
    ran = cwide(*command, "--against", stones, *options.split())
    assert (ran.status, ran.stdout, contents(tmp_path)) == (2, "", before)


@pytest.mark.parametrize("name", ["hill.json", "index.html"])
def test_a_hills_export_does_not_replace_the_hill(cwide, tmp_path, name):
    cwide("hill", "new", own := tmp_path / "own")
    before = contents(own)
    assert cwide("hill", "show", own, "-o", own / name).status == 2
    assert contents(own) == before


def test_a_tournaments_export_replaces_no_entrant_and_not_its_store(cwide, hill, tmp_path):
    before, store = contents(hill), tmp_path / "store.json"
    assert cwide("tournament", hill, "--format", "csv", "-o", hill / "clear.red").status == 2
    assert cwide("tournament", hill, "--store", store, "-o", store).status == 2
    assert contents(hill) == before


@pytest.mark.parametrize("state", ["x.json", "other.json"])
def test_the_file_beside_the_state_is_replaced_only_if_the_search_made_it(
    cwide, source, stones, tmp_path, state
):
    other = write(tmp_path, {"other-best.red": CLEAR}) / "other-best.red"
    assert cwide("tune", source, "--against", stones, "--state", tmp_path / state).status == 0
    assert (source.read_text(), other.read_text()) == (BAD_STONE, CLEAR)


@pytest.mark.parametrize("tool", ["tune", "evolve"])
def test_an_output_among_the_opponents_does_not_become_one(cwide, tool, source, stones):
    command = ["tune", source] if tool == "tune" else ["evolve", "--candidates", 250]
    first, second = (cwide(*command, "--against", stones, "-o", stones / "new.red") for _ in "12")
    assert (second.status, second.stdout) == (0, first.stdout)
    assert "going on with the search" in second.stderr


def test_each_kind_of_search_keeps_its_own(cwide, source, stones, home, tmp_path, monkeypatch):
    monkeypatch.setattr(state_files, "MOST_KEPT", 2)
    evolve(cwide, tmp_path / "best.red", "--candidates", 500)
    for seed in range(3):
        cwide("tune", source, "--against", stones / "fast", "--seed", seed, "--rounds", 4)
    kinds = [json.loads(path.read_text())["format"] for path in home.glob("searches/*.json")]
    assert sorted(kinds) == ["cwide evolution", *["cwide tuning search"] * 2]


def test_only_a_gain_beyond_the_noise_is_written(cwide, source, stones):
    arguments = "tune", source, "--against", stones, "-o", source, "--json"
    ran = cwide(*arguments, "--rounds", 4)
    result = json.loads(ran.stdout)
    assert result["gain"] > 0 and not result["beyond_noise"]
    assert source.read_text() == BAD_STONE and "has the old values" in ran.stderr
    assert "has the new values" in cwide(*arguments).stderr
    assert source.read_text() != BAD_STONE


def test_a_better_tuning_of_the_same_source_stays(cwide, source, stones, tmp_path):
    cwide("tune", source, "--against", stones, "-o", output := tmp_path / "out.red")
    tuned = output.read_text()
    ran = cwide("tune", source, "--against", stones, "-o", output, "--seed", 1, "--rounds", 1)
    assert output.read_text() == tuned != BAD_STONE and ran.status == 0


def edited_while_tuned(source, stones, scheduler, addition, output):
    return TuningRequest(
        warrior=read_warrior(source),
        rules=TINY,
        opponents=Lineup((stones,)),
        output=output,
        watch=lambda _: source.write_text(BAD_STONE + addition),
    ).run(scheduler)


def test_an_edit_during_the_search_loses_neither_itself_nor_the_result(
    source, stones, scheduler, tmp_path
):
    result = edited_while_tuned(source, stones, scheduler, "jmp 5\n", tmp_path / "out.red")
    tuned = (tmp_path / "out.red").read_text()
    assert api.assemble(tuned).instructions[0].a == result.values[0]

    source.write_text(BAD_STONE)
    result = edited_while_tuned(source, stones, scheduler, "jmp 5\n", source)
    assert source.read_text() == BAD_STONE + "jmp 5\n"
    assert result.improves and "was changed" in result.delivery
    [beside] = tmp_path.glob("home/searches/*-best.red")
    assert str(beside) in result.delivery and beside.read_text() == tuned

    source.write_text(BAD_STONE)
    edited_while_tuned(source, stones, scheduler, "; a remark\n", source)
    assert source.read_text() == tuned + "; a remark\n"


def test_a_warrior_from_standard_input_is_tuned_into_a_file(cwide, stones, tmp_path):
    output, export = tmp_path / "out.red", tmp_path / "out.json"
    ran = cwide("tune", "-", "--against", stones, "-o", output, "--export", export, stdin=BAD_STONE)
    best = json.loads(export.read_text())["constants"][0]["best"]
    assert ran.status == 0 and api.assemble(output.read_text()).instructions[0].a == best


@pytest.mark.parametrize("tool", ["tune", "bench"])
def test_a_read_only_file_is_not_replaced(cwide, tool, source, stones, tmp_path):
    output = write(tmp_path, {"kept.csv": "mine"}) / "kept.csv"
    output.chmod(0o444)
    ran = cwide(tool, source, "--against", stones, "-o", output)
    assert (ran.status, output.read_text()) == (1, "mine") and "Permission denied" in ran.stderr


def test_fresh_replaces_its_own_damaged_state_and_no_other_file(cwide, source, stones, tmp_path):
    command = "tune", source, "--against", stones / "fast", "--rounds", 4, "--state"
    cwide(*command, state := tmp_path / "s.json")
    state.write_bytes(state.read_bytes()[:60])
    assert "--fresh" in cwide(*command, state).stderr
    assert cwide(*command, state, "--fresh").status == 0
    for name, text in {"notes.txt": "my notes", "other.json": '{"a": 1}'}.items():
        other = write(tmp_path, {name: text}) / name
        assert (cwide(*command, other, "--fresh").status, other.read_text()) == (2, text)


@pytest.mark.parametrize("remark", ["", "; a remark\n"])
def test_a_checked_gain_outlasts_a_later_run_that_cannot_confirm_it(
    cwide, source, stones, tmp_path, remark
):
    command = "tune", source, "--against", stones, "-o", (output := tmp_path / "out.red")
    assert "has the new values" in cwide(*command).stderr
    output.write_text(tuned := output.read_text() + remark)
    assert "keeps the warrior that it had" in cwide(*command, "--rounds", 4).stderr
    assert output.read_text() == tuned


def interrupt(*_):
    raise KeyboardInterrupt


def test_a_stopped_tuning_leaves_a_leader_that_says_so_and_that_its_check_overturns(
    cwide, source, stones, tmp_path, monkeypatch
):
    command = "tune", source, "--against", stones, "-o", (output := tmp_path / "out.red")
    with monkeypatch.context() as patch:
        patch.setattr(Tuner, "play_final", interrupt)
        assert cwide(*command).status == 130
    assert "has not ended" in output.read_text()
    assert api.assemble(output.read_text()).instructions[0].a != 400
    assert "has the old values" in cwide(*command, "--rounds", 4).stderr
    assert output.read_text() == BAD_STONE


def test_a_stopped_build_leaves_the_result_of_a_finished_one(cwide, hill, tmp_path, monkeypatch):
    output = tmp_path / "out.red"
    command = "build", "paper", "--against", hill, "-o", output, "--rounds", 4, "--candidates"
    cwide(*command, 1)
    result = output.read_text()
    monkeypatch.setattr(Builder, "play_final", interrupt)
    assert cwide(*command, 12).status == 130
    [beside] = tmp_path.glob("home/searches/*-best.red")
    assert output.read_text() == result and "has not ended" in beside.read_text()


@pytest.mark.parametrize("tool", ["evolve", "build"])
@pytest.mark.parametrize("data", [BROKEN.encode(), b"my notes", b"PK\x03\x04\x00\x00"])
def test_a_file_that_cannot_be_compared_is_not_replaced(cwide, tool, data, hill, tmp_path):
    (output := tmp_path / "draft.red").write_bytes(data)
    ran = cwide(tool, "--against", hill, "-o", output, "--candidates", 1)
    assert (ran.status, output.read_bytes()) == (2, data) and "name another file" in ran.stderr


def test_an_empty_file_is_filled(cwide, tmp_path):
    (output := tmp_path / "best.red").touch()
    assert evolve(cwide, output, "--candidates", 1)[0]["source"] == output.read_text()


def test_a_tuning_does_not_replace_a_better_warrior_of_another_kind(
    cwide, source, stones, tmp_path
):
    output = write(tmp_path, {"out.red": (better := stone(4) + "; by hand\n")}) / "out.red"
    ran = cwide("tune", source, "--against", stones, "-o", output, "--rounds", 4)
    assert output.read_text() == better and "keeps the warrior that it had" in ran.stderr


def test_a_warrior_for_another_core_is_refused_although_it_assembles(cwide, tmp_path):
    output = write(tmp_path, {"imp.red": (imp := ";redcode-94\nmov 0, 1\n")}) / "imp.red"
    ran = cwide("evolve", "--against", NANO, "-o", output, "--candidates", 1)
    assert (ran.status, output.read_text()) == (2, imp)


def test_notes_on_a_champion_stay_while_it_does(cwide, tmp_path):
    evolve(cwide, output := tmp_path / "best.red", "--candidates", 500)
    output.write_text(noted := output.read_text() + "; my notes\n")
    evolve(cwide, output, "--candidates", 500)
    assert output.read_text() == noted


def evolved_while(scheduler, meddle, **files):
    """Run an evolution of two generations, and call `meddle` whenever it reports."""
    request = EvolutionRequest(
        opponents=Lineup((NANO,)), candidates=1000, watch=lambda _: meddle(), **files
    )
    return request.run(scheduler)


@pytest.mark.parametrize(("opcode", "said"), [("mov", "keeps the"), ("mvo", "was not written")])
def test_what_is_put_into_the_output_during_a_run_is_defended(scheduler, tmp_path, opcode, said):
    text, output = (NANO / "gnat.red").read_text().replace("mov", opcode), tmp_path / "best.red"
    evolution = evolved_while(scheduler, lambda: output.write_text(text), output=output)
    assert output.read_text() == text and said in evolution.defence


def test_a_run_does_not_put_back_a_search_that_another_has_taken_further(
    cwide, scheduler, tmp_path
):
    state = tmp_path / "s.json"

    def go_further():
        evolve(cwide, tmp_path / "other.red", "--candidates", 1500, "--state", state)

    with pytest.raises(CwideError, match="another run has gone on"):
        evolved_while(scheduler, go_further, state=state)
    assert json.loads(state.read_text())["state"]["candidates"] == 1500


def test_include_lines_are_not_put_back_over_an_edit_that_was_refused(stones, scheduler, tmp_path):
    text = stone(4, ";tune 4,400") + ';include "tail.inc"\n'
    write(tmp_path, {"mine.red": text, "out.red": text, "tail.inc": "dat 0, 0\n"})
    TuningRequest(
        warrior=read_warrior(tmp_path / "mine.red"),
        rules=TINY,
        opponents=Lineup((stones,)),
        rounds=1,
        output=(output := tmp_path / "out.red"),
        watch=lambda _: output.write_text(BROKEN),
    ).run(scheduler)
    assert output.read_text() == BROKEN
