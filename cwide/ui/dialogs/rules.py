"""Custom rules, starting from a hill or a machine."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from cwide.mars.machine import Feature
from cwide.mars.machines import machine_for
from cwide.mars.rules import Rules
from cwide.ui.dialogs.form import FormDialog
from cwide.ui.widgets.rules_box import RulesBox

# Each field has its label, and what 0 means if 0 is allowed.
_NUMBERS = {
    "core_size": ("Core &size", ""),
    "cycles": ("&Cycles to a tie", ""),
    "processes": ("&Processes", ""),
    "length": ("&Length", ""),
    "distance": ("&Distance", "no overlap"),
    "pspace": ("P-sp&ace", "automatic"),
    "read_limit": ("&Read limit", "none"),
    "write_limit": ("&Write limit", "none"),
}
_AUTO_MODES = {"off": "unused", "<": "< auto-decrement", ">": "> auto-increment"}


class RulesDialog(FormDialog):
    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent, "Custom Rules")
        self.rules = rules
        self.base, self.auto_mode = RulesBox(), QComboBox()
        self.base.show_rules(rules.name)
        self.form.addRow("&Based on", self.base)
        self.numbers = {}
        for name, (label, zero) in _NUMBERS.items():
            box = QSpinBox(minimum=0 if zero else 1, maximum=2**31 - 1)
            self.numbers[name] = box
            self.form.addRow(f"{label} (0: {zero})" if zero else label, box)
        self.switches = {name: QCheckBox("starts switched on") for name in ("pct", "pci")}
        for name, switch in self.switches.items():
            self.form.addRow(name.upper(), switch)
        self.auto_mode.addItems(list(_AUTO_MODES.values()))
        self.form.addRow("&Mode 3", self.auto_mode)
        self.base.currentIndexChanged.connect(lambda: self._show(self.base.rules or rules))
        self.numbers["length"].editingFinished.connect(self._keep_apart)
        self._show(rules)
        self.base.setFocus()

    def submit(self) -> None:
        changes: dict[str, Any] = {name: box.value() for name, box in self.numbers.items()}
        changes |= {name: switch.isChecked() for name, switch in self.switches.items()}
        changes["auto_mode"] = list(_AUTO_MODES)[self.auto_mode.currentIndex()]
        self.rules = replace(self.rules, **changes)
        self.accept()

    def _keep_apart(self) -> None:
        length, distance = self.numbers["length"], self.numbers["distance"]
        if 0 < distance.value() < length.value() != self.rules.length:
            distance.setValue(length.value())

    def _show(self, rules: Rules) -> None:
        self.error.hide()
        self.rules, features = rules, machine_for(rules).features
        for name, box in self.numbers.items():
            box.setValue(min(getattr(rules, name), box.maximum()))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(rules, name))
        self.auto_mode.setCurrentText(_AUTO_MODES[rules.auto_mode])
        self.form.setRowVisible(self.numbers["pspace"], Feature.PSPACE in features)
        for name in ("read_limit", "write_limit"):
            self.form.setRowVisible(self.numbers[name], rules.allows_limits)
        for widget in (*self.switches.values(), self.auto_mode):
            self.form.setRowVisible(widget, Feature.SWITCHES in features)
