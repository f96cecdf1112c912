import gc
from contextlib import nullcontext

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cwide.ui.app import open_window
from tests.ui.macos import macos_keys, presses_differing_keys
from tests.ui.player import PATIENCE, Player


def pytest_itemcollected(item):
    if presses_differing_keys(item.function):
        item.add_marker("system_keys")


@pytest.fixture(scope="session", autouse=True)
def keyboard(pytestconfig, qapp):
    with macos_keys() if pytestconfig.getoption("--macos-keys") else nullcontext():
        yield


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Opens windows that share their settings, as launches of cwide do: `launch(*files)`."""
    windows = []
    # As in the application, nothing is collected on the engine's thread.
    gc.disable()

    def start(*files):
        first = not (tmp_path / "settings" / "settings.ini").exists()
        window = open_window(tmp_path / "settings", files)
        windows.append(window)
        window.resize(1366, 738)
        if first:
            window.panels.docks.reset_layout()
        window.activateWindow()
        qtbot.waitUntil(lambda: QApplication.activeWindow() is not None)
        qtbot.waitUntil(lambda: not window.services.debugger.waiting, timeout=PATIENCE)
        Player(qtbot, window).settle()
        return window

    yield start
    for window in windows:
        monkeypatch.setattr(window.services.editor, "confirm_close", lambda: True)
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


@pytest.fixture
def fight(play, tmp_path):
    """`fight(*texts)` is a `Player` at a battle of those sources, at known addresses."""

    def start(*texts, at="0, 403"):
        files = [tmp_path / f"w{number}.red" for number in range(1, len(texts) + 1)]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, "utf-8")
        player = play(*files)
        options = player.panels.battle.options
        player.pick(options.placement, "Addresses")
        player.type(options.numbers, at if len(texts) > 1 else "0", enter=True)
        player.window.bar.speed.setValue(player.window.bar.speed.maximum())
        player.press("Ctrl+0")
        return player

    return start
