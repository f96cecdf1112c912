"""Breed a warrior, and look through the families alive and their ancestry."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QCheckBox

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
from cwide.ui.arena.fields import OpponentsField, button, labelled, seed_field
from cwide.ui.arena.item_table import ItemTable
from cwide.ui.arena.page import SEARCH_STOPPED, ArenaPage, headline
from cwide.ui.arena.plot import COLOURS, Plot
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import BREEDING_OPPONENTS, BREEDING_SECONDS, BREEDING_SEED
from cwide.ui.setting_fields import number
from cwide.ui.widgets.layouts import column, holding, row, splitter
from cwide.ui.widgets.rules_box import RulesBox
from cwide.ui.widgets.table_model import Column

_INTRODUCTION = "Breed a warrior from nothing, or from yours. The nano rules give results soonest."
_ACROSS = "Seconds. The blue line is the score against opponents that are not bred against."
_NO_FAMILIES = "The best of each family is listed here."
_FAMILIES_TIP = "The champion comes first. The others' scores also count rounds against rivals."
_NO_ANCESTORS = "Choose a family to see its ancestors."
_FAMILY_COLUMNS = Column("Score", 5, True), Column("Children", 7, True), Column("Family", 9)
_ANCESTOR_COLUMNS = Column("Ancestor", 8, True), Column("Score", 5, True)
_BRED_FOR = [rules for rules in PRESETS.values() if not GRAMMARS[rules.dialect].historic]


class EvolvePage(ArenaPage):
    _bred = Signal(object)
    """This carries the `Evolution` so far."""

    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Evolve", "evolution", SEARCH_STOPPED)
        settings, theme = context.settings, context.theme
        self.population: Population | None = None
        self._request = EvolutionRequest()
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
        self.seconds = number(settings, BREEDING_SECONDS)
        self.seed = seed_field(settings, BREEDING_SEED)
        self.headline = headline(_INTRODUCTION)
        self.plot = Plot(theme, _ACROSS, "Score")
        self.plot.span_all_scores()
        self._trained, self._held_out = self.plot.line(), self.plot.line(COLOURS[Outcome.WIN])
        self.families = ItemTable[Individual](theme, _NO_FAMILIES, *_FAMILY_COLUMNS)
        self.families.setToolTip(_FAMILIES_TIP)
        self.ancestry = ItemTable[Individual](theme, _NO_ANCESTORS, *_ANCESTOR_COLUMNS)
        self.change = DifferenceView(theme, "Choose an ancestor to see what changed.")
        self.open = button("Open in the Editor", self._open)
        self.watch = button("Watch a Battle", self._watch)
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
        self.families.choice_changed.connect(self._show_ancestry)
        self.ancestry.choice_changed.connect(self._show_change)
        self.families.activated.connect(self._open)
        self.ancestry.activated.connect(self._open)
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
        champion = replace(population.champion, score=marks[-1].score)
        others = (family for family in population.alive if family.number != champion.number)
        self.families.show_items((champion, *others), _family_cells)
        if following or self.families.chosen_row is None:
            self.families.selectRow(0)
            self._show_ancestry()
        self.export.offer(self._request, evolution)

    def _show_ancestry(self) -> None:
        self.ancestry.clearSelection()
        if self.population and (family := self.families.chosen):
            line = self.population.ancestry(family)
            self.ancestry.show_items(line, lambda one: (f"{one.number:,}", f"{one.score:.1f}"))
            self.ancestry.selectRow(0)

    def _show_change(self) -> None:
        at, population = self.ancestry.chosen_row, self.population
        self.open.setEnabled(at is not None)
        self.watch.setEnabled(at is not None)
        if population and at is not None:
            child_and_parent = self.ancestry.items[at : at + 2]
            codes = [_without_comments(population.source(one)) for one in child_and_parent]
            self.change.show_change(codes[-1], codes[0])

    def _open(self) -> None:
        if self.population and (chosen := self.ancestry.chosen):
            self.context.editor.new(self.population.source(chosen))

    def _watch(self) -> None:
        """Open the chosen warrior in the debugger, against each opponent in turn."""
        if self.population and (chosen := self.ancestry.chosen):
            rules, text = self.population.rules, self.population.source(chosen)
            warrior = enter(Source(f"evolved {chosen.number}.red", text), rules.target(2))
            pair = warrior, next(self._opponents)
            settings = MatchSettings(rules, BattleSetup.rounds, BattleSetup.placement)
            match = settings.match([one.program for one in pair], [one.source for one in pair])
            self.context.open_round(OpenedRound(match))


def _family_cells(best: Individual) -> tuple[str, ...]:
    return f"{best.score:.1f}", f"{best.tries:,}", " ".join(cell.opcode.name for cell in best.code)


def _without_comments(source: str) -> str:
    return "\n".join(line for line in source.split("\n") if line and not line.startswith(";"))
