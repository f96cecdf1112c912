"""A quickscan's probes: where they find an enemy, and which of them overlap or miss."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cwide.anatomy.export import Examined
from cwide.anatomy.faults.misses import lands_well
from cwide.anatomy.model import Anatomy, Moment, Probe
from cwide.ui.anatomy.sighting import Sighting
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import line_height, round_stride
from cwide.ui.widgets.layouts import column
from cwide.ui.widgets.plain_text import plain_label
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import Column, TableCell
from cwide.wording import counted

_COLUMNS = (
    Column("Cell", 6, numeric=True),
    Column("Step", 5, numeric=True),
    Column("Tested by", 16, least=8),
    Column("Attack after a find", 22, least=16),
    Column("Overlaps", 10),
)
_REACH = 8
"""A click means a probe that is within this many pixels."""
_LEGEND = (
    "A band shows where an enemy can start and be found. Bands are stronger where they overlap, "
    "and a tall mark is a probe that misses."
)


def _misses(probe: Probe, anatomy: Anatomy) -> bool:
    return not lands_well(probe, anatomy.rules)


class CoverageStrip(QWidget):
    """The core from left to right, with a band for each probe."""

    probe_chosen = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__(toolTip=_LEGEND)
        self._theme = theme
        self._anatomy: Anatomy | None = None
        self.setFixedHeight(3 * line_height())
        self.setAccessibleName("The positions that the quickscan covers")

    def show_anatomy(self, anatomy: Anatomy) -> None:
        self._anatomy = anatomy
        self.update()

    def x_of(self, cell: int) -> float:
        return cell * self.width() / self._anatomy.rules.core_size if self._anatomy else 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._anatomy and event.button() == Qt.MouseButton.LeftButton:
            cells = (probe.cell for probe in self._anatomy.probes)
            gaps = [abs(self.x_of(cell) - event.position().x()) for cell in cells]
            if gaps and min(gaps) <= _REACH:
                self.probe_chosen.emit(gaps.index(min(gaps)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (anatomy := self._anatomy):
            return
        metrics, size = self.fontMetrics(), anatomy.rules.core_size
        core = QRectF(0, 6, self.width() - 1, self.height() - metrics.height() - 10)
        band = QColor(self.palette().accent().color())
        band.setAlphaF(0.4)
        with QPainter(self) as painter:
            painter.setPen(self._theme.colour("border"))
            painter.setBrush(self.palette().base())
            painter.drawRect(core)
            painter.setPen(self._theme.colour("muted"))
            room = metrics.horizontalAdvance(f"Cell {size}  ")
            for cell in range(0, size, round_stride(size * room / self.width())):
                x, text = self.x_of(cell), str(cell or "Cell 0")
                if x + metrics.horizontalAdvance(text) + 3 < self.width():
                    painter.drawLine(QPointF(x, core.bottom()), QPointF(x, core.bottom() + 8))
                    painter.drawText(QPointF(x + 3, self.height() - metrics.descent()), text)
            for probe in anatomy.probes:
                left, right = self.x_of(probe.cell - anatomy.rules.length), self.x_of(probe.cell)
                painter.fillRect(QRectF(left, core.top(), right - left, core.height()), band)
            for probe in anatomy.probes:
                x, missed = self.x_of(probe.cell), _misses(probe, anatomy)
                colour = self._theme.colour("error") if missed else self.palette().text().color()
                painter.setPen(QPen(colour, 3 if missed else 1))
                painter.drawLine(QPointF(x, 0 if missed else core.top()), QPointF(x, core.bottom()))


class QuickscanView(QWidget):
    sighting_chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._examined: Examined | None = None
        self.summary, self.strip = plain_label(wrap=True), CoverageStrip(theme)
        self.table = SortedTable(theme, "")
        self.table.set_columns(*_COLUMNS)
        self.table.setAccessibleName("Probes")
        parts = self.summary, self.strip, self.table
        self.setLayout(column(*parts, grows=self.table, margins=(0, 6, 0, 0), spacing=4))
        self.strip.probe_chosen.connect(self._show_attack)
        for signal in (self.table.clicked, self.table.activated):
            signal.connect(lambda index: self._show_attack(self.table.order[index.row()]))

    def show_anatomy(self, examined: Examined) -> None:
        self._examined, anatomy = examined, examined.anatomy
        self.summary.setText(_summary(anatomy))
        self.strip.show_anatomy(anatomy)
        keys = [
            (probe.cell, probe.step, probe.offset, probe.miss or 0, _overlapping(probe, anatomy))
            for probe in anatomy.probes
        ]
        self.table.show_records(keys, lambda record: self._row(examined, anatomy.probes[record]))

    def _row(self, examined: Examined, probe: Probe) -> list[TableCell]:
        if probe.miss is None:
            attack = "throws no bomb"
        elif _misses(probe, examined.anatomy):
            attack = f"misses by {counted(probe.miss, 'cell')}"
        else:
            attack = f"lands {counted(probe.miss, 'cell')} off" if probe.miss else "lands on it"
        return [
            TableCell(str(probe.cell)),
            TableCell(str(probe.step)),
            TableCell(examined.anatomy.line_name(probe.offset)),
            TableCell(
                attack, self._theme.colour("error") if _misses(probe, examined.anatomy) else None
            ),
            TableCell(" and ".join(map(str, _overlapping(probe, examined.anatomy)))),
        ]

    def _show_attack(self, record: int) -> None:
        if examined := self._examined:
            probe = examined.anatomy.probes[record]
            moment = probe.attack or Moment(probe.step, probe.cell)
            self.sighting_chosen.emit(Sighting(examined, moment, probe.offset))


def _overlapping(probe: Probe, anatomy: Anatomy) -> list[int]:
    """Return the neighbouring probed cells that one enemy can cover together with this one."""
    pairs = anatomy.coverage.overlaps if anatomy.coverage else ()
    return [cell for pair in pairs if probe.cell in pair for cell in pair if cell != probe.cell]


def _summary(anatomy: Anatomy) -> str:
    if not (coverage := anatomy.coverage):
        return ""
    enemy, probes = counted(anatomy.rules.length, "cell"), anatomy.probes
    text = f"The quickscan finds an enemy of {enemy} at {coverage.share:.0%} of its positions"
    if coverage.overlaps:
        text += f", and would at {coverage.best_share:.0%} if no probes overlapped"
    landing = sum(not _misses(probe, anatomy) for probe in probes)
    tally = f"The attack lands well for {landing} of the {len(probes)} probes."
    return f"{text}. {tally} Click a probe to see its attack."
