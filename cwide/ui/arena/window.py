"""The arena's window. It has no parent, so that the debugger can come in front of it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget

from cwide.mars.match import Match
from cwide.ui.arena.bench_page import BenchPage
from cwide.ui.arena.context import Context
from cwide.ui.arena.tournament_page import TournamentPage
from cwide.ui.arena.tune_page import TunePage
from cwide.ui.arena.warrior_choice import Subject
from cwide.ui.settings import Setting

_GEOMETRY = Setting("arena/geometry", bytes, b"")
_FIRST_SIZE = QSize(1240, 760)
_FRAME = QSize(40, 60)


class ArenaWindow(QTabWidget):
    """Closing it only hides it: runs go on, and their results are there when it opens again."""

    def __init__(self, context: Context) -> None:
        super().__init__(documentMode=True)
        self.setWindowTitle("Arena - cwide")
        self.setAutoFillBackground(True)
        self._settings, self._open_in_debugger = context.settings, context.open_round
        self._subject = Subject(context, self)
        context = replace(context, open_round=self._open_round)
        self.bench, self.tune = BenchPage(context, self._subject), TunePage(context, self._subject)
        self.tournament = TournamentPage(context)
        self._pages = self.bench, self.tournament, self.tune
        for page, title in zip(self._pages, ("Benchmark", "Tournament", "Tune"), strict=True):
            self.addTab(page, title)
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _FRAME))
        self.restoreGeometry(QByteArray(self._settings[_GEOMETRY]))

    def present(self, page: int) -> None:
        self.setCurrentIndex(page)
        self.show()
        self.raise_()
        self.activateWindow()
        self._pages[page].bar.button.setFocus()

    def shut_down(self) -> None:
        self._settings[_GEOMETRY] = bytes(self.saveGeometry().data())
        self.hide()
        for page in self._pages:
            page.shut_down()
        self.deleteLater()

    def _open_round(self, match: Match, sources: Sequence[tuple[str, str]], number: int) -> None:
        self._subject.expect_guests(text for _, text in sources)
        self._open_in_debugger(match, sources, number)
