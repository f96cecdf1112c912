"""The library's rows: only those in view are ever formatted."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cwide.mars.rules import Rules
from cwide.ui.panels.library.catalogue import Catalogue
from cwide.ui.panels.library.index import LibraryEntry
from cwide.ui.theme import Theme
from cwide.ui.widgets.plain_text import plain_tip
from cwide.ui.widgets.table_model import ROOT, Index

_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_LONGEST_TEXT = 600


class LibraryModel(QAbstractTableModel):
    def __init__(self, parent: QObject, catalogue: Catalogue) -> None:
        super().__init__(parent)
        self._catalogue = catalogue
        self.entries: Sequence[LibraryEntry] = ()
        self.rules = Rules()
        """The rules that the entries are held against."""

    def set_entries(self, entries: Sequence[LibraryEntry], rules: Rules) -> None:
        self.beginResetModel()
        self.entries, self.rules = entries, rules
        self.endResetModel()

    def strategies(self, entry: LibraryEntry) -> str:
        return ", ".join(self._catalogue.strategies(entry))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return entry.name
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return " · ".join(filter(None, (self.strategies(entry), entry.strategy)))
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip("\n".join(filter(None, self._tip_lines(entry))))
        return None

    def _tip_lines(self, entry: LibraryEntry) -> list[str]:
        lines = [f"{entry.name} by {entry.author}" if entry.author else entry.name]
        lines.append(entry.strategy[:_LONGEST_TEXT])
        if strategies := self.strategies(entry):
            lines.append(f"Run alone, it acts as: {strategies}.")
        if not entry.suits(self.rules):
            lines.append(f"It is written for {entry.rules.name}, not {self.rules.name}.")
        return [*lines, entry.source.file]


class LibraryDelegate(QStyledItemDelegate):
    """A row shows the name, the author and the hill, and under them what the warrior does."""

    def __init__(self, model: LibraryModel, theme: Theme) -> None:
        super().__init__(model)
        self._model, self._theme = model, theme

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, palette = self._model.entries[index.row()], option.palette
        plain, faint = palette.text().color(), self._theme.colour("muted")
        tags, hill = palette.link().color(), faint
        if not entry.suits(self._model.rules):
            plain, hill = faint, self._theme.colour("warning")
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, palette.highlight())
            plain = faint = tags = hill = palette.highlightedText().color()
        upper = option.rect.adjusted(6, 3, -6, -3)
        upper.setHeight(upper.height() // 2)
        lower = upper.translated(0, upper.height())
        painter.setPen(hill)
        painter.drawText(upper, _MIDDLE | Qt.AlignmentFlag.AlignRight, entry.rules.name)
        upper.setRight(upper.right() - option.fontMetrics.horizontalAdvance(entry.rules.name) - 8)
        _draw_in_turn(painter, upper, (entry.name, plain), (entry.author, faint))
        _draw_in_turn(
            painter, lower, (self._model.strategies(entry), tags), (entry.strategy, faint)
        )


def _draw_in_turn(painter: QPainter, box: QRect, *texts: tuple[str, QColor]) -> None:
    """Draw texts in a row, each in the room that those before it have left."""
    metrics = painter.fontMetrics()
    for text, colour in texts:
        if text and box.width() > 5 * metrics.averageCharWidth():
            shown = metrics.elidedText(
                text[:_LONGEST_TEXT], Qt.TextElideMode.ElideRight, box.width()
            )
            painter.setPen(colour)
            painter.drawText(box, _MIDDLE, shown)
            box.setLeft(box.left() + metrics.horizontalAdvance(shown) + 8)
