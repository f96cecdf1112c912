"""A tab for each warrior of the battle, and one for the machine's process table if it has one."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabBar

from cwide.ui.widgets.basic import literal, swatch
from cwide.ui.widgets.plain_text import plain_tip

_LONGEST_NAME = 20


class WarriorTabs(QTabBar):
    """Where the names do not all fit, the tabs behind show only their warriors' colours."""

    def __init__(self) -> None:
        super().__init__(documentMode=True, usesScrollButtons=True, expanding=False)
        self._names: tuple[str, ...] = ()
        self._with_table = False
        self.currentChanged.connect(self._label)

    def show_warriors(self, names: tuple[str, ...], with_table: bool) -> None:
        if (names, with_table) == (self._names, self._with_table):
            return
        self._names, self._with_table, chosen = names, with_table, self.currentIndex()
        self.blockSignals(True)
        while self.count():
            self.removeTab(0)
        for warrior, name in enumerate(names):
            self.addTab(swatch(warrior), "")
            self.setTabToolTip(warrior, plain_tip(name))
            self.setAccessibleTabName(warrior, name)
        self.setCurrentIndex(self.addTab("Table") if with_table else chosen)
        self.blockSignals(False)
        self._label()

    def tabSizeHint(self, index: int) -> QSize:
        """Qt keeps room for a text even on a tab that has none."""
        size = super().tabSizeHint(index)
        return size if self.tabText(index) else QSize(2 * self.iconSize().width(), size.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._label()

    def _label(self) -> None:
        for warrior, name in enumerate(self._names):
            self.setTabText(warrior, literal(name[:_LONGEST_NAME]))
        if sum(self.tabSizeHint(tab).width() for tab in range(self.count())) > self.width():
            for warrior in range(len(self._names)):
                if warrior != self.currentIndex():
                    self.setTabText(warrior, "")
