from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QFileDialog

from tests.ui.player import rows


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
    library = player.panels.library
    player.press("Ctrl+2")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    player.click(library.folders_button)
    player.choose("Add Folder")
    player.until(lambda: not library.reading)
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
    library = player.panels.library
    player.press("Ctrl+2")
    player.until(lambda: not library.reading)
    player.type(library.search, "dwarf")
    path = library.model.entries[0].path
    player.press("Ctrl+Return")
    assert player.services.battle.setup.files[-1] == str(path)


def test_a_new_search_replaces_the_old_one(play):
    player = play()
    for word in ("airbag", "cw30"):
        player.press("Ctrl+0")
        player.press("Ctrl+2")
        player.bot.keyClicks(player.panels.library.search, word)
    assert player.panels.library.search.text() == "cw30"
