"""The warriors of the battle, with their processes and running scores."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QHeaderView

from cwide.debug.snapshot import Snapshot
from cwide.ui.services import Services
from cwide.ui.widgets.basic import swatch
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell

_MOST_LARGE_ROWS = 3


class ScoreTable(Table):
    source_requested = Signal(object)

    def __init__(self, services: Services, empty_text: str, magnified: float = 1) -> None:
        super().__init__(services.theme, empty_text, code=False)
        self._most_magnified = magnified
        self._battle, self._debugger = services.battle, services.debugger
        self.setAccessibleName("Scores")
        self.set_columns(
            Column("Warrior", 8),
            Column("Procs", 4, numeric=True),
            Column("W-L-T", 4, numeric=True),
            Column("Score", 4, numeric=True),
        )
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.activated.connect(self._request_source)
        self._battle.changed.connect(self._show)
        self._debugger.follow(self._show)
        self._show()

    @property
    def snapshot(self) -> Snapshot | None:
        """The latest snapshot, unless that still shows the previous battle."""
        snapshot = self._debugger.snapshot
        return snapshot if snapshot and snapshot.match.files == self._battle.setup.files else None

    def _show(self) -> None:
        if snapshot := self.snapshot:
            rows = [self._row(snapshot, warrior) for warrior in range(len(snapshot.queues))]
        else:
            rows = [
                [TableCell(source.file_name, icon=swatch(warrior)), *[TableCell()] * 3]
                for warrior, source in enumerate(self._battle.setup.sources)
            ]
        self.magnify(self._most_magnified if len(rows) <= _MOST_LARGE_ROWS else 1)
        added = len(rows) == self.content.count + 1
        self.show_rows(len(rows), rows.__getitem__)
        if added:
            self.scrollToBottom()
        for column in (1, 2, 3):
            self.widen_column(column, max((row[column].text for row in rows), key=len, default=""))

    def _row(self, snapshot: Snapshot, warrior: int) -> list[TableCell]:
        count, standing = len(snapshot.queues[warrior].ids), snapshot.standings[warrior]
        return [
            TableCell(snapshot.match.names[warrior], icon=swatch(warrior)),
            TableCell(f"{count:,}") if count else TableCell("dead", self._theme.colour("error")),
            TableCell(f"{standing.wins}-{standing.losses}-{standing.ties}"),
            TableCell(f"{standing.score:,}"),
        ]

    def _request_source(self, index: QModelIndex) -> None:
        self.source_requested.emit(self._battle.setup.sources[index.row()])
