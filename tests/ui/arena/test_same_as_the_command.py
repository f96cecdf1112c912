"""For the same request, each page exports exactly what its command prints."""

import json

import pytest

from tests.arena.warriors import stone
from tests.support import ROOT


@pytest.fixture
def exported(player, tmp_path):
    def run(page):
        player.run(page)
        player.export(page, tmp_path / "out.json")
        return json.loads((tmp_path / "out.json").read_text())

    return run


@pytest.fixture
def printed(cwide, monkeypatch, tmp_path):
    """The command gets a settings folder of its own, so that it finds no stored result."""

    def run(*arguments):
        monkeypatch.setenv("CWIDE_HOME", str(tmp_path / "other home"))
        return json.loads(cwide(*arguments, "--json").stdout)

    return run


@pytest.mark.parametrize(("page", "command"), [("benchmark", "bench"), ("autopsy", "autopsy")])
def test_a_benchmark_and_an_autopsy_play_every_position(player, exported, printed, page, command):
    player.window.services.editor.open(broom := ROOT / "warriors" / "nano" / "broom.red")
    result = exported(player.turn_to(page))
    assert result == printed(command, broom) and result["rounds"] is None


def test_a_tournament(player, exported, printed):
    assert exported(player.visit("tournament")) == printed("tournament", player.hill)


def test_a_tuning(player, exported, printed, tmp_path):
    (tmp_path / "tuned.red").write_text(text := stone(400, ";tune 4,76,124", "Mine"))
    player.document.replace_text(text)
    result = exported(player.visit("tune"))
    assert result == printed("tune", tmp_path / "tuned.red", "--against", player.hill)


def test_an_evolution(player, exported, printed, tmp_path):
    page = player.turn_to("evolve")
    player.type(page.seconds, 1)
    result = exported(page)
    options = "--rules", "nano", "-o", tmp_path / "best.red", "--candidates", result["candidates"]
    assert result["families"] == printed("evolve", *options)["families"]


def test_a_table_of_steps(player, exported, printed):
    page = player.turn_to("steps")
    player.wait_for(page)
    options = "--core-size", 800, "--mod", 4, "--best", 0
    assert exported(page)["steps"] == printed("steps", *options)["steps"]


def test_a_challenge(cwide, player, exported, printed, tmp_path):
    page = player.turn_to("own_hill")
    player.wait_for(page)
    player.debugger.click(page.new)
    player.debugger.dialog.sparring.setChecked(True)
    player.debugger.type(player.debugger.dialog.folder, tmp_path / "clicked", enter=True)
    player.wait_for(page)
    cwide("hill", "new", tmp_path / "typed", "--rules", "tiny", "--sparring")
    cwide("hill", "challenge", tmp_path / "typed", tmp_path / "mine.red")
    assert exported(page) == printed("hill", "show", tmp_path / "typed")
