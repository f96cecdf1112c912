"""Hold a round robin or a melee among the warriors of a folder."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, Slot
from PySide6.QtWidgets import QComboBox, QSplitter

from cwide.arena.played_match import Bout
from cwide.arena.roster import find_warriors, first_text
from cwide.arena.terms import Terms
from cwide.arena.tournament.export import FORMATS
from cwide.arena.tournament.play import bout_between, gather_field, melee, round_robin
from cwide.arena.tournament.result import Standings
from cwide.arena.tournament.store import FILE_NAME, open_store
from cwide.errors import CwideError
from cwide.mars.rules import PRESETS, rules_for_header
from cwide.mars.scheduling.scheduler import Runner, open_runner
from cwide.redcode.header import read_header
from cwide.ui.arena.context import Context
from cwide.ui.arena.cross_table import CrossTable
from cwide.ui.arena.exporting import ExportButton
from cwide.ui.arena.fields import FolderField, TermsField, labelled
from cwide.ui.arena.page import Page
from cwide.ui.arena.rounds import RoundsView
from cwide.ui.background import Background
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import Column, Entry

_EMPTY = "Run a tournament to rank the warriors of a folder."
_STOPPED = "Cancelled. The finished matches are kept: run it again to resume."
_COLUMNS = (
    Column("#", 4, numeric=True),
    Column("Name", 15),
    *(Column(title, 6, numeric=True) for title in ("Score", "Wins", "Losses", "Ties")),
    Column("  File", 6),
)


class TournamentPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Run Tournament", _STOPPED)
        self.result: Standings | None = None
        self._store = context.settings.folder / FILE_NAME
        self._lookups = Background(self)
        self.folder = FolderField(context.settings, "entrants")
        self.kind, self.rules = QComboBox(), QComboBox()
        self.kind.addItems(["Round robin", "Melee"])
        self.rules.addItem("From the first warrior")
        for name, rules in PRESETS.items():
            self.rules.addItem(name, rules)
        self.terms = TermsField(context.settings, "tournament")
        self.export = ExportButton(self, "tournament")
        self.ranking = SortedTable(context.theme, _EMPTY)
        self.ranking.set_columns(*_COLUMNS)
        self.cross = CrossTable()
        self.rounds = RoundsView(context, Qt.Orientation.Horizontal)
        results = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        results.addWidget(tables := QSplitter(childrenCollapsible=False))
        results.addWidget(self.rounds)
        results.setSizes([650, 350])
        tables.addWidget(self.ranking)
        tables.addWidget(self.cross)
        tables.setSizes([480, 520])
        choices = "&Kind", self.kind, "R&ules", self.rules, "&Rounds", self.terms, None, self.export
        self.arrange([labelled("&Warriors", self.folder), labelled(*choices)], results)
        self.ranking.chosen.connect(self._show_hardest)
        self.cross.selectionModel().currentChanged.connect(self._show_cell)

    def start(self) -> None:
        chosen, is_melee = self.rules.currentData(), bool(self.kind.currentIndex())
        folder, path = self.folder.path(chosen), self._store
        rounds, placement = self.terms.terms()

        def work(runner: Runner) -> Standings:
            files = find_warriors([folder], runner.meter)
            rules = chosen or rules_for_header(read_header(first_text(files)))
            terms = Terms(rules, rounds, placement)
            field = gather_field(files, terms, runner.meter, is_melee)
            with open_store(path) as store:
                return (melee if is_melee else round_robin)(field, terms, runner, store)

        self.task.start(work, self._show)

    def shut_down(self) -> None:
        super().shut_down()
        self._lookups.shut_down()

    def _show(self, standings: Standings) -> None:
        self.result = standings
        keys = [
            (it.place, it.entrant.name, it.score, it.wins, it.losses, it.ties, it.entrant.label)
            for it in standings.ranking
        ]

        def format_rank(record: int) -> list[Entry]:
            place, name, score, *counts, file = keys[record]
            texts = (
                str(place),
                name,
                f"{score:.1f}",
                *(f"{count:,}" for count in counts),
                file,
            )
            return list(map(Entry, texts))

        self.cross.show_standings(standings)
        self.ranking.show_records([(it[0], it[1].casefold(), *it[2:]) for it in keys], format_rank)
        self.ranking.choose(0)
        self.export.offer(FORMATS, standings)
        self.bar.set_skipped(standings.field.skipped)
        self.bar.status.setText(f"{standings.title}. {standings.effort}")

    @Slot(int)
    def _show_hardest(self, row: int) -> None:
        if self.result and row != self.cross.currentIndex().row():
            ranking = self.result.ranking
            scores = self.result.scores_of(ranking[row].index)
            others = (column for column in range(len(ranking)) if column != row)
            hardest = min(others, key=lambda column: scores[ranking[column].index])
            self.cross.setCurrentIndex(self.cross.model().index(row, hardest))

    @Slot(QModelIndex)
    def _show_cell(self, cell: QModelIndex) -> None:
        self._lookups.cancel(self)
        self.rounds.show_bout(None)
        if cell.isValid():
            self.ranking.choose(cell.row())
        if self.result and cell.isValid() and cell.row() != cell.column():
            pair = (self.result.ranking[at].index for at in (cell.row(), cell.column()))
            self._lookups.submit(
                self, partial(_look_up, self._store, self.result, *pair), self._found
            )

    def _found(self, found: Bout | CwideError) -> None:
        if isinstance(found, CwideError):
            self.complain(str(found))
        else:
            self.rounds.show_bout(found)


def _look_up(path: Path, standings: Standings, a: int, b: int) -> Bout | CwideError:
    try:
        with open_store(path) as store, open_runner() as runner:
            return bout_between(standings, a, b, runner, store)
    except CwideError as error:
        return error
