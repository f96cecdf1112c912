"""One version of a source, with what it added to an earlier one and what it took away."""

import difflib

from PySide6.QtGui import QColor

from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.positions import cursor_at
from cwide.ui.theme import Theme

_BANDS = {"+": "added_line", "-": "removed_line"}


class DifferenceView(CodeView):
    def __init__(self, theme: Theme, empty_text: str) -> None:
        super().__init__(theme)
        self._lines: list[str] = []
        self.setReadOnly(True)
        self.setPlaceholderText(empty_text)

    def show_change(self, old: str, new: str) -> None:
        before, after = old.splitlines(), new.splitlines()
        whole = difflib.unified_diff(before, after, n=len(before), lineterm="")
        lines = list(whole)[3:] or [f" {line}" for line in after]
        self._lines = [f"{line[0]} {line[1:]}" for line in lines]
        self.setPlainText("\n".join(self._lines))
        self.setTextCursor(cursor_at(self.document(), min(self.bands(), default=1)))
        self.centerCursor()

    def bands(self) -> dict[int, QColor]:
        signs = enumerate((line[0] for line in self._lines), 1)
        return {number: self.theme.colour(_BANDS[sign]) for number, sign in signs if sign in _BANDS}
