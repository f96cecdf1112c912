import shutil
import zipfile

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QFileDialog

from tests.support import ROOT
from tests.ui.player import rows

WARRIORS = ROOT / "warriors"


def open_library(player):
    player.press("Ctrl+2")
    player.until(lambda: not player.panels.library.catalogue.reading)
    return player.panels.library.chooser


def add_archive(player, monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player.click(open_library(player).sets_button)
    player.choose("Add Archive")
    return open_library(player)


def hills(library):
    return [entry.rules.name for entry in library.model.entries]


def test_an_added_folder_of_5000_is_searched_and_opened_by_keyboard(play, tmp_path, monkeypatch):
    folder = tmp_path / "mes guerriers"
    folder.mkdir()
    for n in range(5000):
        hill = ("tiny", "nano")[n % 2]
        text = f";redcode-{hill}\n;name Unit {n:04}\n;author Zoë{n % 5}\njmp 0\n"
        (folder / f"{n}.red").write_bytes(text.encode("cp1252"))
    (folder / "mail.txt").write_text("Hello\n;redcode\n;name <b>x</b>\njmp 1\n")
    (folder / "notes.txt").write_text(";name Unit of prose\n")
    player = play()
    library = player.panels.library.chooser
    player.press("Ctrl+2")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    player.click(library.sets_button)
    player.choose("Add Folder")
    player.until(lambda: not player.panels.library.catalogue.reading)
    for query, count in (("unit zo", 5000), ("unit nano", 2500), ("tiny unit 4998", 1)):
        player.type(library.search, query)
        assert library.model.rowCount() == count
    player.type(library.search, "<b>")
    assert rows(library.list) == [["<b>x</b>"]]
    tip = library.model.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText().startswith("<b>x</b>\n")
    player.press("Return")
    assert player.services.editor.current.title == "mail.txt"


def test_a_bundled_warrior_joins_the_battle(play):
    player = play()
    library = player.panels.library.chooser
    player.press("Ctrl+2")
    player.until(lambda: not player.panels.library.catalogue.reading)
    player.type(library.search, "dwarf")
    path = library.model.entries[0].path
    player.press("Ctrl+Return")
    assert player.services.battle.setup.files[-1] == str(path)


def test_a_new_search_replaces_the_old_one(play):
    player = play()
    for word in ("airbag", "cw30"):
        player.press("Ctrl+0")
        player.press("Ctrl+2")
        player.bot.keyClicks(player.panels.library.chooser.search, word)
    assert player.panels.library.chooser.search.text() == "cw30"


def test_warriors_that_fit_the_rules_come_first_and_say_what_they_do(play):
    player = play()
    library = open_library(player)
    names = [name for [name] in rows(library.list)]
    fitting = [entry.suits(player.snapshot.match.rules) for entry in library.model.entries]
    assert fitting == sorted(fitting, reverse=True)
    assert hills(library)[0] == "94nop"
    assert fitting[names.index("Sitting Duck")] and not fitting[names.index("Switcher")]
    player.pick(player.panels.battle.options.rules, "nano")
    assert set(hills(library)[:4]) == {"nano"}
    assert library.tally.text().startswith("4 of ")
    player.type(library.search, "stone")
    row, role = library.model.index(0, 0), Qt.ItemDataRole.AccessibleDescriptionRole
    player.until(lambda: row.data(role).startswith("stone"))
    assert "· A bomber. It throws DATs" in row.data(role)


def test_a_machine_is_found_by_its_name_or_its_year(play):
    player = play()
    library = open_library(player)
    player.type(library.search, "Archimedes")
    assert hills(library) == ["acorn"] * 4
    player.type(library.search, "1984")
    assert sorted(hills(library)[:6]) == ["bjorke"] * 3 + ["dewdney"] * 3


def test_an_archive_stays_as_a_set_and_is_filtered_by_behaviour(play, tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "hill.zip", "w") as archive:
        for name, kind in (("a", "paper"), ("b", "stone")):
            lines = (WARRIORS / "94nop" / kind / f"{kind}.red").read_text().splitlines()
            code = (line.partition(";")[0] for line in lines)
            archive.writestr(f"2006/{name}.red", "\n".join(code))
        archive.writestr("2006/broken.red", "mov mov mov")
    player = play()
    add_archive(player, monkeypatch, tmp_path / "hill.zip")
    player.window.close()

    player = play()
    library = open_library(player)
    player.pick(library.sets, "hill.zip")
    assert rows(library.list) == [["a"], ["b"], ["broken"]]
    player.pick(library.strategy, "Paper")
    player.until(lambda: library.tally.text() == "1 warrior")
    assert rows(library.list) == [["a"]]
    player.click(player.panels.library.add_button)
    assert player.services.editor.current.title == "a.red"
    assert len(player.snapshot.queues) == 3


def test_an_unreadable_set_is_refused_but_one_that_goes_missing_stays(play, tmp_path, monkeypatch):
    (tmp_path / "bad.zip").write_text("<html>Not found</html>")
    player = play()
    library = add_archive(player, monkeypatch, tmp_path / "bad.zip")
    assert "bad.zip is damaged" in player.status
    assert library.sets.findText("bad.zip") < 0
    archive = shutil.make_archive(tmp_path / "nano", "gztar", WARRIORS / "nano")
    add_archive(player, monkeypatch, archive)
    (tmp_path / "nano.tar.gz").unlink()
    player.click(library.sets_button)
    player.choose("Read Them Again")
    player.pick(open_library(player).sets, "nano.tar.gz")
    assert "no such file" in library.tally.text()
    player.click(library.sets_button)
    player.choose("Forget")
    assert library.sets.findText("nano.tar.gz") < 0 and rows(library.list)
