"""The best bombing and scanning steps for a core, with a picture of each, and the imp numbers."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from cwide.arena.step_table import USUAL_FINDS, RatedStep, StepsRequest, StepTable
from cwide.debug.battle_setup import BattleSetup
from cwide.mars.rules import PRESETS
from cwide.redcode.assembler.expressions import evaluate
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import button, labelled
from cwide.ui.arena.page import ArenaPage
from cwide.ui.arena.step_pattern import StepPatternView
from cwide.ui.arena.warrior_choice import WarriorChoice
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.widgets.layouts import column, holding, row, splitter, tabbed
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column, TableCell
from cwide.wording import counted

_MOST_CELLS, _MOST_IMPS = 1 << 20, 200
_DWARF = """\
;redcode-{hill}
;name Step {step}
;assert CORESIZE == {size}
step    equ     {step}
loop    add.ab  #step, bomb
        mov.i   bomb, @bomb
        jmp     loop
bomb    dat     #0, #0
"""


class StepsPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "List Step Sizes", "steps")
        self.steps: list[RatedStep] = []
        self._choice, self._size = choice, 0
        self.core_size = QSpinBox(minimum=2, maximum=_MOST_CELLS, value=8000)
        self.core_size.setKeyboardTracking(False)
        self.modulus = QComboBox(minimumContentsLength=5)
        self.modulus.setToolTip("A step size of modulus 4 hits every fourth cell, and no others")
        self.find_length = QSpinBox(minimum=1, maximum=_MOST_CELLS, value=10)
        self.find_length.setToolTip("Count the bombs that it takes to hit any warrior this long")
        self.own = QLineEdit(placeholderText="3044, 2936", clearButtonEnabled=True)
        self.table = SortedTable(context.theme, "")
        self.imps = Table(context.theme, "", code=False)
        self.imps.set_columns(Column("Points", 6, numeric=True), Column("Step size", 9))
        self.pattern = StepPatternView(context.theme)
        self.try_it = button("Debug a Bomber With This Step Size", lambda: self.begin(self._debug))
        self.try_it.setEnabled(False)
        right = holding(column(self.pattern, row(None, self.try_it), grows=self.pattern))
        lists = tabbed({"Bombing and Scanning": self.table, "Imp Rings": self.imps})
        core = "Core si&ze", self.core_size, "&Modulus", self.modulus, "F&ind", self.find_length
        self.arrange([labelled(*core, "&Only these", self.own)], splitter({lists: 520, right: 480}))
        self.core_size.valueChanged.connect(self._list_moduli)
        self.modulus.activated.connect(lambda: self.begin())
        self.table.chosen.connect(self._show_pattern)
        self._list_moduli()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._size:
            self.core_size.setValue(self._choice.rules().core_size)
            self.begin()

    def start(self) -> None:
        size, typed = self.core_size.value(), filter(str.strip, self.own.text().split(","))
        request = StepsRequest(
            core_size=size,
            steps=tuple(evaluate(step, {"CORESIZE": size}) for step in typed),
            mod=self.modulus.currentData(),
            finds=tuple(sorted({*USUAL_FINDS, self.find_length.value()})),
            most_imps=_MOST_IMPS,
        )
        self.launch(request, self._show, plays=False)

    def _list_moduli(self) -> None:
        size, chosen = self.core_size.value(), self.modulus.currentText() or "4"
        self.modulus.clear()
        self.modulus.addItem("any")
        for mod in range(1, min(size // 2, 1000) + 1):
            if size % mod == 0:
                self.modulus.addItem(str(mod), mod)
        self.modulus.setCurrentText(chosen)

    def _show(self, table: StepTable) -> None:
        self.table.clearSelection()
        self._size, self.steps = table.core_size, list(table.steps or ())
        size = table.core_size
        rows = table.rows
        headings = ["Step size", *table.headings[1:]]
        self.table.set_columns(*(Column(name, max(len(name) - 1, 5), True) for name in headings))
        self.table.show_records(
            [[size + 1 if figure is None else figure for figure in figures] for figures in rows],
            lambda record: [
                TableCell("none" if figure is None else str(figure)) for figure in rows[record]
            ],
        )
        self.table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.DescendingOrder)
        self.table.selectRow(0)
        self.imps.show_texts(table.imps or ())
        length = self.find_length.value()
        self.bar.status.setText(
            "A high score means an even spread. "
            f"“Find {length}” is the bombs needed to hit any enemy of {counted(length, 'cell')}."
        )

    def _show_pattern(self, record: int) -> None:
        self.pattern.show_step(self.steps[record].step, self._size)
        self.try_it.setEnabled(True)

    def _debug(self) -> None:
        if (record := self.table.chosen_record) is not None:
            size, step = self._size, self.steps[record].step
            fitting = (
                hill
                for hill in PRESETS.values()
                if hill.core_size == size and hill.dialect is Dialect.ICWS94
            )
            rules = next(fitting, None) or replace(
                PRESETS["94"], core_size=size, length=4, distance=4, pspace=0
            )
            source = Source(
                f"step {step}.red", _DWARF.format(hill=rules.name, step=step, size=size)
            )
            self.context.open_round(OpenedRound(BattleSetup((source,), rules, 1).assemble()))
