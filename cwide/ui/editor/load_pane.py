"""The assembled code, beside its source and in step with the cursor."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QShowEvent

from cwide.redcode.listing import numbered_listing
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.positions import cursor_at
from cwide.ui.editor.source_view import SourceView


class LoadPane(CodeView):
    def __init__(self, view: SourceView) -> None:
        super().__init__(view.theme)
        self._view = view
        self._lines: list[int | None] = []
        """The source line of each line in the pane."""
        self._following = False
        self.setReadOnly(True)
        self.setTextInteractionFlags(
            self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setAccessibleName("Assembled code")
        self.setPlaceholderText("The assembled code appears here.")
        self.cursorPositionChanged.connect(self._lead)
        view.cursorPositionChanged.connect(self._follow)
        view.source.assembled.connect(self._refill)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refill()

    def bands(self) -> dict[int, QColor]:
        here, colour = self._view.line, self.theme.colour("selected_line")
        return {row: colour for row, line in enumerate(self._lines, 1) if line == here}

    def _refill(self) -> None:
        if not self.isVisible():
            return
        document, scrolled = self._view.source, self.verticalScrollBar().value()
        rows = numbered_listing(document.assembly, document.target) if document.assembly else []
        self._lines = [line for line, _ in rows]
        self.highlighter.dialect = document.target.dialect
        self._following = True
        self.setPlainText("\n".join(text for _, text in rows))
        self.verticalScrollBar().setValue(scrolled)
        self._follow()

    def _follow(self) -> None:
        self._following = True
        if (rows := self.bands()) and self.line not in rows:
            for row in (max(rows), min(rows)):
                self.setTextCursor(cursor_at(self.document(), row))
        self._following = False
        self.viewport().update()

    def _lead(self) -> None:
        if not self._following and self._lines and (line := self._lines[self.line - 1]):
            self._view.go_to(cursor_at(self._view.document(), line))
