"""What a p-switcher runs after a win, a loss and a tie."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QColor

from cwide.anatomy.colours import part_colours
from cwide.anatomy.description import lines_text, part_name
from cwide.anatomy.export import Examined
from cwide.anatomy.model import Anatomy, Reaction
from cwide.ui.anatomy.sighting import Sighting
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import dot
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell


class ReactionTable(Table):
    sighting_chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, "", code=False)
        self._examined: Examined | None = None
        self.set_columns(
            Column("After", 20, least=12), Column("It runs these parts (and lines)", 20)
        )
        self.setAccessibleName("What the p-switcher runs after each result")
        self.setToolTip("Click a row to debug such a round")
        self.clicked.connect(self._show_round)
        self.activated.connect(self._show_round)

    def show_anatomy(self, examined: Examined) -> None:
        self._examined, anatomy = examined, examined.anatomy
        self.show_rows(len(anatomy.reactions), lambda row: _row(anatomy, anatomy.reactions[row]))

    def _show_round(self, index: QModelIndex) -> None:
        if examined := self._examined:
            reaction = examined.anatomy.reactions[index.row()]
            self.sighting_chosen.emit(Sighting(examined, reaction.start))


def _row(anatomy: Anatomy, reaction: Reaction) -> list[TableCell]:
    result = f"a {reaction.result}"
    if reaction.times > 1:
        result += f", {reaction.times} times in a row"
    if not reaction.parts:
        return [TableCell(result), TableCell("none of its parts")]
    parts = [anatomy.parts[index] for index in reaction.parts]
    names = " and ".join(f"the {part_name(part)} ({lines_text(anatomy, part)})" for part in parts)
    colour = QColor(*part_colours(anatomy)[reaction.parts[0]])
    return [TableCell(result), TableCell(names, icon=dot(colour.name(), radius=4))]
