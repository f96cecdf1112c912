"""The command that writes the round in view as a web page or a GIF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from cwide.debug.debugger import Debugger
from cwide.debug.replay.export import export_replay
from cwide.debug.replay.recording import ReplayRequest
from cwide.errors import CwideError
from cwide.progress import Progress
from cwide.ui.actions import Action
from cwide.ui.background import BackgroundWorker
from cwide.ui.recent import working_folder
from cwide.ui.services import Services
from cwide.ui.widgets.basic import save_dialog
from cwide.ui.widgets.plain_text import show_refusal

_TITLE = "Export Replay"
_FILTERS = {"Web page (*.html)": "html", "Animation (*.gif)": "gif"}


class ReplayExport(QObject):
    """The round is played again on another thread, so the battle in view stays where it is."""

    def __init__(self, window: QWidget, services: Services, scheme: Callable[[], str]) -> None:
        super().__init__(window)
        self._window, self._services, self._scheme = window, services, scheme
        self._worker = BackgroundWorker(self, "replay")
        self._worker.progressed.connect(self._show_progress)
        self._progress: QProgressDialog | None = None

    def commands(self) -> list[Action]:
        def ready() -> bool:
            return self._services.debugger.loaded() and self._progress is None

        return [Action("export_replay", "&Export Replay…", self._begin, "File", 50, enabled=ready)]

    def shut_down(self) -> None:
        self._worker.shut_down()

    def _begin(self) -> None:
        scheme = self._scheme()

        def request(debugger: Debugger) -> ReplayRequest:
            return ReplayRequest.of(debugger.current(), scheme=scheme, inputs=debugger.inputs)

        self._services.debugger.submit(request, self._ask_where)

    def _ask_where(self, request: ReplayRequest) -> None:
        stems = [source.file_name.partition(".")[0] for source in request.match.sources[:2]]
        name = "-".join([*stems, "round", str(request.round + 1)])
        place = working_folder(self._services.settings) / name
        dialog = save_dialog(self._window, _TITLE, place, ";;".join(_FILTERS), "html")
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FILTERS[chosen]))
        dialog.fileSelected.connect(lambda chosen: self._export(request, Path(chosen)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _export(self, request: ReplayRequest, path: Path) -> None:
        self._progress = QProgressDialog("Recording the round…", "Cancel", 0, 0, self._window)
        self._progress.setWindowTitle(_TITLE)
        self._progress.setBar(QProgressBar(self._progress, maximum=0, textVisible=False))
        self._progress.setAutoReset(False)
        self._progress.canceled.connect(self._cancel)
        self._progress.show()
        work = partial(export_replay, request, path)
        self._worker.submit(work, lambda _: self._end(f"Wrote the replay to {path}"), self._fail)

    @Slot(object)
    def _show_progress(self, progress: Progress) -> None:
        if self._progress:
            self._progress.setMaximum(progress.total)
            self._progress.setValue(progress.done)

    def _cancel(self) -> None:
        self._worker.drop()
        self._end("The export was cancelled.")

    def _fail(self, error: CwideError) -> None:
        self._end("The replay was not written.")
        show_refusal(self._window, _TITLE, error)

    def _end(self, message: str) -> None:
        if self._progress:
            self._progress.hide()
            self._progress.deleteLater()
            self._progress = None
        self._services.status.inform(message)
