"""A field for an address, which offers the labels and their live copies."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit

from cwide.debug.names import COPY
from cwide.ui.battle.debugger_thread import DebuggerThread

_LAST_NAME = re.compile(r"[A-Za-z_][\w.]*$")
_MOST_OFFERED = 40


class AddressField(QLineEdit):
    def __init__(self, debugger: DebuggerThread, text: str = "", hint: str = "") -> None:
        super().__init__(text, placeholderText=hint)
        self._debugger, self._offers = debugger, QStandardItemModel(self)
        completer = QCompleter(self._offers, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.setCompletionRole(Qt.ItemDataRole.UserRole)
        self.setCompleter(completer)
        self.textEdited.connect(self._offer)

    def _offer(self, text: str) -> None:
        """Offer completions, unless the only one is what has been typed."""
        snapshot, typed = self._debugger.snapshot, _LAST_NAME.search(text)
        self._offers.clear()
        if not (snapshot and typed):
            return
        labels = snapshot.labels
        names = sorted(name for name in labels if name.startswith(typed[0]))
        for name in names[:_MOST_OFFERED] if names != [typed[0]] else ():
            place = "a live copy at" if COPY.fullmatch(name) else "as loaded at"
            item = QStandardItem(f"{name}  ({place} {labels[name]})")
            item.setData(text[: typed.start()] + name, Qt.ItemDataRole.UserRole)
            self._offers.appendRow(item)
