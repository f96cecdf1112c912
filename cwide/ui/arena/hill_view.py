"""A hill's table, with a member's matches and its rank over time, and the challenges so far."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter

from cwide.arena.hill.export import HEADINGS, table
from cwide.arena.hill.hill import Hill, Member, Record
from cwide.arena.strategies import tag_text
from cwide.arena.tally import Outcome
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import column, fill_splitter, holding, tabbed
from cwide.ui.widgets.plain_text import plain_label
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column

_MOST_TICKS = 10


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
        self.matches = Table(theme, "Choose a member to see its matches.", code=False)
        counts = (Column(title, 4, numeric=True) for title in ("Won", "Lost", "Tied"))
        self.matches.set_columns(Column("Against", 15), *counts, Column("Strategies", 9))
        self.whose = plain_label(wrap=True)
        self.whose.setMargin(4)
        self.matches.setToolTip("Click a match to debug it.")
        self.plot = Plot(theme, "Challenge", "Rank")
        self.plot.item.invertY(True)
        self._others, self._own = (
            self.plot.line(COLOURS[Outcome.TIE]),
            self.plot.line(COLOURS[Outcome.WIN]),
        )
        self._others.setPen(COLOURS[Outcome.TIE], width=1)
        self._others.setOpacity(0.4)
        self._latest = self.plot.dots(COLOURS[Outcome.WIN], 9)
        self.history = Table(theme, "No challenge yet.", code=False)
        self.history.set_columns(Column("#", 3, numeric=True), Column("Challenge", 9))
        self.fallen = Table(theme, "Warriors that leave the hill are kept here.", code=False)
        self.fallen.set_columns(Column("Name", 15), Column("Age", 3, True), Column("Author", 9))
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
        self.fallen.activated.connect(self._open_fallen)
        self.table.selectionModel().selectionChanged.connect(self._show_member)
        self.table.activated.connect(self._open_member)
        self.matches.clicked.connect(self._open_match)
        self.matches.key_pressed.connect(lambda key: self._open_match() if key in ENTER else None)

    def show_hill(self, hill: Hill, challenger: Record | None = None) -> None:
        """Show the hill with the matches of its challenger, or else of its newest member."""
        self.table.clearSelection()
        self.hill, self.table.empty_text = hill, "No members yet. The first challenger gets on."
        self.table.show_texts(table(hill))
        self.history.show_texts([(past.number, past) for past in reversed(hill.history)])
        self.fallen.show_texts([(one.name, one.age, one.author) for one in reversed(hill.fallen)])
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
        ranks = np.array(hill.ranks_over_time[member.number] if hill and member else []).reshape(
            -1, 2
        )
        self._own.setData(*ranks.T)
        self._latest.setData(*ranks[-1:].T)

    def _show_record(self, record: Record | None) -> None:
        self._record, meetings = record, record.meetings if record else ()
        title = record and f"The matches of {record.member.name}. {record.strategy_sentence}"
        self.whose.setText(title or "")
        self.matches.clearSelection()
        self.matches.show_texts(
            [(one.opponent.name, *one.tally, tag_text(one.tags)) for one in meetings]
        )

    def _open_member(self) -> None:
        if member := self._member:
            self._editor.turn_to(self._editor.open_text(member.source))

    def _open_fallen(self) -> None:
        if self.hill and (row := self.fallen.chosen_row) is not None:
            self._editor.turn_to(self._editor.open_text(self.hill.fallen[-1 - row].source))

    def _open_match(self) -> None:
        if (record := self._record) and (row := self.matches.chosen_row) is not None:
            self.match_chosen.emit(record.member, record.meetings[row].opponent)
