"""Uses the window as a player does: by clicks and keys."""

from PySide6.QtCore import QModelIndex, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QDialog

from cwide.ui.widgets.keys import key_sequences

PATIENCE = 60_000
LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, qtbot, window):
        self.bot, self.window = qtbot, window
        self.services, self.panels = window.services, window.panels

    @property
    def frame(self):
        return self.services.debugger.frame

    @property
    def snapshot(self):
        return self.frame.snapshot

    @property
    def status(self):
        return self.window.status.label.text()

    @property
    def dialog(self):
        return next((it for it in self.window.findChildren(QDialog) if it.isVisible()), None)

    @property
    def view(self):
        return self.services.editor.tabs.current.view

    def until(self, condition):
        self.bot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        """Wait until the window shows the outcome of all that was asked for, and is paused."""
        debugger = self.services.debugger
        while True:
            self.until(lambda: not debugger.waiting)
            seen = []
            self.services.debugger.submit(
                lambda _: None, lambda _, seen=seen: seen.append(debugger.frame)
            )
            self.until(lambda: seen and debugger.frame is not seen[0])  # noqa: B023
            if not debugger.waiting and not debugger.frame.running:
                return

    def press(self, keys, wait=True):
        if not self.dialog and not self.window.isActiveWindow():
            self.window.activateWindow()
            self.until(self.window.isActiveWindow)
        self.bot.keySequence(QApplication.focusWidget() or self.window, key_sequences(keys)[0])
        if wait:
            self.settle()

    def type(self, field, text, enter=False):
        field.setFocus()
        field.selectAll()
        self.bot.keyClick(field, Qt.Key.Key_Delete)
        self.bot.keyClicks(field, str(text))
        if enter:
            self.bot.keyClick(field, Qt.Key.Key_Return)
            self.settle()

    def click(self, widget, point=None, wait=True):
        self.bot.mouseClick(widget, LEFT, pos=point or widget.rect().center())
        if wait:
            self.settle()

    def click_cell(self, address):
        self.click(self.panels.core.map.viewport(), self.panels.core.map.point_of(address))

    def click_gutter(self, line):
        box = next(box for number, _, box in self.view.visible_lines() if number == line)
        self.click(self.view.gutter, QPointF(box.height() / 2, box.center().y()).toPoint())

    def click_row(self, table, row, column=0):
        index = table.model().index(row, column)
        table.scrollTo(index)
        self.click(table.viewport(), table.visualRect(index).center())

    def right_click_cell(self, address):
        view, point = self.panels.core.map.viewport(), self.panels.core.map.point_of(address)
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(view, QContextMenuEvent(reason, point, view.mapToGlobal(point)))

    def choose(self, text):
        """Click an entry of the menu that is open."""
        menu = QApplication.activePopupWidget()
        action = next(it for it in menu.actions() if it.text().replace("&", "").startswith(text))
        self.click(menu, menu.actionGeometry(action).center(), wait=False)
        self.until(lambda: QApplication.activePopupWidget() is not menu)  # a submenu takes a moment
        self.settle()

    def menu(self, title, text):
        bar = self.window.menuBar()
        action = next(it for it in bar.actions() if it.text().replace("&", "") == title)
        self.click(bar, bar.actionGeometry(action).center(), wait=False)
        self.choose(text)

    def pick(self, box, text):
        """Choose from a drop-down list."""
        box.showPopup()
        row = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert row >= 0, f"no {text} on offer"
        box.view().setCurrentIndex(box.model().index(row, 0))
        self.bot.keyClick(box.view(), Qt.Key.Key_Return)
        self.settle()

    def click_link(self, panel, text, nth=0):
        cursor = panel.document().find(text)
        for _ in range(nth):
            cursor = panel.document().find(text, cursor)
        assert not cursor.isNull(), f"no {text} in {panel.toPlainText()}"
        cursor.setPosition(cursor.selectionStart() + 1)
        panel.setTextCursor(cursor)
        self.click(panel.viewport(), panel.cursorRect(cursor).center())

    def command(self, line):
        """Type into the console, and return its answer."""
        console = self.panels.console
        self.panels.docks.bring_forward("console")
        console.output.clear()
        self.type(console.input, line, enter=True)
        return console.output.toPlainText().partition("\n")[2]


def rows(table, first=0, count=None):
    model = table.model()
    last = model.rowCount() if count is None else first + count
    columns = range(model.columnCount(QModelIndex()))
    return [[model.index(row, it).data() for it in columns] for row in range(first, last)]
