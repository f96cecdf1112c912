"""Every command and every list works with the keyboards of Windows and macOS."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QListWidget, QTreeWidget

from cwide.ui.widgets import keys
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column
from tests.ui.editor.writer import Writer
from tests.ui.macos import macos_keys

ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


@pytest.fixture
def mac(qapp):
    with macos_keys():
        yield


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(keys, "SYSTEM", "win32")


def assert_keys_are_distinct_and_type_nothing(window, typing_modifiers):
    bound = Counter(key.toString() for _, action in window.commands for key in action.shortcuts())
    assert [key for key, holders in bound.items() if holders > 1] == []
    assert [key for key in bound if key.replace("Shift+", "")[:-1] == typing_modifiers] == []


def test_altgr_runs_no_command_on_windows(windows, play):
    player = play()
    assert_keys_are_distinct_and_type_nothing(player.window, "Ctrl+Alt+")
    player.press("F10")
    player.bot.keyClick(player.view, Qt.Key.Key_R, ALT_GR)
    player.settle()
    assert player.snapshot.step == 1
    player.press("Shift+Alt+R")
    assert player.snapshot.step == 0

    player.press("Shift+F1")
    page = player.dialog.keys
    page.table.setCurrentItem(page.table.topLevelItem(0))
    player.bot.keySequence(page.key, QKeySequence("Ctrl+Alt+S"))
    assert "needed for typing" in page.conflict.text()
    assert not page.assign.isEnabled()


def test_the_editor_leaves_option_and_an_arrow_to_the_commands_on_macos(mac, qtbot, window):
    assert_keys_are_distinct_and_type_nothing(window, "Alt+")
    assert QKeySequence.mnemonic("&Reload").isEmpty()
    writer = Writer(qtbot, window, None)
    writer.press("Ctrl+N")
    writer.start_with("nop 1\nnop 2")
    writer.press("Shift+Alt+Down")
    assert writer.text == "nop 1\nnop 1\nnop 2"


def test_enter_activates_a_row_of_a_table_once_on_macos(mac, qtbot, window):
    table, activated = Table(window.services.theme, ""), []
    qtbot.addWidget(table)
    table.set_columns(Column("Name", 10))
    table.show_texts([["Imp"], ["Dwarf"]])
    table.activated.connect(lambda index: activated.append(index.row()))
    table.selectRow(1)
    for key in keys.ENTER:
        qtbot.keyClick(table, key)
    assert activated == [1, 1]


def test_enter_activates_a_row_of_every_other_list_on_macos(mac, qtbot, window):
    writer = Writer(qtbot, window, None)
    writer.press("Ctrl+N")
    writer.start_with("nop 1\nmvo 0, 1")
    writer.press("Ctrl+8")
    tree = writer.panels.problems.tree
    tree.setCurrentItem(tree.topLevelItem(tree.topLevelItemCount() - 1))
    writer.press("Return")
    assert writer.view.hasFocus()

    writer.press("Shift+F1")
    lists = [*window.findChildren(QTreeWidget), *window.findChildren(QListWidget)]
    opening = [view for view in lists if _is_listened_to(view)]
    assert len(opening) >= 2
    assert [view for view in opening if not view.findChild(keys.LocalKeys)] == []


def _is_listened_to(view):
    signals = ("2itemActivated(QTreeWidgetItem*,int)", "2itemActivated(QListWidgetItem*)")
    return view.receivers(signals[0] if isinstance(view, QTreeWidget) else signals[1]) > 0
