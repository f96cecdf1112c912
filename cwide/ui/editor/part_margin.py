"""The strip beside the line numbers that brackets and names the parts, and flags warnings."""

from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from cwide.anatomy.colours import part_colours
from cwide.anatomy.description import part_name
from cwide.anatomy.model import Kind, Part
from cwide.colour import readable
from cwide.ui.editor.anatomy_marks import AnatomyWarning, Bracket
from cwide.ui.editor.anatomy_tips import part_tip
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.document import Document
from cwide.ui.widgets.plain_text import plain_tip

_BRACKET_WIDTH = 6
_NAME_MARGIN = 3
"""A name keeps this many pixels from where its neighbour's room or a warning's sign begins."""
_SHORT_NAMES = {Kind.QUICKSCAN: "qscan", Kind.SCANNER: "scan", Kind.SWITCHER: "switch"}

_LineBoxes = dict[int, QRectF]
"""Where each line in view is."""


class PartMargin(QWidget):
    warning_clicked = Signal(object)
    part_clicked = Signal()

    def __init__(self, view: CodeView, document: Document) -> None:
        super().__init__(view, mouseTracking=True)
        self._view, self._document = view, document
        self.setAccessibleName("Parts and warnings")
        for signal in (document.edited, document.problems_changed, document.examined):
            signal.connect(self._repaint)
        view.verticalScrollBar().valueChanged.connect(self._repaint)

    def wanted_width(self) -> int:
        """Return the width. Room is kept even with nothing to show, so the text does not jump."""
        return self._names_width + _BRACKET_WIDTH if self._document.is_checked else 0

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = self._tip(self._view.line_at(event.y()))
            QToolTip.showText(event.globalPos(), tip and plain_tip(tip), self)
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        line = self._view.line_at(event.position().y())
        acts = self._warnings_on(line) or self._parts_at(line)
        self.setCursor(Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        warnings = self._warnings_on(self._view.line_at(event.position().y()))
        if warnings and event.button() == Qt.MouseButton.LeftButton:
            self.warning_clicked.emit(warnings[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        line = self._view.line_at(event.position().y())
        if self._parts_at(line) and not self._warnings_on(line):
            self.part_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            background = self.palette().alternateBase().color()
            painter.fillRect(self.rect(), background)
            if not (marks := self._document.anatomy_marks):
                return
            boxes = {line: box for line, _, box in self._view.visible_lines()}
            flagged = {warning.span.line for warning in self._document.anatomy_warnings}
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            painter.setOpacity(1 if self._document.assembles else 0.45)
            anatomy = marks.examined.anatomy
            colours = part_colours(anatomy)
            taken = flagged | {end for one in marks.brackets for end in (one.first, one.last)}
            for bracket in marks.brackets:
                if lines := [line for line in boxes if bracket.first <= line <= bracket.last]:
                    colour = colours[anatomy.parts.index(bracket.part)]
                    shade = readable(
                        colour, (background.red(), background.green(), background.blue())
                    )
                    painter.setPen(QPen(QColor(*shade), 1.2))
                    self._draw_bracket(painter, bracket, boxes)
                    room = _room_for_name(lines, flagged, taken, boxes)
                    self._draw_name(painter, bracket.part, room.intersected(QRectF(self.rect())))
            icon = self._view.theme.icon("alert", self._view.theme.colour("warning"))
            for line in flagged & boxes.keys():
                box = boxes[line]
                icon.paint(painter, QRect(0, int(box.top()), self._names_width, int(box.height())))

    @property
    def _font(self) -> QFont:
        font = QApplication.font()
        font.setPointSizeF(self._view.font().pointSizeF() * 0.8)
        return font

    @property
    def _names_width(self) -> int:
        return QFontMetrics(self._font).height() + 1

    def _repaint(self) -> None:
        self.update()

    def _draw_bracket(self, painter: QPainter, bracket: Bracket, boxes: _LineBoxes) -> None:
        """An end that is scrolled out of view is drawn beyond the edge."""
        top = boxes[bracket.first].top() + 2.5 if bracket.first in boxes else -5
        bottom = boxes[bracket.last].bottom() - 2.5 if bracket.last in boxes else self.height() + 5
        left, right = self._names_width + 0.5, self.width() - 1.5
        corners = (right, top), (left, top), (left, bottom), (right, bottom)
        painter.drawPolyline([QPointF(*corner) for corner in corners])

    def _draw_name(self, painter: QPainter, part: Part, room: QRectF) -> None:
        """Write the longest name that fits up the side, or else an upright initial."""
        metrics = painter.fontMetrics()
        names = [str(part.kind), _SHORT_NAMES.get(part.kind, str(part.kind))]
        if metrics.horizontalAdvance(part_name(part)) + 2 * metrics.height() <= room.height():
            names.insert(0, part_name(part))
        fitting = [name for name in names if metrics.horizontalAdvance(name) <= room.height()]
        if room.height() + 2 * _NAME_MARGIN < metrics.height():
            return
        painter.save()
        painter.translate(self._names_width / 2 - 1, room.center().y())
        if fitting:
            painter.rotate(-90)
        text = fitting[0] if fitting else part.kind[0].upper()
        painter.drawText(QRectF(-500, -50, 1000, 100), Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()

    def _warnings_on(self, line: int) -> list[AnatomyWarning]:
        return [warning for warning in self._document.anatomy_warnings if warning.span.line == line]

    def _parts_at(self, line: int) -> list[Part]:
        if not (marks := self._document.anatomy_marks):
            return []
        around = [one.part for one in marks.brackets if one.first <= line <= one.last]
        return marks.parts_on(line) or around

    def _tip(self, line: int) -> str:
        if warnings := self._warnings_on(line):
            return "\n".join(
                [*(warning.message for warning in warnings), "Click to see it happen."]
            )
        marks, parts = self._document.anatomy_marks, self._parts_at(line)
        if not (marks and parts):
            return ""
        tips = (part_tip(marks.examined.anatomy, part) for part in parts)
        return "\n\n".join([*tips, "Double-click for the whole anatomy."])


def _room_for_name(
    lines: list[int], flagged: set[int], taken: set[int], boxes: _LineBoxes
) -> QRectF:
    """Return the longest stretch of a bracket's lines that has no warning's sign.

    It reaches halfway into a neighbouring line that is not taken, and keeps clear of the next name.
    """
    groups = groupby(lines, flagged.__contains__)
    free = max((list(group) for has_sign, group in groups if not has_sign), key=len, default=None)
    if not free:
        return QRectF()
    first, last = free[0], free[-1]
    half_line = boxes[first].height() / 2

    def reach(neighbour: int, beyond: int) -> float:
        if neighbour in taken:
            return -_NAME_MARGIN
        return half_line - _NAME_MARGIN if beyond in taken else half_line

    above, below = reach(first - 1, first - 2), reach(last + 1, last + 2)
    return boxes[first].united(boxes[last]).adjusted(0, -above, 0, below)
