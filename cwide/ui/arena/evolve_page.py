"""Breed a warrior, and look through the families alive and their ancestry."""

from collections.abc import Iterator
from itertools import cycle

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QCheckBox, QPushButton

from cwide.arena.evolution.population import Evolution, Individual, Population
from cwide.arena.evolution.request import EvolutionRequest
from cwide.arena.roster import Entrant, enter
from cwide.arena.tally import Outcome
from cwide.debug.battle_setup import BattleSetup
from cwide.mars.match import MatchSettings
from cwide.mars.rules import PRESETS
from cwide.redcode.dialects import GRAMMARS
from cwide.redcode.source import Source
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.difference import DifferenceView
from cwide.ui.arena.fields import OpponentsField, labelled
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import BREEDING_OPPONENTS, BREEDING_SECONDS, BREEDING_SEED
from cwide.ui.setting_fields import number
from cwide.ui.widgets.layouts import column, holding, row, splitter
from cwide.ui.widgets.rules_box import RulesBox
from cwide.ui.widgets.table import Table
from cwide.ui.widgets.table_model import Column

_INTRODUCTION = "Breed a warrior from nothing, or from yours. The nano rules give results soonest."
_STOPPED = "The search has stopped. Start it again to go on from here."
_ACROSS = "Seconds. The blue line is the score against opponents that are not bred against."
_BRED_FOR = [rules for rules in PRESETS.values() if not GRAMMARS[rules.dialect].historic]


class EvolvePage(ArenaPage):
    _bred = Signal(object)
    """This carries the `Evolution` so far."""

    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Evolve", "evolution", _STOPPED)
        settings, theme = context.settings, context.theme
        self.population: Population | None = None
        self._request = EvolutionRequest()
        self._line: list[Individual] = []
        self._opponents: Iterator[Entrant] = iter(())
        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = OpponentsField(
            settings, BREEDING_OPPONENTS, lambda: self.rules.rules or choice.rules()
        )
        self.rules = RulesBox(_BRED_FOR, first="Automatic")
        self.rules.setToolTip(
            "Automatic takes the first warrior's rules, or else the opponents', or else nano"
        )
        self.founded = QCheckBox("Be&gin with")
        self.warrior.setEnabled(False)
        self.warrior.rules.hide()
        self.seconds, self.seed = (
            number(settings, BREEDING_SECONDS),
            number(settings, BREEDING_SEED),
        )
        self.seed.setToolTip("The same seed resumes the search, and another seed starts a new one.")
        self.headline = headline()
        self.headline.setText(_INTRODUCTION)
        self.plot = Plot(theme, _ACROSS, "Score")
        self.plot.span_all_scores()
        self._trained, self._held_out = self.plot.line(), self.plot.line(COLOURS[Outcome.WIN])
        self.families = Table(theme, "The best of each family is listed here.", code=False)
        self.families.set_columns(
            Column("Score", 5, True), Column("Children", 7, True), Column("Family", 9)
        )
        self.ancestry = Table(theme, "Choose a family to see its ancestors.", code=False)
        self.ancestry.set_columns(Column("Ancestor", 8, True), Column("Score", 5, True))
        self.change = DifferenceView(theme, "Choose an ancestor to see what changed.")
        self.open, self.watch = QPushButton("Open in the Editor"), QPushButton("Watch a Battle")
        source = holding(column(self.change, row(None, self.open, self.watch)))
        lists = splitter({self.families: 420, self.ancestry: 180, source: 400})
        views = splitter({self.plot: 380, lists: 620}, Qt.Orientation.Vertical)
        form = (
            labelled("&Opponents", self.folder, "R&ules", self.rules),
            labelled(
                "Seco&nds", self.seconds, "&Seed", self.seed, "", self.founded, self.warrior, None
            ),
        )
        self.arrange(form, holding(column(self.headline, views, spacing=4, grows=views)))
        self.founded.toggled.connect(self.warrior.setEnabled)
        self._bred.connect(self._show)
        self.families.selectionModel().selectionChanged.connect(self._show_ancestry)
        self.ancestry.selectionModel().selectionChanged.connect(self._show_change)
        for signal in (self.open.clicked, self.families.activated, self.ancestry.activated):
            signal.connect(self._open)
        self.watch.clicked.connect(self._watch)
        self._show_change()

    def start(self) -> None:
        founder, own = self._choice.read_for_run() if self.founded.isChecked() else (None, None)
        usual = None if self.folder.typed else PRESETS["nano"]
        self._request = EvolutionRequest(
            rules=self.rules.rules or own or usual,
            opponents=self.folder.lineup(),
            founders=(founder,) if founder else (),
            seconds=self.seconds.value(),
            seed=self.seed.value(),
            watch=self._bred.emit,
        )
        self.families.clearSelection()
        self.launch(self._request, lambda evolution: self.bar.status.setText(evolution.effort))

    @property
    def _chosen(self) -> Individual | None:
        return None if self.ancestry.chosen_row is None else self._line[self.ancestry.chosen_row]

    @Slot(object)
    def _show(self, evolution: Evolution) -> None:
        """Show the search. The ancestry follows the champion unless the player chose another."""
        following = not (self.families.chosen_row or self.ancestry.chosen_row)
        population = self.population = evolution.population
        self._opponents = cycle(evolution.course.training)
        self.headline.setText(population.conclusion)
        marks = population.milestones
        seconds = [*(mark.seconds for mark in marks), population.seconds]
        self._trained.setData(seconds, [mark.score for mark in marks], stepMode="center")
        held_out = [mark.held_out for mark in marks if mark.held_out is not None]
        self._held_out.setData(seconds if held_out else [0], held_out, stepMode="center")
        self.families.show_texts(
            [
                (
                    f"{one.score:.1f}",
                    f"{one.tries:,}",
                    " ".join(cell.opcode.name for cell in one.code),
                )
                for one in population.alive
            ]
        )
        if following or self.families.chosen_row is None:
            self.families.selectRow(0)
            self._show_ancestry()
        self.export.offer(self._request, evolution)

    def _show_ancestry(self) -> None:
        population, family = self.population, self.families.chosen_row
        self.ancestry.clearSelection()
        if population and family is not None:
            self._line = population.ancestry(population.alive[family])
            self.ancestry.show_texts(
                [(f"{one.number:,}", f"{one.score:.1f}") for one in self._line]
            )
            self.ancestry.selectRow(0)

    def _show_change(self) -> None:
        at, population = self.ancestry.chosen_row, self.population
        for button in (self.open, self.watch):
            button.setEnabled(at is not None)
        if population and at is not None:
            codes = [_without_comments(population.source(one)) for one in self._line[at : at + 2]]
            self.change.show_change(codes[-1], codes[0])

    def _open(self) -> None:
        if self.population and (chosen := self._chosen):
            self.context.editor.new(self.population.source(chosen))

    def _watch(self) -> None:
        """Open the chosen warrior in the debugger, against each opponent in turn."""
        if self.population and (chosen := self._chosen):
            rules, text = self.population.rules, self.population.source(chosen)
            warrior = enter(Source(f"evolved {chosen.number}.red", text), rules.target(2))
            pair = warrior, next(self._opponents)
            settings = MatchSettings(rules, BattleSetup.rounds, BattleSetup.placement)
            sources = [entrant.source for entrant in pair]
            self.context.open_round(
                OpenedRound(settings.match([one.program for one in pair], sources))
            )


def _without_comments(source: str) -> str:
    return "\n".join(line for line in source.split("\n") if line and not line.startswith(";"))
