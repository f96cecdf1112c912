"""Opening and saving whole battles, and bringing back the last one on the next launch."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QFileDialog, QWidget

from cwide.debug.debugger import Driver
from cwide.debug.saved.reading import is_saved_battle
from cwide.debug.saved.schema import SUFFIX
from cwide.debug.saved.writing import save_battle
from cwide.debug.setup import Setup, SourceText
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.mars.match import Match
from cwide.ui.actions import Action
from cwide.ui.battle.model import StoredPlan, from_disk
from cwide.ui.recent import working_folder
from cwide.ui.services import Parts
from cwide.ui.settings import Setting
from cwide.ui.widgets.basic import save_dialog, show_refusal

_PLAN = Setting[StoredPlan | None]("battle/plan", StoredPlan, None)
_LAST_BATTLE = Setting("battle/file", str, "")
_FIRST_BATTLE = ("94nop/stone/stone.red", "94nop/paper/paper.red")
_FILTER = f"Saved battles (*{SUFFIX})"


class Workspace(QObject):
    message = Signal(str)

    def __init__(self, window: QWidget, parts: Parts) -> None:
        super().__init__(window)
        self._window, self._parts = window, parts
        self._kept = parts.settings.folder / f"workspace{SUFFIX}"
        self._restoring = False
        parts.editor.battle_file_chosen.connect(self.open_battle)

    def commands(self) -> list[Action]:
        loaded = self._parts.engine.loaded
        return [
            Action("open_battle", "Open Battle…", self._ask_to_open, "File", 50),
            Action(
                "save_battle", "Save &Battle…", self._save, "File", 50, ("Ctrl+Alt+S",), "", loaded
            ),
        ]

    def begin(self, paths: Sequence[Path]) -> None:
        """With these files, else where the player left off, else with two examples."""
        parts = self._parts
        recovered = parts.editor.current if parts.editor.restore() else None
        if paths:
            self.open_files(paths)
        elif (stored := parts.settings[_PLAN]) is None:
            self.open_files([bundled("warriors") / name for name in _FIRST_BATTLE])
        else:
            sources = [source for file in stored.files if (source := self._source(file))]
            parts.plan.restore(stored, sources)
            self._resume()
        if recovered and recovered.modified:
            parts.editor.turn_to(recovered)
        self._keep_plan()
        parts.plan.changed.connect(self._keep_plan)

    def open_files(self, paths: Sequence[Path]) -> None:
        """The warriors among them become the battle, unless there is a saved one."""
        editor, battles = self._parts.editor, [path for path in paths if is_saved_battle(path)]
        documents = [it for path in paths if path not in battles and (it := editor.open(path))]
        if battles:
            self.open_battle(battles[0])
            return
        self._parts.plan.set_sources([it.source for it in documents])
        if documents:
            editor.turn_to(documents[0])

    @Slot(object)
    def open_battle(self, path: Path) -> None:
        self._parts.transport.submit_long(
            lambda driver: driver.open(path),
            self._show_sources,
            partial(show_refusal, self._window, "Cannot Open the Battle"),
        )

    @Slot(object, object, int)
    def open_round(self, match: Match, files: Sequence[tuple[str, str]], number: int) -> None:
        setup = Setup(match, tuple(SourceText(*pair) for pair in files))
        self._parts.transport.submit_long(
            lambda driver: driver.adopt(setup, number), lambda _: self._show_sources(setup)
        )
        self._window.raise_()
        self._window.activateWindow()

    def close(self) -> None:
        """Keep the battle for the next launch, and end the engine's thread."""
        parts, kept = self._parts, self._kept

        def keep(driver: Driver) -> None:
            if driver.context:
                kept.parent.mkdir(parents=True, exist_ok=True)
                save_battle(driver.session, kept)

        # Closing early cuts the restoring short, which must not cost the battle being restored.
        parts.engine.shut_down((lambda _: None) if self._restoring else keep)

    @Slot()
    def _keep_plan(self) -> None:
        self._parts.settings[_PLAN] = self._parts.plan.stored()

    def _resume(self) -> None:
        parts, kept, order = self._parts, self._kept, self._parts.plan.order()

        def resume(driver: Driver) -> None:
            try:
                if kept.exists() and order.asks_for(driver.open(kept)):
                    driver.revise(order)
                    return
            except CwideError:
                driver.load(order)
                raise
            driver.load(order)

        self._restoring = True
        parts.engine.submit(resume)
        parts.engine.submit(lambda _: False, partial(setattr, self, "_restoring"))

    def _source(self, file: str) -> SourceText | None:
        document = self._parts.editor.find(file)
        return document.source if document else from_disk(file)

    def _show_sources(self, setup: Setup) -> None:
        parts = self._parts
        parts.plan.restore(parts.plan.stored(), [])
        for source in reversed(dict.fromkeys(setup.sources)):
            document = parts.editor.open_text(source.file, source.text)
            parts.editor.turn_to(document)
            if document.file != source.file:
                setup = setup.renamed(source.file, document.file)
                parts.engine.submit(
                    partial(Driver.rename, old_file=source.file, new_file=document.file)
                )
        parts.plan.describe(setup)

    def _ask_to_open(self) -> None:
        last = self._parts.settings[_LAST_BATTLE] or str(working_folder(self._parts.settings))
        name, _ = QFileDialog.getOpenFileName(self._window, "Open Battle", last, _FILTER)
        if name:
            self._parts.settings[_LAST_BATTLE] = name
            self.open_battle(Path(name))

    def _save(self) -> None:
        last, sources = self._parts.settings[_LAST_BATTLE], self._parts.plan.sources
        name = "-".join(Path(source.file_name).stem for source in sources[:2]) + SUFFIX
        place = (Path(last).parent if last else working_folder(self._parts.settings)) / name
        dialog = save_dialog(self._window, "Save Battle", place, _FILTER, SUFFIX)
        dialog.fileSelected.connect(self._save_as)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    @Slot(str)
    def _save_as(self, name: str) -> None:
        self._parts.settings[_LAST_BATTLE] = name
        self._parts.engine.submit(
            lambda driver: save_battle(driver.session, Path(name)),
            lambda _: self.message.emit(f"Saved the battle as {name}"),
            partial(show_refusal, self._window, "Cannot Save the Battle"),
        )
