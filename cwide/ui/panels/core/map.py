"""The core map: zooming, panning, hovering and selecting."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from cwide.debug.frame import Frame
from cwide.ui.battle.selection import CellSelection
from cwide.ui.panels.core.drawing import BACKGROUND, CorePainter
from cwide.ui.panels.core.grid import Grid, zoom_levels
from cwide.ui.panels.core.ruler import Ruler
from cwide.ui.theme import Theme

_MARGIN, _WHEEL_NOTCH = 4, 120
_ROOM_FOR_RULER = 600
"""A narrower map, in pixels, gives all its room to the cells."""


class CoreMap(QAbstractScrollArea):
    hovered = Signal()
    zoomed = Signal()
    menu_requested = Signal(QPoint)

    def __init__(self, selection: CellSelection, theme: Theme) -> None:
        super().__init__()
        self._selection, self._theme = selection, theme
        self._frame = Frame()
        self._battle: object = None
        self._levels: list[Grid] = []
        self.ruler: Ruler | None = None
        self._backdrop: QPixmap | None = None
        """The background with the ruler on it, until the map is laid out or scrolled."""
        self.level = 0
        self.empty_text = "The core appears here once a battle is loaded."
        self._pointer: QPointF | None = None
        self._pressed: tuple[QPointF, int] | None = None
        self._anchor: tuple[QPointF | None, int] = None, 0
        self._dragged, self._wheel = False, 0
        self.setAccessibleName("Core map")
        self.setFrameShape(self.Shape.NoFrame)
        self.setMinimumSize(200, 100)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        selection.changed.connect(self._on_selection)
        theme.changed.connect(self._lay_out)
        self.verticalScrollBar().valueChanged.connect(self.hovered)

    @property
    def grid(self) -> Grid:
        return self._levels[self.level]

    @property
    def can_zoom_in(self) -> bool:
        return self.level + 1 < len(self._levels)

    @property
    def hovered_address(self) -> int | None:
        return None if self._pointer is None else self.address_at(self._pointer)

    @property
    def view(self) -> tuple[int, int]:
        """The level of zoom, and the cell in the middle."""
        return self.level, self.address_at(QPointF(self.viewport().rect().center())) or 0

    def show_view(self, level: int, middle: int) -> None:
        self.level = max(level, 0)
        self._lay_out()
        if self._levels:
            self._scroll(middle % self.grid.size, self.viewport().height() / 2)

    def show_frame(self, frame: Frame) -> None:
        """Show a frame. A new battle begins with the whole core in view."""
        had_core, self._frame = self._frame.snapshot is not None, frame
        match = frame.snapshot.match if frame.snapshot else None
        battle = (match.rules, match.files, match.placement) if match else self._battle
        if battle != self._battle or had_core != bool(match):
            self.level = self.level if battle == self._battle else 0
            self._battle = battle
            self._lay_out()
        self.viewport().update()

    def address_at(self, point: QPointF) -> int | None:
        if not self._levels:
            return None
        place = point * self.devicePixelRatioF() - self._origin()
        return self.grid.address_at(place.x(), place.y())

    def point_of(self, address: int) -> QPoint:
        """Return the middle of a cell, in the viewport."""
        middle = QPointF(self.grid.cell_width, self.grid.cell_height) / 2
        place = QPointF(*self.grid.corner(address)) + middle + self._origin()
        ratio = self.devicePixelRatioF()
        return QPoint(int(place.x() / ratio), int(place.y() / ratio))

    def zoom(self, levels: int, about: QPointF | None = None) -> None:
        """Zoom, keeping the cell at `about`, or else the selected or running one, at its height."""
        snapshot, middle = self._frame.snapshot, QPointF(self.viewport().rect().center())
        if snapshot is None:
            return
        # Rows reflow, so while the pointer rests, the cell is still the one that it began on.
        candidates = (
            self._anchor[1] if about and about == self._anchor[0] else None,
            about and self.address_at(about),
            self._selection.address,
            snapshot.turn and snapshot.turn.address,
        )
        address = next((cell for cell in candidates if isinstance(cell, int)), 0)
        self.level = max(0, min(len(self._levels) - 1, self.level + levels))
        self._anchor = about if self.level else None, address
        self._lay_out()
        self._scroll(address, (about or middle).y())

    def bring_into_view(self, address: int) -> None:
        if self._levels and not 8 < self.point_of(address).y() < self.viewport().height() - 8:
            self._scroll(address, self.viewport().height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, viewport, ratio = self._frame, self.viewport(), self.devicePixelRatioF()
        with QPainter(viewport) as painter:
            if not (frame.snapshot and frame.colours and self._levels):
                painter.fillRect(viewport.rect(), BACKGROUND)
                painter.setPen(QColor("#9aa3b2"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(viewport.rect().adjusted(20, 0, -20, 0), flags, self.empty_text)
                return
            origin = self._origin()
            painter.scale(1 / ratio, 1 / ratio)
            self._backdrop = self._backdrop or self._draw_backdrop()
            painter.drawPixmap(0, 0, self._backdrop)
            painter.translate(origin)
            painter.setFont(self._font())
            height = round(viewport.height() * ratio)
            drawing = CorePainter(painter, self.grid, -int(origin.y()), height, ratio)
            drawing.cells(frame.snapshot, frame.colours, self._selection.cells)
            drawing.texts(frame.snapshot, frame.colours)
            if frame.explanation and frame.snapshot.turn:
                if frame.snapshot.step:
                    drawing.operands(frame.explanation)
                drawing.outline(frame.snapshot.turn.address, QColor("#ffe45c"))
            if self._selection.address is not None:
                drawing.outline(self._selection.address, QColor("white"), 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._backdrop = None
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._anchor = None, 0
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _WHEEL_NOTCH):
            self._wheel = 0
            self.zoom(notches, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.RightButton:
            self._pressed = event.position(), self.verticalScrollBar().value()
            self._dragged = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        if self._pressed and event.buttons():
            start, top = self._pressed
            drag = event.position() - start
            self._dragged |= self.level > 0 and abs(drag.y()) > QApplication.startDragDistance()
            if self._dragged:
                self.verticalScrollBar().setValue(top - round(drag.y() * self.devicePixelRatioF()))
        self.hovered.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        address, pressed, self._pressed = self.address_at(event.position()), self._pressed, None
        if pressed and not self._dragged and address is not None:
            extending = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self._selection.extend if extending else self._selection.select)(address, self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom(len(self._levels) if self.can_zoom_in else -self.level, event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        address, cells = self.address_at(QPointF(event.pos())), self._selection.cells
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        if by_mouse and address is not None and not (cells and address in cells):
            self._selection.select(address, self)
        self.menu_requested.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, columns = event.key(), self.grid.columns if self._levels else 0
        moves = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        moves |= {Qt.Key.Key_Up: -columns, Qt.Key.Key_Down: columns}
        zooms = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
        if columns and key in moves:
            address = ((self._selection.address or 0) + moves[Qt.Key(key)]) % self.grid.size
            self._selection.select(address, self)
            self.bring_into_view(address)
        elif key in zooms:
            self.zoom(zooms[Qt.Key(key)])
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.hovered.emit()

    def _font(self) -> QFont:
        font = self._theme.code_font()
        font.setPointSizeF((font.pointSize() - 1) * self.devicePixelRatioF())
        return font

    def _ruler_font(self) -> QFont:
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * 0.85 * self.devicePixelRatioF())
        return font

    def _draw_backdrop(self) -> QPixmap:
        backdrop = QPixmap(self.viewport().size() * self.devicePixelRatioF())
        backdrop.fill(BACKGROUND)
        if self.ruler:
            with QPainter(backdrop) as painter:
                painter.setFont(self._ruler_font())
                self.ruler.draw_addresses(painter, self.grid, self._origin(), backdrop.height())
                if self.level == 0:
                    self.ruler.draw_offsets(painter, self.grid, self._origin())
        return backdrop

    def _origin(self) -> QPointF:
        """Return where cell 0 begins, in the viewport's device pixels."""
        grid, ratio, viewport = self.grid, self.devicePixelRatioF(), self.viewport()
        left = self.ruler.width if self.ruler else 0
        top = self.ruler.height if self.ruler and self.level == 0 else 0
        spare_x = viewport.width() * ratio - left - grid.columns * grid.cell_width
        spare_y = viewport.height() * ratio - top - grid.rows * grid.cell_height
        top += int(max(spare_y, 2 * _MARGIN * ratio)) // 2
        return QPointF(left + spare_x // 2, top - self.verticalScrollBar().value())

    def _scroll(self, address: int, y: float) -> None:
        top = self.grid.corner(address)[1] + self.grid.cell_height / 2
        self.verticalScrollBar().setValue(round(top - (y - _MARGIN) * self.devicePixelRatioF()))

    def _lay_out(self) -> None:
        policy = Qt.ScrollBarPolicy
        wanted = policy.ScrollBarAlwaysOn if self.level else policy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(wanted)
        snapshot, ratio = self._frame.snapshot, self.devicePixelRatioF()
        bar, self._levels = self.verticalScrollBar(), []
        self.ruler = self._backdrop = None
        if snapshot:
            width = max(8, int((self.viewport().width() - 2 * _MARGIN) * ratio))
            height = max(8, int((self.viewport().height() - 2 * _MARGIN) * ratio))
            below_ruler = height
            if self.width() >= _ROOM_FOR_RULER:
                self.ruler = Ruler(snapshot.size, QFontMetrics(self._ruler_font()))
                width, below_ruler = width - self.ruler.width, max(8, height - self.ruler.height)
            metrics = QFontMetrics(self._font())
            em, line = metrics.horizontalAdvance("0"), metrics.height()
            self._levels = zoom_levels(snapshot.size, width, below_ruler, ratio, em, line)
            self.level = min(self.level, len(self._levels) - 1)
            bar.setRange(0, max(0, round(self.grid.rows * self.grid.cell_height) - height))
            bar.setPageStep(height)
            bar.setSingleStep(max(line, int(self.grid.cell_height)))
        self.viewport().update()
        self.zoomed.emit()

    def _on_selection(self, view: object) -> None:
        if view is not self and self._selection.address is not None:
            self.bring_into_view(self._selection.address)
        self.viewport().update()
