"""Examine warriors off the GUI thread, and drop the results that an edit has outdated."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject

from cwide.anatomy.export import Examined
from cwide.errors import CwideError
from cwide.mars.machine import CancelFlag
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source
from cwide.redcode.target import Target
from cwide.ui.background import BackgroundWorker


class Examiner(QObject):
    """An examiner has its own thread, so that the assembler's diagnostics never wait for it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = BackgroundWorker(self, "anatomy")
        self._cancels: dict[Hashable, CancelFlag] = {}

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def examine(
        self,
        source: Source,
        rules: Rules,
        done: Callable[[Examined], object],
        failed: Callable[[CwideError], object],
        key: Hashable = None,
        target: Target | None = None,
    ) -> None:
        """Supersede any earlier call with the same key. The answer comes on the GUI thread."""
        self.drop(key)
        cancel = self._cancels[key] = CancelFlag()

        def work(_: ProgressMeter) -> Examined:
            # This is imported here, so that the window does not load it as it starts.
            from cwide.arena.anatomy_request import RuledSource

            return RuledSource(source, rules, target).examine(cancel)

        self._worker.submit(work, done, failed, key)

    def drop(self, key: Hashable = None) -> None:
        self._worker.drop(key)
        if cancel := self._cancels.pop(key, None):
            cancel.set()

    def shut_down(self) -> None:
        for key in list(self._cancels):
            self.drop(key)
        self._worker.shut_down()
