"""How soon the window is up, and how smooth it stays while a 55,440-cell battle runs flat out.

    python -m tests.bench.window WARRIOR WARRIOR [SECONDS]

Needs a display; `xvfb-run -s "-screen 0 1366x768x24"` gives one.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from cwide.ui.declared_settings import PAUSE_AFTER_ROUND

FIRST_PAINT = """
import os, sys
from PySide6.QtWidgets import QApplication
from cwide.cli.main import main
from cwide.ui.panels.core.map import CoreMap

def painted(*_):
    print(flush=True)
    os._exit(0)

CoreMap.paintEvent = painted
main()
"""


def time_to_first_paint(home):
    began = time.perf_counter()
    environment = os.environ | {"CWIDE_HOME": home}
    with subprocess.Popen(
        [sys.executable, "-c", FIRST_PAINT], stdout=subprocess.PIPE, env=environment
    ) as process:
        process.stdout.readline()
        return time.perf_counter() - began


def watch(home, files, seconds):
    from PySide6.QtCore import QEvent, QObject, Qt, QTimer

    from cwide.debug.debugger import FLAT_OUT
    from cwide.mars.rules import Rules
    from cwide.ui import app

    application, beats, paints = app.application(), [], []
    window = app.open_window(Path(home), files)
    services = window.services

    class Counter(QObject):
        def eventFilter(self, _, event):
            if event.type() == QEvent.Type.Paint and services.debugger.frame.running:
                paints.append(time.perf_counter())
            return False

    window.panels.core.map.viewport().installEventFilter(Counter(window))
    pulse = QTimer(window, interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    services.battle.change(chosen_rules=Rules.named("94x"), rounds=1_000_000)
    services.settings[PAUSE_AFTER_ROUND] = False
    services.run_controller.set_speed(FLAT_OUT)

    def run_when_loaded(_):
        QTimer.singleShot(1000, window.commands["run"].trigger)
        QTimer.singleShot(1000 + seconds * 1000, window.close)

    services.debugger.submit(lambda _: None, run_when_loaded)
    application.exec()

    def stall(times):
        return 1000 * max(later - earlier for earlier, later in pairwise(times))

    print(f"frames a second:            {(len(paints) - 1) / (paints[-1] - paints[0]):.1f}")
    print(f"longest stall, running:     {stall([t for t in beats if t > paints[0]]):.0f} ms")
    print(f"longest stall, loading:     {stall([t for t in beats if t < paints[0]]):.0f} ms")
    print(f"rounds played in {seconds} s:      {services.debugger.snapshot.round}")


def main(first, second, seconds="10"):
    with tempfile.TemporaryDirectory() as home:
        times = [time_to_first_paint(f"{home}/{number}") for number in range(5)]
        print(f"window up, median of 5:     {statistics.median(times):.2f} s")
        watch(home, [Path(first), Path(second)], int(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
