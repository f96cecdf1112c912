"""Draw the debugger's notes beside source lines: the waiting processes and the live cell."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cwide.redcode.assembler.lines import comment_start
from cwide.redcode.target import Dialect
from cwide.ui.editor.code_view import TAB_WIDTH, CodeView
from cwide.ui.editor.marks import CellNote, SourceMarks
from cwide.ui.editor.positions import place_of

_PADDING, _MARGIN = 5, 2
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class LineNotes:
    def __init__(self, view: CodeView) -> None:
        self._view = view
        self._drawn: list[tuple[QRectF, CellNote]] = []

    def note_at(self, point: QPointF) -> CellNote | None:
        return next((note for box, note in self._drawn if box.contains(point)), None)

    def paint(self, marks: SourceMarks, dialect: Dialect) -> None:
        view, self._drawn = self._view, []
        if not (marks.processes or marks.cells):
            return
        font = view.font()
        font.setPointSizeF(font.pointSizeF() * 0.85)
        with QPainter(view.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            for line, block, box in view.visible_lines():
                room, text = box.adjusted(0, 1, -_MARGIN, -1), block.text()
                note, processes = marks.cells.get(line), marks.processes.get(line, "")
                start = self._end_of(text)
                if note and start + _width(painter, _wording(note), processes) > room.right():
                    text, start = self._cover_comment(painter, box, line, text, dialect)
                if processes:
                    kept = self._never_covered(line, text, dialect)
                    badge = self._draw_processes(painter, room, line, kept, processes)
                    if badge.left() >= self._end_of(kept) - _PADDING:
                        room.setRight(badge.left() - _MARGIN)
                if note:
                    self._draw_cell(painter, room, note, start, self._end_of(text))

    def _never_covered(self, line: int, text: str, dialect: Dialect) -> str:
        """Return a line's code, with its comment too while the cursor is in that."""
        view, code = self._view, text[: comment_start(text, dialect)]
        editing = view.hasFocus() and line == view.line
        return text if editing and place_of(view.textCursor())[1] > len(code) + 1 else code

    def _cover_comment(
        self, painter: QPainter, box: QRectF, line: int, text: str, dialect: Dialect
    ) -> tuple[str, float]:
        """Make room for a note. Return the text left in view, and the note's best start."""
        code = self._never_covered(line, text, dialect)
        if code == text:
            return text, self._end_of(text)
        comment = QRectF(box)
        comment.setLeft(self._x_of(len(code.expandtabs(TAB_WIDTH))) + 1)
        painter.fillRect(comment, self._background_of(line))
        return code, max(comment.left() + 1, self._end_of(code))

    def _background_of(self, line: int) -> QColor:
        return self._view.bands().get(line, self._view.palette().base().color())

    def _x_of(self, column: int) -> float:
        view = self._view
        left = view.contentOffset().x() + view.document().documentMargin()
        return left + column * QFontMetricsF(view.font()).horizontalAdvance(" ")

    def _end_of(self, text: str) -> float:
        return self._x_of(len(text.rstrip().expandtabs(TAB_WIDTH)) + 1)

    def _draw_cell(
        self, painter: QPainter, room: QRectF, note: CellNote, start: float, leftmost: float
    ) -> None:
        """Draw a cell's note. One that does not fit at `start` moves left, and then loses words."""
        view, metrics = self._view, QFontMetricsF(painter.font())
        free = room.right() - max(leftmost, _MARGIN)
        if free < _width(painter, "MOV…"):
            return
        deed = note.deed
        if _width(painter, _wording(note)) > room.right() - start:
            deed = deed.partition(" ")[2]
        if _width(painter, f"{note.instruction}  {deed}") > free:
            deed = ""
        width = min(_width(painter, f"{note.instruction}  {deed}".rstrip()), free)
        left = min(max(start, _MARGIN), room.right() - width)
        box = QRectF(left, room.top(), width, room.height())
        painter.setPen(view.theme.colour("error" if note.overwritten else "border"))
        painter.setBrush(view.palette().window())
        painter.drawRoundedRect(box, 4, 4)
        inside = box.adjusted(_PADDING, 0, -_PADDING, 0)
        painter.setPen(view.palette().text().color())
        elided = metrics.elidedText(note.instruction, Qt.TextElideMode.ElideRight, inside.width())
        painter.drawText(inside, _LEFT, elided)
        inside.setLeft(inside.left() + metrics.horizontalAdvance(f"{note.instruction}  "))
        painter.setPen(note.colour)
        painter.drawText(inside, _LEFT, deed)
        self._drawn.append((box, note))

    def _draw_processes(
        self, painter: QPainter, room: QRectF, line: int, code: str, text: str
    ) -> QRectF:
        """Draw the processes at the right edge, or else in the indent, but never between words.

        A line that leaves room in neither place gets a short badge over its end.
        """
        view, metrics = self._view, QFontMetricsF(painter.font())
        code = code.rstrip().expandtabs(TAB_WIDTH)
        tail = self._x_of(len(code)), room.right()
        indent = 0.0, min(self._x_of(len(code) - len(code.lstrip())), room.right())
        wanted = metrics.horizontalAdvance(text) + 12
        least = min(wanted, metrics.horizontalAdvance("(00)…") + 12)
        start, end = max(tail, indent, key=lambda gap: min(gap[1] - gap[0], wanted))
        if end - start < least:
            start, end = room.right() - least, room.right()
        width = min(end - start, wanted) - 2 * _MARGIN
        box = QRectF(end - width - _MARGIN, room.top(), width, room.height())
        if end == room.right():
            painter.fillRect(box.adjusted(-_MARGIN, -1, 2 * _MARGIN, 1), self._background_of(line))
        if shown := metrics.elidedText(text, Qt.TextElideMode.ElideRight, width - 4):
            painter.setPen(view.theme.colour("greyed"))
            painter.setBrush(view.palette().window())
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(view.palette().text().color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown.replace("……", "…"))
        return box


def _wording(note: CellNote) -> str:
    return f"{note.instruction}  {note.deed}".rstrip()


def _width(painter: QPainter, *texts: str) -> float:
    """Return the room that these texts need, each in a box of its own."""
    metrics = QFontMetricsF(painter.font())
    return sum(metrics.horizontalAdvance(text) + 2 * _PADDING + 1 for text in texts if text)
