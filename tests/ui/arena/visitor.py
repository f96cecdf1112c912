"""A player in the arena."""

from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLineEdit

from tests.arena.warriors import BROKEN, HILL, stone, write
from tests.support import outcomes
from tests.ui.player import LEFT, PATIENCE, Player

BAD_STONE = stone(400, name="Mine")


class Visitor:
    def __init__(self, qtbot, window, folder):
        self.bot, self.window, self.debugger = qtbot, window, Player(qtbot, window)
        self.hill = write(folder / "hill", HILL | {"broken.red": BROKEN})
        file = write(folder, {"mine.red": BAD_STONE}) / "mine.red"
        self.document = window.services.editor.open(file)
        self.opened = []
        window.arena.round_chosen.connect(self.opened.append)

    def turn_to(self, command):
        self.window.commands[command].trigger()
        self.debugger.settle()
        return self.window.arena.tabs.currentWidget()

    def visit(self, command):
        """With the test's opponents in its folder."""
        page = self.turn_to(command)
        self.type(page.folder.edit, self.hill)
        return page

    def come_back(self):
        """From a round that was opened."""
        if self.window.panels.docks.layout != "arena":
            self.debugger.press("Ctrl+Shift+A")

    def wait_for(self, page):
        self.bot.waitUntil(lambda: not page.task.busy, timeout=PATIENCE)

    def export(self, page, path, done=None):
        self.come_back()
        self.bot.mouseClick(page.export, LEFT)
        dialog = page.findChild(QFileDialog)
        dialog.setDirectory(str(path.parent))
        self.type(dialog.findChild(QLineEdit, "fileNameEdit"), path.name)
        self.bot.mouseClick(dialog.findChild(QDialogButtonBox).buttons()[0], LEFT)
        self.bot.waitUntil(done or (lambda: page.bar.status.text().startswith("Exported")))

    def type(self, roster, text):
        roster.selectAll()
        self.bot.keyClicks(roster, str(text))

    def run(self, page):
        self.come_back()
        self.bot.mouseClick(page.bar.button, LEFT)
        self.wait_for(page)

    def click(self, table, row, column):
        self.come_back()
        cell = table.visualRect(table.model().index(row, column))
        self.bot.mouseClick(table.viewport(), LEFT, pos=cell.center())

    def sort(self, table, column):
        header = table.horizontalHeader()
        point = header.rect().center()
        point.setX(header.sectionViewportPosition(column) + header.sectionSize(column) // 2)
        self.bot.mouseClick(header.viewport(), LEFT, pos=point)

    def last_opened(self):
        """The files of the round that was opened, its number and its survivors."""
        match, number = self.opened[-1].match, self.opened[-1].number
        names = [source.file_name for source in match.sources]
        return names, number, int(outcomes(match, number, 1)[0])


def column_of(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]
