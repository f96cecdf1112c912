"""The rules, rounds and placement of the battle."""

import random
import re
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from cwide.mars.match import Placement
from cwide.mars.rules import PRESETS, named_by_header
from cwide.ui.dialogs.rules import RulesDialog
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton
from cwide.ui.widgets.layouts import FLUSH, row
from cwide.ui.widgets.rules_box import RulesBox

_SEED, _ADDRESSES, _FIXED, _CHECKSUM = range(4)
_PLACEMENTS = ("Seed", "Addresses", "pMARS -F", "pMARS -f")


class BattleOptions(QWidget):
    rules_picked = Signal(object)

    def __init__(self, services: Services) -> None:
        super().__init__()
        theme = services.theme
        self._battle, self._status = services.battle, services.status
        self.rules = RulesBox(first="From the header")
        self.rules.addItem("Custom…")
        self.rounds = QSpinBox(minimum=1, maximum=10_000_000)
        self.rounds.setKeyboardTracking(False)
        self.placement = QComboBox()
        self.placement.setAccessibleName("Placement")
        self.placement.addItems(_PLACEMENTS)
        self.numbers = QLineEdit()
        self.numbers.setAccessibleName("Seed or addresses")
        self.shuffle = IconButton(theme, "dice-5-outline", "Place the warriors anew", self._shuffle)
        form = QFormLayout(self)
        form.setContentsMargins(6, 2, 3, 4)
        form.setSpacing(4)
        form.addRow("Rules", self.rules)
        form.addRow("Rounds", self.rounds)
        form.addRow(row(self.placement, self.numbers, self.shuffle, margins=FLUSH))

        self.rules.activated.connect(self._choose_rules)
        self.rounds.valueChanged.connect(self._choose_rounds)
        self.placement.activated.connect(self._choose_placement)
        self.numbers.editingFinished.connect(self._read_numbers)
        self._battle.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        battle, chosen, last = self._battle, self._battle.setup.chosen_rules, self.rules.count() - 1
        custom = chosen is not None and chosen not in PRESETS.values()
        named = named_by_header(battle.setup.header) or not battle.setup.sources
        why = "from the header" if named else "by default"
        if battle.setup.hill_choice.by_assert:
            why = "from the assert"
        self.rules.setItemText(0, f"{battle.setup.header_rules.name}, {why}")
        self.rules.setItemText(last, f"Custom {battle.setup.rules.name}…" if custom else "Custom…")
        if chosen and not custom:
            self.rules.show_rules(chosen.name)
        else:
            self.rules.setCurrentIndex(last if custom else 0)
        self.rounds.blockSignals(True)
        self.rounds.setValue(min(battle.setup.rounds, self.rounds.maximum()))
        self.rounds.blockSignals(False)
        kind, numbers = _describe(battle.setup.placement)
        self.placement.setCurrentIndex(kind)
        self.numbers.setText(", ".join(map(str, numbers)))
        self.numbers.setEnabled(kind != _CHECKSUM)

    def _choose_rules(self, index: int) -> None:
        if index < self.rules.count() - 1:
            self._battle.change(chosen_rules=(rules := self.rules.rules))
            if rules:
                self.rules_picked.emit(rules)
            return
        dialog = RulesDialog(self.window(), self._battle.setup.rules)
        dialog.accepted.connect(lambda: self._battle.change(chosen_rules=dialog.rules))
        dialog.rejected.connect(self._show)
        dialog.open()

    def _choose_rounds(self, rounds: int) -> None:
        self._battle.change(rounds=rounds)

    def _choose_placement(self, kind: int) -> None:
        size, evenly = self._battle.setup.rules.core_size, list(self._battle.setup.even_addresses)
        if kind != _describe(self._battle.setup.placement)[0]:
            self._battle.change(placement=_placement(kind, [[1], evenly, [size // 2], []][kind]))

    def _read_numbers(self) -> None:
        kind, words = self.placement.currentIndex(), self.numbers.text().replace(",", " ").split()
        if not self.numbers.isModified():
            return
        self.numbers.setModified(False)
        if words and all(re.fullmatch(r"[0-9]{1,18}", word) for word in words):
            placement = _placement(kind, list(map(int, words)))
            if kind == _FIXED:
                placement = replace(
                    placement, all_positions=self._battle.setup.placement.all_positions
                )
            self._battle.change(placement=placement)
        else:
            self._status.complain(f"the placement takes whole numbers, not '{self.numbers.text()}'")
            self._show()

    def _shuffle(self) -> None:
        self._battle.change(placement=Placement(seed=random.randrange(1, 100_000)))


def _describe(placement: Placement) -> tuple[int, tuple[int, ...]]:
    if placement.addresses is not None:
        return _ADDRESSES, placement.addresses
    if placement.fixed is not None:
        return _FIXED, (placement.fixed,)
    return (_CHECKSUM, ()) if placement.seed is None else (_SEED, (placement.seed,))


def _placement(kind: int, numbers: list[int]) -> Placement:
    return Placement(
        seed=numbers[0] if kind == _SEED else None,
        fixed=numbers[0] if kind == _FIXED else None,
        addresses=tuple(numbers) if kind == _ADDRESSES else None,
    )
