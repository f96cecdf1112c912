"""The arena's pages, each on a tab."""

from dataclasses import replace

from PySide6.QtWidgets import QTabWidget

from cwide.arena.scoring import ScoreRow
from cwide.mars.match import MatchSettings
from cwide.ui.anatomy.examiner import Examiner
from cwide.ui.anatomy.view import AnatomyView
from cwide.ui.arena.anatomy_page import AnatomyPage
from cwide.ui.arena.autopsy_page import AutopsyPage
from cwide.ui.arena.bench_page import BenchPage
from cwide.ui.arena.build_page import BuildPage
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.evolve_page import EvolvePage
from cwide.ui.arena.hill_page import HillPage
from cwide.ui.arena.page import ArenaPage
from cwide.ui.arena.steps_page import StepsPage
from cwide.ui.arena.tournament_page import TournamentPage
from cwide.ui.arena.tune_page import TunePage
from cwide.ui.arena.warrior_choice import WarriorChoice
from cwide.ui.background import BackgroundWorker
from cwide.ui.battle.opened_round import OpenedRound


class ArenaTabs(QTabWidget):
    """Hiding the tabs stops nothing: runs go on, and their results wait to be seen."""

    def __init__(self, context: ArenaContext) -> None:
        super().__init__(documentMode=True)
        self.setWindowTitle("Arena - cwide")
        self.setAutoFillBackground(True)
        self._open_in_debugger = context.open_round
        choice = self.choice = WarriorChoice(context, self)
        context = replace(context, open_round=self._open_round)
        self.bench, self.autopsy = BenchPage(context, choice), AutopsyPage(context, choice)
        self.tune, self.steps = TunePage(context, choice), StepsPage(context, choice)
        self.evolve, self.hill = EvolvePage(context, choice), HillPage(context, choice)
        self.tournament, self.anatomy = (
            TournamentPage(context, choice),
            AnatomyPage(context, choice),
        )
        self.build = BuildPage(context)
        self.pages: dict[str, ArenaPage] = {
            "benchmark": self.bench,
            "autopsy": self.autopsy,
            "anatomy": self.anatomy,
            "tune": self.tune,
            "steps": self.steps,
            "evolve": self.evolve,
            "build": self.build,
            "tournament": self.tournament,
            "own_hill": self.hill,
        }
        titles = {"steps": "Step Sizes", "own_hill": "Hill"}
        for name, page in self.pages.items():
            self.addTab(page, titles.get(name, name.title()))
        for scores in (self.bench.scores, self.tune.check):
            scores.autopsy_requested.connect(self._examine)

    def turn_to(self, name: str) -> None:
        self.setCurrentWidget(self.pages[name])
        self.pages[name].bar.button.setFocus()

    def shut_down(self) -> None:
        self.hide()
        for examiner in self.findChildren(Examiner):
            examiner.shut_down()
        for view in self.findChildren(AnatomyView):
            view.shut_down()
        for worker in self.findChildren(BackgroundWorker):
            worker.shut_down()
        self.deleteLater()

    def _examine(self, settings: MatchSettings, line: ScoreRow) -> None:
        self.turn_to("autopsy")
        self.autopsy.examine_row(settings, line)

    def _open_round(self, opened: OpenedRound) -> None:
        self.choice.expect_opponents(source.text for source in opened.match.sources)
        self._open_in_debugger(opened)
