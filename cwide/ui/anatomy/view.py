"""One warrior's whole anatomy, for any page or dialog that shows it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget

from cwide.anatomy.export import Examined
from cwide.ui.anatomy.quickscan import QuickscanView
from cwide.ui.anatomy.reactions import ReactionTable
from cwide.ui.anatomy.report import AnatomyReport
from cwide.ui.anatomy.run_drawing import TimeScale
from cwide.ui.anatomy.run_picture import RunPicture
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import PlainLabel
from cwide.ui.widgets.layouts import FLUSH, column, holding, row, tabbed
from cwide.ui.widgets.plain_text import placeholder

_SCALES = {
    "Whole round, logarithmic": TimeScale(log=True),
    "Whole round, linear": TimeScale(),
    "First 100 steps": TimeScale(100),
    "First 1,000 steps": TimeScale(1000),
    "First 10,000 steps": TimeScale(10_000),
}
_HINT = "Bright cells ran. Click any cell to debug it."
_REPORT_SHARE = 0.5
"""The words take at most this share of the height, and scroll beyond it."""


class AnatomyView(QStackedWidget):
    """A view that is fed from an `Examiner`. Call `shut_down` before it is destroyed."""

    sighting_chosen = Signal(object)
    """This carries a `Sighting` that the player wants to see in the debugger."""
    line_chosen = Signal(object)
    """This carries a `SourceLine`."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.examined: Examined | None = None
        self.message = placeholder("")
        self.report, self.picture = AnatomyReport(theme), RunPicture(theme)
        self.quickscan, self.reactions = QuickscanView(theme), ReactionTable(theme)
        self.readout, self.scale = PlainLabel(_HINT), QComboBox()
        self.scale.addItems(list(_SCALES))
        self.scale.setAccessibleName("The steps that the picture shows")
        below = row(self.readout, self.scale, margins=FLUSH)
        run = holding(column(self.picture, below, grows=self.picture, spacing=4))
        self.tabs = tabbed({"Run": run, "Quickscan": self.quickscan, "P-Switcher": self.reactions})
        self._findings = holding(column(self.report, self.tabs, grows=self.tabs, spacing=6))
        self.addWidget(self.message)
        self.addWidget(self._findings)
        for view in (self.report, self.picture, self.quickscan, self.reactions):
            view.sighting_chosen.connect(self.sighting_chosen)
        self.report.line_chosen.connect(self.line_chosen)
        self.picture.pointed.connect(lambda text: self.readout.setText(text or _HINT))
        self.scale.currentTextChanged.connect(lambda text: self.picture.set_scale(_SCALES[text]))

    def show_anatomy(self, examined: Examined) -> None:
        self.examined, anatomy = examined, examined.anatomy
        for view in (self.report, self.picture, self.quickscan, self.reactions):
            view.show_anatomy(examined)
        self.tabs.setTabVisible(self.tabs.indexOf(self.quickscan), bool(anatomy.coverage))
        self.tabs.setTabVisible(self.tabs.indexOf(self.reactions), bool(anatomy.reactions))
        self.setCurrentWidget(self._findings)

    def show_message(self, text: str) -> None:
        """Say why there is no anatomy, in its place."""
        self.examined = None
        self.message.setText(text)
        self.setCurrentWidget(self.message)

    def shut_down(self) -> None:
        self.picture.shut_down()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.report.setMaximumHeight(round(self.height() * _REPORT_SHARE))
        super().resizeEvent(event)
