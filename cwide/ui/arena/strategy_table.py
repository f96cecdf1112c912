"""Each warrior's score against the papers, the stones and so on."""

from PySide6.QtCore import Qt

from cwide.arena.strategies import StrategyScores, tag_text
from cwide.ui.theme import Theme
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import Column, TableCell

_HISTORIC = "Strategies are known only under the '88 and '94 rules."


class StrategyTable(SortedTable):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, "")
        self.setToolTip("The mean score against each strategy. Click a heading to sort by it.")

    def show_scores(self, scores: StrategyScores) -> None:
        rows = scores.rows if scores.names else []
        self.empty_text = _HISTORIC if scores.rows else ""
        self.show_records([], lambda _: ())
        columns = (Column(name.capitalize(), len(name), numeric=True) for name in scores.names)
        self.set_columns(
            Column("Score against", 20, least=10), *columns, Column("Its strategies", 14)
        )
        if self.horizontalHeader().sortIndicatorSection() > len(scores.names) + 1:
            self.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        keys = [
            (rank, *(row.scores.get(name, -1) for name in scores.names), tag_text(row.tags))
            for rank, row in enumerate(rows)
        ]

        def format_record(rank: int) -> list[TableCell]:
            row = rows[rank]
            texts = f"{rank + 1}  {row.name}", *scores.texts(row), tag_text(row.tags)
            return list(map(TableCell, texts))

        self.show_records(keys, format_record)
