"""Find and replace in the current document."""

import re
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from cwide.ui.editor.positions import index_at, units
from cwide.ui.editor.source_view import SourceView
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import IconButton, text_button
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import FLUSH, holding, row
from cwide.ui.widgets.plain_text import plain_label

_MOST_SHOWN = 999


class FindBar(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._view: SourceView | None = None
        self.wanted = QLineEdit(placeholderText="Find")
        self.replacement = QLineEdit(placeholderText="Replace with")
        self.tally = plain_label()
        self.match_case = IconButton(theme, "format-letter-case", "Match case", self._search)
        self.whole_words = IconButton(theme, "format-letter-matches", "Whole words", self._search)
        self.match_case.setCheckable(True)
        self.whole_words.setCheckable(True)
        self.replace_one, self.replace_all = text_button("Replace"), text_button("Replace all")
        buttons = (
            self.tally,
            self.match_case,
            self.whole_words,
            IconButton(theme, "arrow-up", "Previous (Shift+F3)", lambda: self.step(back=True)),
            IconButton(theme, "arrow-down", "Next (F3)", self.step),
            IconButton(theme, "close", "Close (Esc)", self.dismiss),
        )
        tools = holding(row(*buttons, margins=FLUSH, spacing=2))
        self._replacing = holding(row(self.replace_one, self.replace_all, margins=FLUSH, spacing=2))
        grid = QGridLayout(self)
        grid.setContentsMargins(4, 3, 2, 3)
        grid.setSpacing(3)
        for index, widget in enumerate((self.wanted, tools, self.replacement, self._replacing)):
            grid.addWidget(widget, *divmod(index, 2))
        grid.setColumnStretch(0, 1)
        self.setTabOrder(self.wanted, self.replacement)
        self.wanted.textEdited.connect(self._search)
        self.replace_one.clicked.connect(self._replace_one)
        self.replace_all.clicked.connect(self._replace_all)
        self.hide()

    def set_view(self, view: SourceView | None) -> None:
        if self._view:
            self._view.highlight([])
        self._view = view
        if view:
            self.refresh()
        else:
            self.hide()

    def begin(self, replacing: bool) -> None:
        selected = self._view.textCursor().selectedText() if self._view else ""
        if selected and "\N{PARAGRAPH SEPARATOR}" not in selected:
            self.wanted.setText(selected)
        self.replacement.setVisible(replacing)
        self._replacing.setVisible(replacing)
        self.show()
        self.wanted.setFocus()
        self.wanted.selectAll()
        self.refresh()

    def dismiss(self) -> None:
        self.hide()
        if self._view:
            self._view.highlight([])
            self._view.setFocus()

    def step(self, back: bool = False, stay: bool = False) -> None:
        """Select the next match, going round the end. With `stay`, the selection may be it."""
        if not (view := self._view) or not self.wanted.text():
            return
        cursor, text = view.textCursor(), view.source.text
        here = index_at(text, cursor.selectionStart() if back or stay else cursor.selectionEnd())
        pattern = self._pattern()
        if back:
            every = list(pattern.finditer(text))
            found = next(reversed([m for m in every if m.start() < here] or every), None)
        else:
            found = pattern.search(text, here) or pattern.search(text)
        if found:
            view.go_to(_cursors(view, [found])[0])
        self.refresh()

    def refresh(self) -> None:
        if not (view := self._view) or self.isHidden():
            return
        matches = self._pattern().finditer(view.source.text) if self.wanted.text() else ()
        cursors = _cursors(view, list(islice(matches, _MOST_SHOWN)))
        view.highlight(cursors)
        total = f"{len(cursors)}{'+' if len(cursors) == _MOST_SHOWN else ''}"
        if view.textCursor() in cursors:
            self.tally.setText(f"{cursors.index(view.textCursor()) + 1} of {total}")
        else:
            self.tally.setText(f"{total} found" if self.wanted.text() else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self._replace_one()
        else:
            self.step(back=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def _pattern(self) -> re.Pattern[str]:
        pattern = re.escape(self.wanted.text())
        if self.whole_words.isChecked():
            pattern = rf"(?<!\w){pattern}(?!\w)"
        return re.compile(pattern, re.NOFLAG if self.match_case.isChecked() else re.IGNORECASE)

    def _search(self) -> None:
        self.step(stay=True)
        self.refresh()

    def _replace_one(self) -> None:
        if (view := self._view) and self.wanted.text():
            chosen = view.textCursor()
            self.step(stay=True)
            if chosen == view.textCursor() and self._pattern().fullmatch(chosen.selectedText()):
                chosen.insertText(self.replacement.text())
                self.step()

    def _replace_all(self) -> None:
        if (view := self._view) and self.wanted.text():
            replacement = self.replacement.text()
            text, count = self._pattern().subn(lambda _: replacement, view.source.text)
            view.source.replace_text(text)
            self.tally.setText(f"{count} replaced")


def _cursors(view: SourceView, matches: list[re.Match[str]]) -> list[QTextCursor]:
    cursors, index, position = [], 0, 0
    for match in matches:
        position += units(match.string[index : match.start()])
        index = match.start()
        cursor = QTextCursor(view.document())
        cursor.setPosition(position)
        cursor.setPosition(position + units(match[0]), QTextCursor.MoveMode.KeepAnchor)
        cursors.append(cursor)
    return cursors
