"""The list of keys, made from the table of actions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from cwide.ui.actions import MENUS, Actions
from cwide.ui.widgets.layouts import ROOMY, column

_NATIVE = QKeySequence.SequenceFormat.NativeText


def _usual(sequence: QKeySequence) -> bool:
    """Qt also binds keys that few keyboards have, such as Open and F14."""
    return sequence[0].key() <= Qt.Key.Key_F12  # type: ignore[index, no-any-return]


class ShortcutsDialog(QDialog):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keyboard shortcuts")
        self.resize(560, 600)
        self.search = QLineEdit(placeholderText="Search commands and keys", clearButtonEnabled=True)
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAlternatingRowColors(True)
        self.table.setHeaderLabels(["Menu", "Command", "Keys"])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        order = [title.replace("&", "") for title in (*MENUS, "")]
        self._rows = [
            QTreeWidgetItem([record.menu, action.iconText().rstrip("…"), ",  ".join(keys)])
            for record, action in sorted(
                actions, key=lambda pair: (order.index(pair[0].menu), pair[0].section)
            )
            if (keys := [key.toString(_NATIVE) for key in action.shortcuts()[:2] if _usual(key)])
        ]
        self.table.addTopLevelItems(self._rows)
        self.setLayout(column(self.search, self.table, margins=ROOMY, spacing=6))
        self.search.textChanged.connect(self._filter)

    def _filter(self, query: str) -> None:
        for row in self._rows:
            text = " ".join(map(row.text, range(3))).casefold()
            row.setHidden(not all(word in text for word in query.casefold().split()))
