"""Examine each open warrior after it is assembled, for the editor's margin and its warnings."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from cwide.anatomy.export import Examined
from cwide.anatomy.runs import has_anatomy
from cwide.mars.kernels.cache import cache_folder, is_compiled
from cwide.redcode.language.navigation import by_urgency
from cwide.ui.actions import Action
from cwide.ui.anatomy.examiner import Examiner
from cwide.ui.anatomy.sighting import Sighting
from cwide.ui.battle.debugger_thread import DebuggerThread
from cwide.ui.battle.model import BattleModel
from cwide.ui.declared_settings import CHECK_WARRIORS
from cwide.ui.editor.anatomy_marks import AnatomyWarning
from cwide.ui.editor.document import Document
from cwide.ui.editor.editor import Editor
from cwide.ui.editor.page import EditorPage
from cwide.ui.settings import Settings

_PAUSE_MS = 50
"""The assembler's diagnostics are painted first, since a check competes for Python's lock."""
_RETRY_MS = 300


class AnatomyChecks(QObject):
    examined = Signal()
    """Some document's anatomy has changed."""
    round_chosen = Signal(object)
    """This carries the `OpenedRound` in which a warning happens."""
    page_wanted = Signal()

    def __init__(
        self, editor: Editor, battle: BattleModel, debugger: DebuggerThread, settings: Settings
    ) -> None:
        super().__init__(editor)
        self._editor, self._battle, self._debugger = editor, battle, debugger
        self._settings = settings
        self._examiner = Examiner(self)
        self._may_begin = False
        self._due: list[Document] = []
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._examine_due)
        editor.tabs.added.connect(self._adopt)
        editor.assembled.connect(self._check)
        editor.edited.connect(self._drop)
        editor.closed.connect(self._drop)
        editor.renamed.connect(self._check_all)
        editor.footer.warning_chosen.connect(self.show_warning)
        settings.follow(CHECK_WARRIORS, self._check_all)

    @property
    def busy(self) -> bool:
        return self._examiner.busy or bool(self._due)

    def commands(self) -> list[Action]:
        def has_warnings() -> bool:
            return bool(self._editor.current and self._editor.current.anatomy_warnings)

        text, keys = "Show &Warning in Debugger", ("Shift+Alt+Return",)
        return [Action("show_warning", text, self._show_nearest, "Code", 0, keys, "", has_warnings)]

    def show_warning(self, document: Document, warning: AnatomyWarning) -> None:
        examined, fault = document.anatomy, warning.fault
        if examined and examined.source == document.warrior:
            sighting = Sighting(examined, fault.moment, fault.offset)
            self.round_chosen.emit(sighting.as_round(self._battle.setup.rounds))

    def shut_down(self) -> None:
        self._pause.stop()
        self._examiner.shut_down()

    def _adopt(self, page: EditorPage) -> None:
        document = page.document
        self._decide(document)
        page.view.parts.warning_clicked.connect(partial(self.show_warning, document))
        page.view.parts.part_clicked.connect(self.page_wanted)

    def _decide(self, document: Document) -> None:
        rules = self._battle.setup.rules_for(document.warrior)
        document.set_checked(self._settings[CHECK_WARRIORS] and has_anatomy(rules))

    def _check_all(self) -> None:
        for document in self._editor.documents:
            self._check(document)

    def _check(self, document: Document) -> None:
        self._decide(document)
        self._drop(document)
        if not (document.is_checked and document.text.strip()) or document.is_unused_part:
            self._take(document, None)
        elif document.assembles:
            self._due.append(document)
            self._pause.start(_PAUSE_MS)

    def _drop(self, document: Document) -> None:
        self._examiner.drop(document)
        if document in self._due:
            self._due.remove(document)

    def _examine_due(self) -> None:
        if self._due and not self._engine_is_ready():
            self._pause.start(_RETRY_MS)
            return
        while self._due:
            self._examine(self._due.pop(0))

    def _examine(self, document: Document) -> None:
        source, take = document.warrior, partial(self._take, document)
        rules = self._battle.setup.rules_for(source)
        self._examiner.examine(source, rules, take, lambda _: take(None), document, document.target)

    def _engine_is_ready(self) -> bool:
        """Whether the first battle has loaded and the background compiler is done.

        The first check waits for both, since it would hold Python's lock beside them and slow the
        window.
        """
        if not (self._may_begin or self._debugger.waiting):
            self._may_begin = is_compiled("anatomy94") or not cache_folder()
        return self._may_begin

    def _take(self, document: Document, examined: Examined | None) -> None:
        if examined or document.anatomy:
            document.set_anatomy(examined)
            self.examined.emit()

    def _show_nearest(self) -> None:
        if document := self._editor.current:
            for warning in by_urgency(document.anatomy_warnings, self._editor.current_line, 1)[:1]:
                assert isinstance(warning, AnatomyWarning)
                self.show_warning(document, warning)
