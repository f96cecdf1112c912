"""The choice of opponents, and the benchmark's chart of the chosen row."""

import shutil

from PySide6.QtWidgets import QFileDialog

from cwide.arena.lineup import sparring_set
from tests.arena.warriors import stone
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
            ("The Sparring Set", sparring_set("94")),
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
