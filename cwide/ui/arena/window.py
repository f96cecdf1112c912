"""The arena's window. It has no parent, so that the debugger can come in front of it."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget

from cwide.mars.match import Match
from cwide.ui.arena.bench_page import BenchPage
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.tournament_page import TournamentPage
from cwide.ui.arena.tune_page import TunePage
from cwide.ui.arena.warrior_choice import WarriorChoice
from cwide.ui.declared_settings import ARENA_GEOMETRY

_FIRST_SIZE = QSize(1240, 760)
_FRAME = QSize(40, 60)


class ArenaWindow(QTabWidget):
    """Closing it only hides it: runs go on, and their results are there when it opens again."""

    def __init__(self, context: ArenaContext) -> None:
        super().__init__(documentMode=True)
        self.setWindowTitle("Arena - cwide")
        self.setAutoFillBackground(True)
        self._settings, self._open_in_debugger = context.settings, context.open_round
        self._choice = WarriorChoice(context, self)
        context = replace(context, open_round=self._open_round)
        self.bench, self.tune = BenchPage(context, self._choice), TunePage(context, self._choice)
        self.tournament = TournamentPage(context)
        self._pages = self.bench, self.tournament, self.tune
        for page, title in zip(self._pages, ("Benchmark", "Tournament", "Tune"), strict=True):
            self.addTab(page, title)
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _FRAME))
        self.restoreGeometry(QByteArray(self._settings[ARENA_GEOMETRY]))

    def present(self, page: int) -> None:
        self.setCurrentIndex(page)
        self.show()
        self.raise_()
        self.activateWindow()
        self._pages[page].bar.button.setFocus()

    def shut_down(self) -> None:
        self._settings[ARENA_GEOMETRY] = bytes(self.saveGeometry().data())
        self.hide()
        for page in self._pages:
            page.shut_down()
        self.deleteLater()

    def _open_round(self, match: Match, number: int) -> None:
        self._choice.expect_opponents(source.text for source in match.sources)
        self._open_in_debugger(match, number)
