"""Every command with its keys, which can be changed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QHeaderView,
    QKeySequenceEdit,
    QLineEdit,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from cwide.ui.actions import MENUS, Actions
from cwide.ui.widgets.keys import activate_with_enter, first_key, types_text
from cwide.ui.widgets.layouts import FLUSH, ROOMY, column, row
from cwide.ui.widgets.plain_text import plain_label, set_tone

_NATIVE = QKeySequence.SequenceFormat.NativeText
_NAME = Qt.ItemDataRole.UserRole


class KeyBindingsPage(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.search = QLineEdit(placeholderText="Search commands and keys", clearButtonEnabled=True)
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(["Menu", "Command", "Keys"])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        order = [title.replace("&", "") for title in (*MENUS, "")]
        self._rows = []
        for record, action in sorted(
            actions, key=lambda pair: (order.index(pair[0].menu), pair[0].section)
        ):
            self._rows.append(item := QTreeWidgetItem([record.menu, action.iconText().rstrip("…")]))
            item.setData(0, _NAME, record.name)
        self.table.addTopLevelItems(self._rows)
        self.key = QKeySequenceEdit(maximumSequenceLength=1)
        self.key.setAccessibleName("The new key")
        self.assign, self.remove, self.reset = (
            QPushButton(text, autoDefault=False) for text in ("&Assign", "&No Key", "&Usual Keys")
        )
        self.conflict = plain_label(wrap=True)
        set_tone(self.conflict, "warning")
        buttons = row(self.key, self.assign, self.remove, self.reset, margins=FLUSH, spacing=6)
        self.setLayout(
            column(self.search, self.table, buttons, self.conflict, margins=ROOMY, spacing=6)
        )
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._filter)
        self.table.currentItemChanged.connect(self.key.clear)
        self.table.currentItemChanged.connect(self._check)
        activate_with_enter(self.table)
        self.table.itemActivated.connect(lambda: self.key.setFocus())
        self.key.keySequenceChanged.connect(self._check)
        self.assign.clicked.connect(lambda: self._bind([self.key.keySequence()]))
        self.remove.clicked.connect(lambda: self._bind([]))
        self.reset.clicked.connect(lambda: self._bind(None))
        self.show_keys()

    def show_keys(self) -> None:
        for item in self._rows:
            keys = self._actions[item.data(0, _NAME)].shortcuts()[:2]
            # Qt also binds keys that few keyboards have, such as Open and F14.
            usual = [key for key in keys if first_key(key).key() <= Qt.Key.Key_F12] or keys
            item.setText(2, ",  ".join(key.toString(_NATIVE) for key in usual))
        self._check()

    @property
    def _name(self) -> str:
        return str(item.data(0, _NAME)) if (item := self.table.currentItem()) else ""

    def _check(self) -> None:
        key, name, text = self.key.keySequence(), self._name, ""
        usable = not key.isEmpty() and not types_text(key)
        if others := [other for other in self._actions.holders(key) if other != name]:
            holder = self._actions[others[0]].iconText().rstrip("…")
            text = f"{key.toString(_NATIVE)} is the key of {holder}, which would lose it."
        if not (usable or key.isEmpty()):
            text = "That key is needed for typing. Choose another, such as Ctrl with a letter."
        self.conflict.setText(text)
        self.assign.setEnabled(usable and bool(name))
        for widget in (self.key, self.remove, self.reset):
            widget.setEnabled(bool(name))

    def _bind(self, keys: list[QKeySequence] | None) -> None:
        self._actions.bind(self._name, keys)
        self.key.clear()
        self.show_keys()

    def _filter(self, query: str) -> None:
        for item in self._rows:
            text = " ".join(map(item.text, range(3))).casefold()
            item.setHidden(not all(word in text for word in query.casefold().split()))
