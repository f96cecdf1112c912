"""A player at the editor."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from cwide.redcode.assembler.assemble import assemble
from cwide.ui.editor.positions import cursor_at
from tests.ui.player import Player

_KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}


class Writer(Player):
    def __init__(self, qtbot, window, folder):
        super().__init__(qtbot, window)
        self.editor, self.folder = window.services.editor, folder
        self.said = []
        """The text of each message box that was answered."""

    @property
    def page(self):
        return self.editor.tabs.current

    @property
    def text(self):
        return self.page.document.text

    def until(self, condition):
        self.bot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def press(self, keys, wait=False):
        if dialog := self.dialog:
            dialog.activateWindow()
            self.until(dialog.isActiveWindow)
        super().press(keys, wait)

    def write(self, text):
        widget = (self.dialog or self.window).focusWidget()
        for character in text:
            self.bot.keyClick(widget, _KEYS.get(character, character))

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def start_with(self, text, line=1, column=1):
        self.paste(text)
        self.go(line, column)
        self.assembled()

    def go(self, line, column=1):
        self.view.setTextCursor(cursor_at(self.view.document(), line, column))

    def assembled(self):
        document = self.page.document
        expected = assemble(document.text, self.services.battle.setup.target_for(document.source))
        self.until(lambda: document.assembly == expected)

    def open(self, data, name="warrior.red"):
        path = self.folder / name
        path.write_bytes(data)
        self.answering("Ctrl+O", path)
        return path

    def answering(self, keys, *answers):
        """Press keys or a button, and answer each dialog with a path or a button's text."""
        waiting, timer = list(answers), QTimer(interval=10)

        already = QApplication.activeModalWidget()

        def answer():
            dialog = QApplication.activeModalWidget()
            if dialog in (None, already):
                return
            if not waiting:
                self.said.append(f"unexpected: {dialog}")
                dialog.reject()
            elif isinstance(dialog, QFileDialog):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(waiting.pop(0)))
                dialog.accept()
            else:
                self.said.append(dialog.text())
                wanted = waiting.pop(0)
                button = next(b for b in dialog.buttons() if b.text().replace("&", "") == wanted)
                self.click(button, wait=False)

        timer.timeout.connect(answer)
        timer.start()
        try:
            if isinstance(keys, str):
                self.press(keys)
            else:
                self.click(keys, wait=False)
            self.until(lambda: not waiting)
        finally:
            timer.stop()
        assert not any(it.startswith("unexpected") for it in self.said)
