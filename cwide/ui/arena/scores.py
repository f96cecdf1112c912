"""A benchmark's result: a table with a chart of the scores, and the rounds of the chosen row."""

from PySide6.QtCore import QModelIndex, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QSplitter, QStyleOptionViewItem

from cwide.arena.played_match import PlayedMatch
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.arena.strategies import tag_text
from cwide.arena.tally import TIE, WIN, Outcome
from cwide.mars.match import MatchSettings
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.plot import COLOURS
from cwide.ui.arena.rounds import RoundsView
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import fill_splitter
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import CellDelegate, Column, Index, TableCell
from cwide.wording import counted

_COUNTS = {1: Outcome.WIN, 2: Outcome.LOSS, 3: Outcome.TIE}
_CHANGE, _WHY, _CHART, _TAGS = 5, 6, 7, 8
_COLUMNS = (
    Column("Opponent", 24, least=10),
    *(Column(title, 5, numeric=True) for title in ("Wins", "Losses", "Ties")),
    Column("Score", 10, numeric=True),
    Column("Change", 11, numeric=True),
    Column("Autopsy", 6),
    Column("0 to 300", 10, least=7),
    Column("Strategies", 20, least=9),
)
_ROOM_BESIDE = 1150
"""In a narrower view, in pixels, the rounds go under the table, which needs all the width."""


class ScoresView(QSplitter):
    autopsy_requested = Signal(object, object)
    """This carries the `MatchSettings` and the `ScoreRow`."""

    def __init__(self, context: ArenaContext, empty_text: str) -> None:
        super().__init__()
        self._theme = context.theme
        self.lines: list[ScoreRow] = []
        self._titles: list[str] = []
        self._summaries = 0
        self._settings: MatchSettings | None = None
        self.table = SortedTable(context.theme, empty_text)
        self.table.set_columns(*_COLUMNS)
        self.table.setColumnHidden(_CHANGE, True)
        self.table.setItemDelegateForColumn(_CHART, _ScoreBarDelegate(self))
        self.rounds = RoundsView(context, Qt.Orientation.Vertical)
        fill_splitter(self, {self.table: 700, self.rounds: 300})
        self.table.chosen.connect(self._show_rounds)
        self.table.clicked.connect(self._open_count)
        self.table.key_pressed.connect(self._on_key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        wanted = across if self.width() >= _ROOM_BESIDE else down
        if wanted is not self.orientation():
            self.setOrientation(wanted)
            self.rounds.set_direction(down if wanted is across else across)
            self.setSizes([720, 280] if wanted is across else [640, 360])
        super().resizeEvent(event)

    def show_benchmark(self, benchmark: Benchmark | None) -> None:
        record = self.table.chosen_record
        chosen = None if record is None else self.lines[record].label
        self.table.show_records([], self._format)
        self.rounds.show_match(None)
        if not benchmark:
            return
        folders, strategies = benchmark.folders, benchmark.listed_strategies
        kinds = [benchmark.total], folders, strategies, benchmark.opponents
        self.lines = lines = [line for kind in kinds for line in kind]
        self._titles = [line.label for line in lines]
        self._titles[1 : 1 + len(folders)] = (f"{folder.label}/" for folder in folders)
        self._summaries, self._settings = len(lines) - len(benchmark.opponents), benchmark.settings
        groups = [number for number, kind in enumerate(kinds) for _ in kind]
        keys = [(*_keys(line), self._tags(record)) for record, line in enumerate(lines)]
        self.table.setColumnHidden(_CHANGE, benchmark.earlier is None)
        self.table.setColumnHidden(_TAGS, not benchmark.strategies)
        self.table.size_columns()
        self.table.show_records(keys, self._format, groups)
        self.table.choose(next((at for at, line in enumerate(lines) if line.label == chosen), 0))

    def _format(self, record: int) -> list[TableCell]:
        line, palette = self.lines[record], self.palette()
        background = palette.window().color() if record < self._summaries else None
        change, foreground = line.difference, self._theme.colour("muted")
        if change and change.beyond_noise:
            foreground = self._theme.colour("good" if change.value > 0 else "error")
        return [
            TableCell(self._titles[record], None, background),
            *(
                TableCell(f"{count:,}", palette.link().color() if count else None, background)
                for count in line.tally
            ),
            TableCell(f"{line.score}", None, background),
            TableCell(f"{change:+}" if change else "", foreground, background),
            TableCell("Why?", palette.link().color(), background),
            TableCell("", None, background),
            TableCell(self._tags(record), None, background),
        ]

    def _tags(self, record: int) -> str:
        matches = self.lines[record].matches
        if record < self._summaries:
            return counted(len(matches), "opponent")
        return tag_text(matches[0].opponent.strategies)

    def _show_rounds(self, record: int) -> None:
        hardest = min(self.lines[record].matches, key=lambda played: played.points.mean())
        self._show_match(record, hardest, "The hardest")

    def _show_match(self, record: int, played: PlayedMatch, merit: str) -> None:
        """A row of several opponents shows one of them, and the title says which and why."""
        opponent = played.opponent.label
        if record >= self._summaries:
            title = f"Against {opponent}"
        else:
            group = self._titles[record] if record else "opponents"
            among = f"in {group}" if group.endswith("/") else f"of all {group}"
            title = f"{merit} {among}: {opponent}"
        self.rounds.show_match(played, title)

    def _open_count(self, index: QModelIndex) -> None:
        """Open a round of the clicked count, against the opponent that adds most to it."""
        if index.column() == _WHY:
            self._ask_why()
        elif (outcome := _COUNTS.get(index.column())) is not None:
            record, count = self.table.order[index.row()], index.column() - 1
            most = max(self.lines[record].matches, key=lambda played: played.tally[count])
            self._show_match(record, most, f"The most {_COLUMNS[index.column()].title.lower()}")
            self.rounds.open_next(outcome)

    def _on_key(self, key: int) -> None:
        if key in ENTER:
            self._ask_why()

    def _ask_why(self) -> None:
        if (record := self.table.chosen_record) is not None:
            self.autopsy_requested.emit(self._settings, self.lines[record])


def _keys(line: ScoreRow) -> tuple[str | float, ...]:
    score, change = line.score.value, line.difference.value if line.difference else 0
    return line.label.casefold(), *line.tally, score, change, score, score


class _ScoreBarDelegate(CellDelegate):
    """A bar shows the points from wins, then those from ties, and the interval across its end."""

    def __init__(self, view: ScoresView) -> None:
        super().__init__(view.table.content)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        line = self._view.lines[self._view.table.order[index.row()]]
        box = QRectF(option.rect).adjusted(8, 4, -8, -4)
        score, margin = line.score.value, line.score.margin
        tied = TIE * line.tally.ties / line.tally.rounds

        def x(points: float) -> float:
            return box.left() + box.width() * min(max(points / WIN, 0), 1)

        def fill(low: float, high: float, colour: QColor) -> None:
            painter.fillRect(QRectF(x(low), box.top(), x(high) - x(low), box.height()), colour)

        fill(0, WIN, option.palette.alternateBase().color())
        fill(0, score - tied, COLOURS[Outcome.WIN])
        fill(score - tied, score, COLOURS[Outcome.TIE])
        if margin:
            painter.save()
            painter.setPen(QPen(option.palette.text().color(), 1))
            low, high, middle = x(score - margin), x(score + margin), box.center().y()
            painter.drawLine(QPointF(low, middle), QPointF(high, middle))
            for end in (low, high):
                painter.drawLine(QPointF(end, middle - 3), QPointF(end, middle + 3))
            painter.restore()
