"""The longest that the window goes without handling events, while the editor has hard work.

QT_QPA_PLATFORM=offscreen python -m tests.bench.assembler_stalls
"""

import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cwide.ui.app import application, open_window
from tests.redcode.assembler.hostile import HOSTILE


def measure(name, act, done):
    """`act` runs once; then the window is watched until `done`."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=2), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if done() and ticks[-1] - ticks[0] > 0.1:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    act()
    loop.exec()
    timer.stop()
    stall = max(map(float.__sub__, ticks[1:], ticks))
    print(f"{name:<40} stall {stall * 1000:5.0f} ms  done in {ticks[-1] - ticks[0]:.2f} s")


def edit(editor, name, text):
    document = editor.new()
    view = editor.tabs.current.view
    QApplication.clipboard().setText(text)
    for verb, act in (("paste", view.paste), ("type in", lambda: QTest.keyClicks(view, " "))):
        document.assembly = None
        measure(f"{verb} {name}", act, lambda: document.assembly)
    editor.tabs.remove(editor.tabs.current)


def main(folder):
    window = open_window(folder / "settings", [])
    library, search = window.panels.library.catalogue, window.panels.library.chooser.search
    measure(
        "start", lambda: None, lambda: window.services.debugger.snapshot and not library.reading
    )
    for name, (text, _) in HOSTILE.items():
        edit(window.services.editor, name, text)
    for n in range(5000):
        (folder / f"{n}.red").write_text(f";redcode\n;name Unit {n}\n" + "mov 0, 1 ; why\n" * 80)
    window.panels.docks.bring_forward("library")
    measure("read 5,000 files", lambda: library.add(folder), lambda: not library.reading)
    measure("search them", lambda: QTest.keyClicks(search, "u"), lambda: True)
    window.close()


if __name__ == "__main__":
    app = application()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
