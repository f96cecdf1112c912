import logging
import sys
import threading

import pytest
from PySide6.QtCore import QTimer

from cwide.ui.crash import install_crash_dialog


def fail():
    raise RuntimeError("<b>unforeseen</b>")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    "provoke",
    [lambda: QTimer.singleShot(0, fail), lambda: threading.Thread(target=fail).start()],
    ids=["in a slot", "on a thread"],
)
def test_an_exception_is_shown_and_logged_and_the_work_stays(play, provoke, tmp_path, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    monkeypatch.setattr(logging.getLogger("cwide"), "handlers", [])
    player = play()
    install_crash_dialog(player.window, tmp_path)
    document = player.services.editor.new("jmp 0")
    provoke()
    player.until(lambda: player.dialog)
    assert "RuntimeError: <b>unforeseen</b>" in player.dialog.text()
    assert "in fail" in (tmp_path / "cwide.log").read_text()
    player.dialog.accept()
    logging.getLogger("cwide").handlers[0].close()
    assert (document.text, document.modified) == ("jmp 0", True)
