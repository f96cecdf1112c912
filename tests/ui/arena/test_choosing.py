"""The choice of opponents, and the benchmark's chart of the chosen row."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from cwide.arena.lineup import sparring_set
from tests.arena.warriors import stone
from tests.support import ROOT
from tests.ui.arena.visitor import column_of


def test_a_set_in_the_library_is_offered_as_opponents_on_every_page(player, monkeypatch):
    archive = shutil.make_archive(player.hill, "zip", player.hill)
    hand, library = player.debugger, player.window.panels.library
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (archive, ""))
    hand.press("Ctrl+2")
    hand.click(library.chooser.sets_button)
    hand.choose("Add Archive")
    hand.until(lambda: not library.catalogue.reading)
    for command in ("autopsy", "tune", "evolve", "tournament", "benchmark"):
        page = player.turn_to(command)
        for entry, text in (
            ("The Sparring Set", sparring_set("tiny")),
            ("The Default Opponents", ""),
            ("hill.zip", archive),
        ):
            hand.click(page.folder.browse)
            hand.choose(entry)
            assert page.folder.edit.text() == str(text)
    player.run(page)
    assert "stone/narrow.red" in column_of(page.scores.table, 0)


def test_the_chart_is_titled_with_a_rows_label_and_nothing_is_clipped(player):
    page = player.visit("benchmark")
    player.run(page)
    player.document.replace_text(stone(76, name="Mine"))
    player.run(page)
    player.debugger.settle()
    table, rounds = page.scores.table, page.scores.rounds
    labels = column_of(table, 0)
    hardest = min(page.result.opponents, key=lambda line: line.score.value).label
    assert hardest in labels
    assert rounds.title.text().startswith(f"The hardest of all opponents: {hardest}.")
    assert rounds.title.height() >= rounds.title.heightForWidth(rounds.title.width())
    for view in (table, rounds.table):
        assert view.horizontalHeader().length() <= view.viewport().width()
    assert all(table.fits(0, label) for label in labels)
    player.click(table, labels.index("stone/"), 0)
    assert rounds.title.text().startswith("The hardest in stone/: stone/")
    player.click(table, labels.index(hardest), 0)
    assert rounds.title.text().startswith(f"Against {hardest}.")


@pytest.mark.parametrize(
    ("command", "rules", "folder"),
    [
        ("benchmark", "", "nano"),
        ("tournament", "", "nano"),
        ("tournament", "tiny", "tiny"),
        ("evolve", "tiny", "tiny"),
        ("build", "", "94nop"),
    ],
)
def test_the_sparring_set_is_that_of_the_pages_rules(player, command, rules, folder):
    player.document.replace_text(";redcode-nano\n;assert 1\njmp 0\n")
    page, hand = player.turn_to(command), player.debugger
    if rules:
        player.bot.keyClicks(page.rules, rules)
    hand.click(page.folder.browse)
    hand.choose("The Sparring Set")
    assert page.folder.typed == sparring_set(folder)


def test_no_sparring_set_is_offered_for_rules_that_have_none(player):
    player.document.replace_text(";redcode-94x\n;assert 1\njmp 0\n")
    player.debugger.click(player.turn_to("benchmark").folder.browse)
    entries = [action.text() for action in QApplication.activePopupWidget().actions()]
    player.debugger.choose("The Default Opponents")
    assert not any("Sparring" in entry for entry in entries)


def test_the_plot_of_the_rounds_has_a_hint_until_there_are_some(player):
    page = player.visit("benchmark")
    hint = page.scores.rounds.no_plot
    assert hint.isVisible() and "plotted here" in hint.text()
    player.run(page)
    assert not hint.isVisible()


def test_an_old_hill_that_is_chosen_as_opponents_loses_its_passwords(player):
    old = json.loads((ROOT / "tests" / "samples" / "hill-1.json").read_text())
    old["members"][0]["text"] += ";password sesame\n"
    (file := player.hill / "hill.json").write_text(json.dumps(old))
    player.run(page := player.visit("benchmark"))
    assert len(page.result.opponents) == len(old["members"])
    assert "sesame" not in file.read_text()
