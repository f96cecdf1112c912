"""Compile the arena's kernels while the player finds their way round a first window."""

import sys

from PySide6.QtCore import QProcess, Signal

from cwide.mars import warming
from cwide.mars.kernels.cache import cache_folder, is_compiled
from cwide.mars.warming import USUAL_KERNELS


class BackgroundCompiler(QProcess):
    """Compiling has its own process, since a thread would hold Python's lock for seconds."""

    message = Signal(str)

    def begin(self) -> None:
        missing = [kernel for kernel in USUAL_KERNELS if not is_compiled(kernel)]
        if missing and cache_folder():
            self.finished.connect(self._report)
            self.start(sys.executable, ["-m", warming.__name__, *missing])
            self.message.emit("Compiling the engine in the background. This happens only once.")

    def shut_down(self) -> None:
        self.blockSignals(True)
        self.kill()
        self.waitForFinished()

    def _report(self, code: int) -> None:
        if code == 0:
            self.message.emit("The engine is compiled.")
