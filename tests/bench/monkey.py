"""Drive the window with seeded random actions, and report exceptions, Qt warnings and memory.

    python -m tests.bench.monkey [MINUTES] [SEED]

Needs a display, or QT_QPA_PLATFORM=offscreen. It works on copies of the bundled warriors, and
cancels every file dialog.
"""

import os
import random
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

import psutil
from PySide6.QtCore import QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenuBar

from cwide.files import bundled
from cwide.ui import app

KEY_NAMES = "Up Down Left Right Return Delete Backspace Tab Space Home End PageDown Plus Minus"
KEYS = [Qt.Key[f"Key_{name}"] for name in KEY_NAMES.split()]
WORDS = ["mov ", "spl 0", "dat ", "#1", ", <2", "loop", ";", "5", "40", "-", "(", "for 3", "pc"]
COMMANDS = ["step 900", "back 7", "run", "reverse", "goto 4000", "why pc", "watch pc+2", "queue"]
COMMANDS += ["break pc+1 hit 50", "set pc+9:pc+20 jmp 0", "delete all", "round", "break death"]


class Monkey:
    def __init__(self, window, files, seed):
        self.window, self.files, self.rng = window, files, random.Random(seed)
        self.actions = [it for record, it in window.commands if record.name != "quit"]
        self.done, self.ended = Counter(), False

    def act(self):
        if self.ended:
            return
        # Scheduled first, since the action may open a dialog with an event loop of its own.
        QTimer.singleShot(self.rng.choice([5, 15, 30, 80]), self.act)
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if front and (isinstance(front, QFileDialog) or self.rng.random() < 0.25):
            front.close()
            return
        deeds = [self.click, self.click, self.key, self.type]
        if not front:
            deeds += [self.trigger] * 4 + [self.command, self.rarely]
            front = self.rng.choice([it for it in QApplication.topLevelWidgets() if it.isVisible()])
        deed = self.rng.choice(deeds)
        self.done[deed.__name__] += 1
        deed(front)

    def click(self, front):
        point = QPoint(self.rng.randrange(front.width()), self.rng.randrange(front.height()))
        widget = front.childAt(point) or front
        if not isinstance(widget, QMenuBar):  # where it would find Quit
            click = self.rng.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
            click(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(front, point))

    def key(self, front):
        QTest.keyClick(front.focusWidget() or front, self.rng.choice(KEYS))

    def type(self, front):
        QTest.keyClicks(front.focusWidget() or front, self.rng.choice(WORDS))

    def trigger(self, _):
        self.rng.choice([it for it in self.actions if it.isEnabled()]).trigger()

    def command(self, _):
        field = self.window.panels.console.input
        field.setText(self.rng.choice(COMMANDS))
        QTest.keyClick(field, Qt.Key.Key_Return)

    def rarely(self, front):
        """Start afresh now and then, or the typing would leave nothing that assembles."""
        editor = self.window.services.editor
        if front is not self.window:
            front.close()
        elif self.rng.random() < 0.3:
            for page in editor.tabs.pages:
                editor.tabs.remove(page)
            self.window.services.battle.change(chosen_rules=None)
            folder = self.rng.choice(self.files)
            self.window.workspace.open_files(self.rng.choices(folder, k=self.rng.choice([1, 2, 2])))
        elif self.rng.random() < 0.1:
            self.window.resize(self.rng.randrange(900, 1366), self.rng.randrange(600, 738))


def main(minutes="10", seed="1"):
    faults, memory = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CWIDE_HOME"] = folder
        os.chdir(folder)
        copies = Path(shutil.copytree(bundled("warriors"), Path(folder, "warriors")))
        files = [sorted(it.rglob("*.red")) for it in sorted(copies.iterdir()) if it.is_dir()]
        application = app.application()
        application.setQuitOnLastWindowClosed(False)
        sys.excepthook = lambda *error: faults.update(["".join(traceback.format_exception(*error))])
        qInstallMessageHandler(lambda _, __, text: faults.update([f"Qt: {text}"]))
        window = app.open_window(Path(folder), [])
        monkey, began = Monkey(window, files, int(seed)), time.monotonic()

        def sample():
            memory.append(psutil.Process().memory_info().rss >> 20)
            widgets = len(QApplication.allWidgets())
            print(f"{time.monotonic() - began:5.0f} s {memory[-1]:5} MB {widgets:5} widgets")
            if len(memory) == 20:
                monkey.ended = True
                application.exit()

        sampler = QTimer(window, interval=int(float(minutes) * 3000))
        sampler.timeout.connect(sample)
        sampler.start()
        monkey.act()
        application.exec()
        window.services.editor.confirm_close = lambda: True
        window.close()
    print(f"{monkey.done.total():,} actions, {faults.total()} faults")
    for fault, count in faults.most_common():
        print(f"\n{count} times: {fault}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
