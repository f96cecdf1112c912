import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cwide.ui.app import open_window
from tests.ui.player import PATIENCE, Player


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Opens windows that share their settings, as launches of cwide do: `launch(*files)`."""
    windows = []
    # As in the application, nothing is collected on the engine's thread.
    gc.disable()

    def start(*files):
        window = open_window(tmp_path / "settings", files)
        windows.append(window)
        window.resize(1366, 738)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        qtbot.waitUntil(lambda: not window.parts.engine.waiting, timeout=PATIENCE)
        Player(qtbot, window).settle()
        return window

    yield start
    for window in windows:
        monkeypatch.setattr(window.parts.editor, "confirm_close", lambda: True)
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()
    gc.collect()


@pytest.fixture
def window(launch):
    """A first launch."""
    return launch()


@pytest.fixture
def play(qtbot, launch):
    """`play(*files)` is a `Player` at a window with those files."""
    return lambda *files: Player(qtbot, launch(*files))
