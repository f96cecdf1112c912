"""Each warrior's score against the papers, the stones and so on."""

from collections.abc import Mapping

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

    def show_scores(self, scores: StrategyScores, names: Mapping[int, str]) -> None:
        """Show the warriors in `names`, which is in rank order and keyed by rows of `scores`."""
        indices = list(names) if scores.names else []
        self.empty_text = _HISTORIC if names else ""
        self.show_records([], lambda _: ())
        columns = (Column(name.capitalize(), len(name), numeric=True) for name in scores.names)
        self.set_columns(
            Column("Score against", 20, least=10), *columns, Column("Its strategies", 14)
        )
        if self.horizontalHeader().sortIndicatorSection() > len(scores.names) + 1:
            self.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        keys = [
            (
                rank,
                *(-1 if score is None else score for score in scores.rows[index]),
                tag_text(scores.tags[index]),
            )
            for rank, index in enumerate(indices)
        ]

        def format_record(record: int) -> list[TableCell]:
            index = indices[record]
            name, tags = f"{record + 1}  {names[index]}", tag_text(scores.tags[index])
            return list(map(TableCell, (name, *scores.texts(index), tags)))

        self.show_records(keys, format_record)
