"""A hill's table, with a member's matches and its rank over time, and the challenges so far."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter

from cwide.arena.hill.export import HEADINGS, table
from cwide.arena.hill.hill import Challenge, Hill, Meeting, Member, Record
from cwide.arena.strategies import tag_text
from cwide.arena.tally import Outcome
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.item_table import ItemTable
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.widgets.layouts import column, fill_splitter, holding, tabbed
from cwide.ui.widgets.plain_text import plain_label
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column
from cwide.wording import as_sentence

_MOST_TICKS = 10
_NONE_FALLEN = "Warriors that leave the hill are kept here."


class HillView(QSplitter):
    match_chosen = Signal(object, object)
    """This carries the match's two members."""

    def __init__(self, context: ArenaContext) -> None:
        super().__init__()
        theme, self._editor = context.theme, context.editor
        self.hill: Hill | None = None
        self._record: Record | None = None
        """The results that are shown: a member's, or those of a challenger that did not stay."""
        self.table = Table(theme, "", code=False)
        widths = (2, 3, 3, 3, 15, 11, 5, 3, 14)
        self.table.set_columns(
            *(Column(name, width, width < 9) for name, width in zip(HEADINGS, widths, strict=True))
        )
        # The table of matches shows the strategies.
        self.table.setColumnHidden(HEADINGS.index("Strategies"), True)
        self.table.setToolTip("Double-click a member to open its source.")
        counts = (Column(title, 4, numeric=True) for title in ("Won", "Lost", "Tied"))
        columns = Column("Against", 15), *counts, Column("Strategies", 9)
        self.matches = ItemTable[Meeting](theme, "Choose a member to see its matches.", *columns)
        self.whose = plain_label(wrap=True)
        self.whose.setMargin(4)
        self.matches.setToolTip("Click a match to debug it.")
        self.plot = Plot(theme, "Challenge", "Rank")
        self.plot.item.invertY(True)
        self._others = self.plot.line(COLOURS[Outcome.TIE])
        self._own = self.plot.line(COLOURS[Outcome.WIN])
        self._others.setPen(COLOURS[Outcome.TIE], width=1)
        self._others.setOpacity(0.4)
        self._latest = self.plot.dots(COLOURS[Outcome.WIN], 9)
        columns = Column("#", 3, True), Column("Name", 11), Column("Score", 5, True)
        self.history = ItemTable[Challenge](
            theme, "No challenge yet.", *columns, Column("Outcome", 9)
        )
        columns = Column("Name", 15), Column("Age", 3, True), Column("Author", 9)
        self.fallen = ItemTable[Member](theme, _NONE_FALLEN, *columns)
        self.fallen.setToolTip("Double-click a warrior to open its source.")
        self.views = tabbed(
            {
                "Matches": holding(column(self.whose, self.matches, grows=self.matches)),
                "Rank Over Time": self.plot,
                "History": self.history,
                "Fallen": self.fallen,
            }
        )
        fill_splitter(self, {self.table: 540, self.views: 460})
        self.fallen.activated.connect(lambda: self._open_source(self.fallen.chosen))
        self.table.selectionModel().selectionChanged.connect(self._show_member)
        self.table.activated.connect(lambda: self._open_source(self._member))
        self.matches.picked.connect(self._open_match)

    def show_hill(self, hill: Hill, challenger: Record | None = None) -> None:
        """Show the hill with the matches of its challenger, or else of its newest member."""
        self.table.clearSelection()
        self.hill, self.table.empty_text = hill, "No members yet. The first challenger gets on."
        self.table.show_texts(table(hill))
        self.history.show_items(hill.history[::-1], _challenge_cells)
        self.fallen.show_items(hill.fallen[::-1], lambda one: (one.name, one.age, one.author))
        gap = np.nan, np.nan
        points = [point for ranks in hill.ranks_over_time.values() for point in (*ranks, gap)]
        self._others.setData(*np.array(points).reshape(-1, 2).T, connect="finite")
        challenges = max(len(hill.history), 1)
        self.plot.item.setRange(
            xRange=(0.5, challenges + 0.5), yRange=(0.5, hill.places + 0.5), padding=0
        )
        for side, most in (("left", hill.places), ("bottom", challenges)):
            self.plot.item.getAxis(side).setTickSpacing(levels=[(most // _MOST_TICKS + 1, 0)])
        numbers = [rank.member.number for rank in hill.ranking]
        chosen = challenger.member.number if challenger else max(numbers, default=None)
        if chosen in numbers:
            self.table.selectRow(numbers.index(chosen))
        self._show_member()
        if challenger and chosen not in numbers:
            self._show_record(challenger)

    @property
    def _member(self) -> Member | None:
        row = self.table.chosen_row
        return self.hill.ranking[row].member if self.hill and row is not None else None

    def _show_member(self) -> None:
        hill, member = self.hill, self._member
        self._show_record(hill.record_of(member) if hill and member else None)
        history = hill.ranks_over_time[member.number] if hill and member else []
        ranks = np.array(history).reshape(-1, 2)
        self._own.setData(*ranks.T)
        self._latest.setData(*ranks[-1:].T)

    def _show_record(self, record: Record | None) -> None:
        self._record, meetings = record, record.meetings if record else ()
        title = record and f"The matches of {record.member.name}. {record.strategy_sentence}"
        self.whose.setText(title or "")
        self.matches.clearSelection()
        self.matches.show_items(
            meetings, lambda one: (one.opponent.name, *one.tally, tag_text(one.tags))
        )

    def _open_source(self, member: Member | None) -> None:
        if member:
            self._editor.turn_to(self._editor.open_text(member.source))

    def _open_match(self, meeting: Meeting) -> None:
        if self._record:
            self.match_chosen.emit(self._record.member, meeting.opponent)


def _challenge_cells(past: Challenge) -> tuple[object, ...]:
    return past.number, past.name, f"{past.score:.1f}", as_sentence(past.outcome)
