"""Put a warrior together from parts while its anatomy follows, or search for a strong one."""

from functools import partial
from itertools import count

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea

from cwide.arena.building.blueprint import Blueprint, build
from cwide.arena.building.designs import BuildResult, BuildState
from cwide.arena.building.export import HEADINGS, recipe_rows
from cwide.arena.building.recipe import Recipe, recipe_for
from cwide.arena.building.request import BuildRequest
from cwide.arena.roster import Entrant
from cwide.errors import CwideError, Interrupted
from cwide.mars.rules import PRESETS, Rules
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect
from cwide.ui.anatomy.examiner import Examiner
from cwide.ui.anatomy.view import AnatomyView
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import OpponentsField, button, labelled, seed_field
from cwide.ui.arena.page import SEARCH_STOPPED, ArenaPage, headline
from cwide.ui.arena.part_list import PartList
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import BUILDING_OPPONENTS, BUILDING_SECONDS, BUILDING_SEED
from cwide.ui.editor.code_view import CodeView
from cwide.ui.editor.positions import cursor_at
from cwide.ui.setting_fields import number
from cwide.ui.widgets.layouts import FLUSH, column, holding, row, splitter, tabbed
from cwide.ui.widgets.rules_box import RulesBox
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column
from cwide.wording import as_sentence

_FIRST_PARTS = "quickscan", "paper", "stone"
_NO_PARTS = "Tick some parts to see what they make. With none ticked, a search chooses them."
_FILE = "built.red"
_BUILT_FOR = [rules for rules in PRESETS.values() if rules.dialect is Dialect.ICWS94]


class BuildPage(ArenaPage):
    _searched = Signal(object)
    """This carries the `BuildState` so far."""

    def __init__(self, context: ArenaContext) -> None:
        super().__init__(context, "Search", "build", SEARCH_STOPPED)
        settings, theme, editor = context.settings, context.theme, context.editor
        self._state = BuildState()
        self._seeds, self._has_built = count(1), False
        self.builder, self.examiner = BackgroundWorker(self, "parts"), Examiner(self)
        self.parts, self.rules = PartList(), RulesBox(_BUILT_FOR)
        self.parts.tick(recipe_for(_FIRST_PARTS).names)
        self.rules.show_rules("94nop")
        self.folder = OpponentsField(settings, BUILDING_OPPONENTS, lambda: self._rules)
        self.seconds = number(settings, BUILDING_SECONDS)
        self.seed = seed_field(settings, BUILDING_SEED)
        self.bar.button.setToolTip("Search for better constants against these opponents (F5)")
        self.open = button("Open in the &Editor", lambda: editor.new(self.source.toPlainText()))
        self.shuffle = button("Random Constants", lambda: self._build(next(self._seeds)))
        tip = "With no part ticked, the search chooses the parts too"
        self.untick = button("Untick All", self._untick, tip)
        self.headline, self.view, self.source = headline(), AnatomyView(theme), CodeView(theme)
        self.source.setReadOnly(True)
        self.recipes = Table(theme, "A search lists the recipes that it tries here.", code=False)
        *numbers, parts = HEADINGS
        columns = *(Column(one, len(one) + 1, True) for one in numbers), Column(parts, 30)
        self.recipes.set_columns(*columns)
        self.tabs = tabbed({"Anatomy": self.view, "Source": self.source, "Search": self.recipes})
        self._arrange()
        self.parts.changed.connect(self._build)
        self.rules.currentIndexChanged.connect(lambda _: self._build())
        self.view.sighting_chosen.connect(self.open_sighting)
        self.view.line_chosen.connect(lambda line: self._show_line(line.number))
        self._searched.connect(self._show_recipes)

    def _arrange(self) -> None:
        scrolled = QScrollArea(widgetResizable=True)
        scrolled.setWidget(self.parts)
        buttons = row(self.untick, self.shuffle, None, margins=FLUSH)
        choosing = holding(column(scrolled, buttons, spacing=6, grows=scrolled))
        self.task.busy_changed.connect(choosing.setDisabled)
        above = row(self.headline, self.open, margins=FLUSH, spacing=8)
        above.setStretchFactor(self.headline, 1)
        preview = holding(
            column(above, self.tabs, spacing=4, grows=self.tabs, margins=(6, 0, 0, 0))
        )
        form = (
            labelled("&Opponents", self.folder, "R&ules", self.rules),
            labelled("Seco&nds", self.seconds, "&Seed", self.seed, None),
        )
        self.arrange(form, splitter({choosing: 460, preview: 640}))

    def start(self) -> None:
        if self.parts.ticked:
            recipe_for(self.parts.ticked)  # A refusal need not wait for the opponents.
        request = BuildRequest(
            parts=self.parts.ticked,
            rules=self._rules,
            opponents=self.folder.lineup(),
            seconds=self.seconds.value(),
            seed=self.seed.value(),
            watch=self._searched.emit,
        )
        self._show_recipes(BuildState())
        self.tabs.setCurrentWidget(self.recipes)
        self.launch(request, self._show_result)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._has_built:
            self._build()

    @property
    def _rules(self) -> Rules:
        return PRESETS[self.rules.currentData()]

    def _build(self, seed: int | None = None) -> None:
        self._has_built = True
        self.export.withdraw()
        if not self.parts.ticked:
            self._say(_NO_PARTS)
            return
        try:
            recipe = recipe_for(self.parts.ticked)
        except CwideError as error:
            self._refuse(error)
            return
        self.open.setEnabled(False)
        work = partial(build, recipe, self._rules, seed)
        self.builder.submit(work, partial(self._show_built, recipe, seed), self._refuse)

    def _untick(self) -> None:
        self.parts.tick(())
        self._build()

    def _refuse(self, error: CwideError) -> None:
        self._say(as_sentence(error).removesuffix(".") + ".")

    def _say(self, text: str) -> None:
        """Show why there is no warrior."""
        self.builder.drop()
        self.examiner.drop()
        self.headline.setText("No warrior yet")
        self.view.show_message(text)
        self.source.clear()
        self.tabs.setCurrentWidget(self.view)
        self.open.setEnabled(False)
        self.shuffle.setEnabled(False)

    def _show_built(self, recipe: Recipe, seed: int | None, warrior: Entrant) -> None:
        constants = "the library's constants" if seed is None else f"the constants of seed {seed}"
        length = len(warrior.program.instructions)
        self._show(warrior, self._rules, f"{recipe}: {length} instructions, with {constants}.")

    def _fail(self, error: CwideError) -> None:
        """Offer the leader of a search that was cancelled."""
        super()._fail(error)
        if isinstance(error, Interrupted) and self._state.designs:
            design, rules = self._state.ranking[0], self._rules
            headline = f"{design} leads so far. It has played no final, and may be only lucky."
            values = design.values_of(design.best)
            self.builder.submit(
                lambda _: Blueprint(recipe_for(design.parts), rules).warrior_like(values),
                lambda warrior: self._show(warrior, rules, headline),
                self._refuse,
            )

    def _show_result(self, result: BuildResult) -> None:
        self.builder.drop()
        self.bar.status.setText(result.effort)
        self._show(result.warrior, result.rules, result.conclusion)
        self.tabs.setCurrentWidget(self.view)

    def _show(self, warrior: Entrant, rules: Rules, headline: str) -> None:
        self.headline.setText(headline)
        self.source.setPlainText(warrior.text)
        self.open.setEnabled(True)
        self.shuffle.setEnabled(bool(self.parts.ticked))
        source = Source(_FILE, warrior.text)
        self.examiner.examine(source, rules, self.view.show_anatomy, self._refuse)

    @Slot(object)
    def _show_recipes(self, state: BuildState) -> None:
        self._state = state
        self.recipes.show_texts(
            [
                (f"{score:.1f}", f"{rounds:,}", f"{tried:,}", parts)
                for score, rounds, tried, parts in recipe_rows(state)
            ]
        )

    def _show_line(self, line: int) -> None:
        self.tabs.setCurrentWidget(self.source)
        self.source.setTextCursor(cursor_at(self.source.document(), line))
        self.source.centerCursor()
