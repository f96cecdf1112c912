"""A drop-down list of rules, with the hills and the historic machines grouped and described."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cwide.mars.descriptions import DESCRIPTIONS, is_historic
from cwide.mars.rules import PRESETS, Rules
from cwide.ui.widgets.table_model import Index

_NAME = Qt.ItemDataRole.UserRole
_GAP = 14


class RulesBox(QComboBox):
    """A list of rules, to which its owner may add other entries, such as "Custom…"."""

    def __init__(self, offered: Iterable[Rules] = PRESETS.values(), first: str = "") -> None:
        super().__init__(maxVisibleItems=30, minimumContentsLength=16)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setModel(model := QStandardItemModel(self))
        self.setItemDelegate(_Columns(self))
        if first:
            self.addItem(first)
        groups: dict[str, list[str]] = {}
        for rules in offered:
            heading = "Historic machines" if is_historic(rules) else "Hills"
            groups.setdefault(heading, []).append(rules.name)
        for heading, names in groups.items():
            model.appendRow(item := QStandardItem(heading))
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            for name in names:
                self.addItem(f"{name}  ({DESCRIPTIONS[name].title})", name)
        self.setCurrentIndex(0 if first else 1)

    @property
    def rules(self) -> Rules | None:
        return PRESETS.get(self.currentData())

    def show_rules(self, name: str) -> None:
        self.setCurrentIndex(self.findData(name))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(sum(_column_widths(self.fontMetrics())) + 2 * _GAP)
        super().showPopup()


def _column_widths(metrics: QFontMetrics) -> list[int]:
    rows = [(name, *description) for name, description in DESCRIPTIONS.items()]
    return [max(map(metrics.horizontalAdvance, texts)) + _GAP for texts in zip(*rows, strict=True)]


class _Columns(QStyledItemDelegate):
    """A delegate that paints the short name, the full name and the summary side by side."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, option.fontMetrics.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # A heading's own palette is greyed, since it cannot be chosen.
        palette = QApplication.palette()
        plain, faint = palette.text().color(), palette.placeholderText().color()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, option.palette.highlight())
            plain = faint = option.palette.highlightedText().color()
        font, box = option.font, option.rect.adjusted(_GAP // 2, 0, 0, 0)
        font.setBold(not index.flags() & Qt.ItemFlag.ItemIsEnabled)
        painter.save()
        painter.setFont(font)
        if name := index.data(_NAME):
            box.setLeft(box.left() + _GAP // 2)
            cells = zip((name, *DESCRIPTIONS[name]), (plain, plain, faint), strict=True)
            for (text, colour), width in zip(
                cells, _column_widths(option.fontMetrics), strict=True
            ):
                painter.setPen(colour)
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
                box.setLeft(box.left() + width)
        else:
            painter.setPen(plain)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, index.data())
        painter.restore()
