"""Opening and saving whole battles, and bringing back the last one on the next launch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from cwide.debug.battle_setup import BattleSetup
from cwide.debug.debugger import Debugger
from cwide.debug.saved.reading import is_saved_battle
from cwide.debug.saved.schema import SUFFIX
from cwide.debug.stops import Stop
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.mars.match import Match
from cwide.redcode.program import WrittenLine
from cwide.redcode.source import Source
from cwide.ui.actions import Action
from cwide.ui.battle.model import from_disk
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import BATTLE_SETUP, LAST_BATTLE, StoredBattleSetup
from cwide.ui.panels.panel_set import Panels
from cwide.ui.recent import working_folder
from cwide.ui.services import Services
from cwide.ui.widgets.basic import save_dialog
from cwide.ui.widgets.plain_text import show_refusal
from cwide.wording import as_sentence

_FIRST_BATTLE = ("94nop/stone/stone.red", "94nop/paper/paper.red")
_FILTER = f"Saved battles (*{SUFFIX})"


class Workspace(QObject):
    first_launched = Signal()

    def __init__(self, window: QWidget, services: Services, panels: Panels) -> None:
        super().__init__(window)
        self._window, self._services, self._panels = window, services, panels
        self._kept = services.settings.folder / f"workspace{SUFFIX}"
        self._restoring = False
        services.editor.files.battle_chosen.connect(self.open_battle)

    def commands(self) -> list[Action]:
        loaded = self._services.debugger.loaded
        return [
            Action("open_battle", "Open Battle…", self._ask_to_open, "File", 50),
            Action(
                "save_battle", "Save &Battle…", self._save, "File", 50, ("Ctrl+Alt+S",), "", loaded
            ),
        ]

    def begin(self, paths: Sequence[Path]) -> None:
        """Open these files, or else what the player left open, or else two examples."""
        services = self._services
        recovered = services.editor.current if services.editor.restore() else None
        if paths:
            self.open_files(paths)
        elif (stored := services.settings[BATTLE_SETUP]) is None:
            self.open_files([bundled("warriors") / name for name in _FIRST_BATTLE])
        else:
            sources = [source for file in stored.files if (source := self._source(file))]
            setup = BattleSetup(tuple(sources), stored.rules, stored.rounds, stored.placement)
            services.battle.restore(setup)
            self._resume()
        if recovered and recovered.modified:
            services.editor.turn_to(recovered)
        if services.settings[BATTLE_SETUP] is None:
            self.first_launched.emit()
        self._keep_setup()
        services.battle.changed.connect(self._keep_setup)
        # The tabs that a launch brings back must not end a layout that has no editor.
        services.editor.tabs.wanted.connect(self._panels.docks.show_editor)

    def open_files(self, paths: Sequence[Path]) -> None:
        """Open files. A saved battle among them becomes the battle, or else their warriors do."""
        editor, battles = self._services.editor, [path for path in paths if is_saved_battle(path)]
        documents = [
            document for path in paths if path not in battles and (document := editor.open(path))
        ]
        if battles:
            self.open_battle(battles[0])
            return
        self._services.battle.change(sources=tuple(document.source for document in documents))
        if documents:
            editor.turn_to(documents[0])

    def open_battle(self, path: Path) -> None:
        self._services.debugger.submit(
            lambda debugger: (debugger.open(path), debugger.session.warnings),
            self._show_opened,
            partial(show_refusal, self._window, "Cannot Open the Battle"),
            long=True,
        )

    def open_round(self, opened: OpenedRound) -> None:
        def show(debugger: Debugger) -> Stop:
            if opened.alone:
                return debugger.show_alone(opened.match, opened.alone)
            if opened.moment:
                return debugger.show_in_hindsight(opened.match, opened.number, opened.moment.step)
            return debugger.show(opened.match, opened.number)

        self._services.debugger.submit(show, lambda _: self._show_round(opened), long=True)
        self._window.raise_()
        self._window.activateWindow()

    def close(self) -> None:
        """Keep the battle for the next launch, and end the engine's thread."""
        services, kept = self._services, self._kept

        def keep(debugger: Debugger) -> None:
            if debugger.loaded:
                kept.parent.mkdir(parents=True, exist_ok=True)
                debugger.save(kept)

        # Closing early cuts the restoring short, which must not cost the battle being restored.
        services.debugger.shut_down((lambda _: None) if self._restoring else keep)

    def _keep_setup(self) -> None:
        setup = self._services.battle.setup
        self._services.settings[BATTLE_SETUP] = StoredBattleSetup(
            tuple(setup.files), setup.chosen_rules, setup.rounds, setup.placement
        )

    def _resume(self) -> None:
        services, kept, setup = self._services, self._kept, self._services.battle.setup

        def resume(debugger: Debugger) -> list[str]:
            try:
                if kept.exists() and setup.asks_for(debugger.open(kept)):
                    debugger.revise(setup)
                    return debugger.session.warnings
            except CwideError:
                debugger.load(setup)
                raise
            debugger.load(setup)
            return []

        self._restoring = True
        services.debugger.submit(resume, self._warn)
        services.debugger.when_shown(self._panels.core.restore_view)
        services.debugger.submit(lambda _: False, partial(setattr, self, "_restoring"))

    def _source(self, file: str) -> Source | None:
        document = self._services.editor.find(file)
        return document.source if document else from_disk(file)

    def _show_opened(self, opened: tuple[Match, list[str]]) -> None:
        self._show_sources(opened[0])
        self._warn(opened[1])

    def _warn(self, warnings: list[str]) -> None:
        if warnings:
            text = "\n\n".join(f"{as_sentence(warning)}." for warning in warnings)
            show_refusal(self._window, "About This Saved Battle", CwideError(text))

    def _show_round(self, opened: OpenedRound) -> None:
        match = self._show_sources(opened.match)
        if opened.moment:
            point_out = self._show_sighting if opened.alone else self._show_hit
            self._services.debugger.when_shown(partial(point_out, replace(opened, match=match)))

    def _show_sighting(self, opened: OpenedRound) -> None:
        services, match = self._services, opened.match
        if opened.moment and opened.moment.address is not None:
            services.selection.select(opened.moment.address, services.editor_sync)
        if opened.offset is not None:
            line = match.sources[0].line_of(match.programs[0], opened.offset)
            services.editor_sync.show_line(line)
        if opened.alone and opened.alone.planted is not None:
            services.status.inform(f"A DAT in cell {opened.alone.planted} stands in for an enemy.")
        elif opened.alone and opened.alone.pspace:
            services.status.inform("P-space is set as the earlier rounds would have left it.")

    def _show_hit(self, opened: OpenedRound) -> None:
        services, match = self._services, opened.match
        if opened.moment and opened.moment.address is not None:
            services.selection.select(opened.moment.address, services.editor_sync)
        hit = None if opened.offset is None else match.programs[0].written_at(opened.offset)
        services.editor_sync.show_line(match.sources[0].find_line(hit or WrittenLine("", 1)))
        if opened.by_offset is not None:
            line = match.sources[1].line_of(match.programs[1], opened.by_offset)
            struck = as_sentence(hit or "the cell")
            services.editor.peek.show_line(line, f"{struck} is hit by {line}")
        self._panels.offer("post_mortem")

    def _show_sources(self, match: Match) -> Match:
        """Open a match's sources, and return it with the names that they have in the editor."""
        services = self._services
        services.battle.restore(replace(services.battle.setup, sources=()))
        for source in reversed(dict.fromkeys(match.sources)):
            document = services.editor.open_text(source)
            services.editor.turn_to(document)
            for saved, shown in zip(source.files, document.source.files, strict=False):
                if shown.file != saved.file:
                    match = match.renamed(saved.file, shown.file)
                    services.debugger.submit(
                        partial(Debugger.rename, old_file=saved.file, new_file=shown.file)
                    )
        services.battle.describe(match)
        return match

    def _ask_to_open(self) -> None:
        last = self._services.settings[LAST_BATTLE] or str(working_folder(self._services.settings))
        name, _ = QFileDialog.getOpenFileName(self._window, "Open Battle", last, _FILTER)
        if name:
            self._services.settings[LAST_BATTLE] = name
            self.open_battle(Path(name))

    def _save(self) -> None:
        last, sources = self._services.settings[LAST_BATTLE], self._services.battle.setup.sources
        name = "-".join(Path(source.file_name).stem for source in sources[:2]) + SUFFIX
        place = (Path(last).parent if last else working_folder(self._services.settings)) / name
        dialog = save_dialog(self._window, "Save Battle", place, _FILTER, SUFFIX)
        dialog.fileSelected.connect(self._save_as)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _save_as(self, name: str) -> None:
        self._services.settings[LAST_BATTLE] = name
        self._services.debugger.submit(
            lambda debugger: debugger.save(Path(name)),
            lambda _: self._services.status.inform(f"Saved the battle as {name}"),
            partial(show_refusal, self._window, "Cannot Save the Battle"),
        )
