"""What the editor's checks cost a typist: the same keys with the checks off and on, by turns.

QT_QPA_PLATFORM=offscreen python -m tests.bench.typing_checks [WARRIOR]
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from cwide.files import bundled
from cwide.mars.warming import compile_kernel
from cwide.ui.app import application, open_window
from cwide.ui.declared_settings import CHECK_WARRIORS

KEYS = 15


def run_until(done):
    """Return the seconds that it took, and the longest that the window handled no event."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=2), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], max(map(float.__sub__, ticks[1:], ticks))


def type_a_key(services):
    """Return the seconds until the diagnostics and until the anatomy, and what the window lost."""
    document = services.editor.current
    before, began = document.assembly, time.thread_time()
    QTest.keyClicks(services.editor.tabs.current.view, " ")
    diagnosed, first_stall = run_until(lambda: document.assembly is not before)
    checked, second_stall = run_until(lambda: not services.checks.busy)
    return (
        diagnosed,
        diagnosed + checked,
        max(first_stall, second_stall),
        time.thread_time() - began,
    )


def main(folder, warrior):
    compile_kernel("anatomy94")
    window = open_window(folder, [warrior])
    services, results = window.services, {False: [], True: []}
    run_until(lambda: services.editor.current.anatomy)
    services.editor.tabs.current.view.moveCursor(QTextCursor.MoveOperation.EndOfLine)
    for checking in (False, True) * KEYS:
        services.settings[CHECK_WARRIORS] = checking
        rested = time.perf_counter() + 0.4
        run_until(lambda rested=rested: time.perf_counter() > rested and not services.checks.busy)
        results[checking].append(type_a_key(services))
    names = "key to diagnostics", "key to anatomy", "longest stall", "GUI thread's CPU"
    for index, name in enumerate(names):
        off, on = (1000 * median(key[index] for key in keys) for keys in results.values())
        print(f"{name:<20} off {off:4.0f} ms  on {on:4.0f} ms  ratio {on / off:.2f}")
    services.editor.current.buffer.setModified(False)
    window.close()


if __name__ == "__main__":
    app = application()
    usual = bundled("warriors") / "94nop" / "quickscan" / "quick-stone.red"
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), Path(sys.argv[1]).resolve() if sys.argv[1:] else usual)
