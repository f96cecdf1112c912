"""Hold a round robin or a melee among the warriors of a folder."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QComboBox

from cwide.arena.played_match import PlayedMatch
from cwide.arena.tournament.play import match_between
from cwide.arena.tournament.request import TournamentRequest
from cwide.arena.tournament.result import TournamentResult
from cwide.arena.tournament.store import FILE_NAME, open_store
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.progress import ProgressMeter
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.cross_table import CrossTable
from cwide.ui.arena.fields import OpponentsField, RoundsField, labelled
from cwide.ui.arena.page import ArenaPage
from cwide.ui.arena.rounds import RoundsView
from cwide.ui.arena.strategy_table import StrategyTable
from cwide.ui.arena.warrior_choice import WarriorChoice
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import ENTRANTS, TOURNAMENT_FIXED, TOURNAMENT_ROUNDS
from cwide.ui.widgets.layouts import splitter, tabbed
from cwide.ui.widgets.rules_box import RulesBox
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import Column, TableCell

_EMPTY = "Run a tournament to rank the warriors of a folder."
_STOPPED = "Cancelled. The finished matches are kept: run it again to resume."
_COLUMNS = (
    Column("#", 4, numeric=True, least=3),
    Column("Name", 15, least=13),
    *(Column(title, 6, numeric=True, least=5) for title in ("Score", "Wins", "Losses", "Ties")),
    Column("  File", 18, least=6),
)


class TournamentPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Run Tournament", "tournament", _STOPPED)
        self.result: TournamentResult | None = None
        self._store = context.settings.folder / FILE_NAME
        self._lookups = BackgroundWorker(self, "arena")
        self.folder = OpponentsField(
            context.settings, ENTRANTS, lambda: self.rules.rules or choice.rules()
        )
        self.kind, self.rules = QComboBox(), RulesBox(first="From the warriors")
        self.kind.addItems(["Round robin", "Melee"])

        self.rounds_field = RoundsField(context.settings, TOURNAMENT_ROUNDS, TOURNAMENT_FIXED)

        self.ranking = SortedTable(context.theme, _EMPTY)
        self.ranking.set_columns(*_COLUMNS)
        self.cross = CrossTable(context.theme)
        self.rounds = RoundsView(context, Qt.Orientation.Horizontal)
        tables = splitter({self.ranking: 540, self.cross: 460})
        results = splitter({tables: 650, self.rounds: 350}, Qt.Orientation.Vertical)
        self.by_strategy = StrategyTable(context.theme)
        self.views = tabbed({"Ranking": results, "By Strategy": self.by_strategy})
        choices = "R&ules", self.rules, "&Rounds", self.rounds_field
        self.arrange(
            [labelled("&Warriors", self.folder, "&Kind", self.kind), labelled(*choices, None)],
            self.views,
        )
        self.ranking.chosen.connect(self._show_hardest)
        self.cross.selectionModel().currentChanged.connect(self._show_cell)

    def start(self) -> None:
        request = TournamentRequest(
            entrants=self.folder.lineup(),
            rules=self.rules.rules,
            rounds=self.rounds_field.chosen_rounds,
            placement=self.rounds_field.chosen_placement,
            is_melee=bool(self.kind.currentIndex()),
            store=self._store,
        )
        self.launch(request, self._show)

    def _show(self, result: TournamentResult) -> None:
        self.result = result
        keys = [
            (rank.place, rank.entrant.name, rank.score, *rank.tally, rank.entrant.label)
            for rank in result.ranking
        ]

        def format_rank(record: int) -> list[TableCell]:
            place, name, score, *counts, file = keys[record]
            numbers = f"{score:.1f}", *(f"{count:,}" for count in counts)
            return list(map(TableCell, (str(place), name, *numbers, file)))

        self.cross.show_tournament(result)
        self.by_strategy.show_scores(result.by_strategy)
        self.ranking.show_records(
            [(key[0], key[1].casefold(), *key[2:]) for key in keys], format_rank
        )
        self.ranking.choose(0)
        self.bar.status.setText(f"{result.title}. {result.effort}")

    def _show_hardest(self, row: int) -> None:
        if self.result and row != self.cross.currentIndex().row():
            ranking = self.result.ranking
            scores = self.result.scores_of(ranking[row].index)
            others = (column for column in range(len(ranking)) if column != row)
            hardest = min(others, key=lambda column: scores[ranking[column].index])
            self.cross.setCurrentIndex(self.cross.model().index(row, hardest))

    def _show_cell(self, cell: QModelIndex) -> None:
        self._lookups.drop()
        self.rounds.show_match(None)
        if cell.isValid():
            self.ranking.choose(cell.row())
        if self.result and cell.isValid() and cell.row() != cell.column():
            a, b = (self.result.ranking[at].index for at in (cell.row(), cell.column()))
            work = partial(_look_up, self._store, self.result, a, b)
            self._lookups.submit(work, self.rounds.show_match, self._fail)


def _look_up(
    path: Path, result: TournamentResult, a: int, b: int, meter: ProgressMeter
) -> PlayedMatch:
    with open_store(path) as store, open_scheduler(meter) as scheduler:
        return match_between(result, a, b, scheduler, store)
