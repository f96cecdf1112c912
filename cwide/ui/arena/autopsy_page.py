"""Why the warrior in the editor wins and loses, by line, part and opponent, and what to try."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.autopsy.request import AutopsyRequest
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.autopsy.sentences import Topic
from cwide.arena.lineup import Lineup
from cwide.arena.scoring import ScoreRow
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.source import Source
from cwide.ui.arena.autopsy_moments import opened_at_decision, opened_for
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import OpponentsField, RoundsField, labelled
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.round_groups import RoundGroupTable
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.battle.editor_sync import AutopsyMark
from cwide.ui.declared_settings import BENCH_FIXED, BENCH_ROUNDS, OPPONENTS
from cwide.ui.editor.marks import LineHits
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import ROOMY, column, holding, splitter, tabbed
from cwide.ui.widgets.plain_text import plain_label
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import Column, TableCell

_INTRODUCTION = "Run the autopsy to see how the rounds are won and lost."
_VIEWS = {
    "First Hits": (
        Topic.LOSSES,
        [[Section.OWN_LINE, Section.ENEMY_LINE], [Section.TIME, Section.POSITION, Section.END]],
    ),
    "Damaged Data": (None, [[Section.DAMAGED_LINE]]),
    "Parts": (Topic.PARTS, [[Section.OWN_PART], [Section.FRIENDLY]]),
    "Wins": (Topic.WINS, [[Section.STRIKE, Section.KILL], [Section.QUICKSCAN]]),
    "Opponents": (Topic.OPPONENTS, [[Section.STRATEGY], [Section.OPPONENT]]),
}
"""For each tab, the sentences that it begins with, and its rows of tables."""
_BAR_DIGITS = {1: 32, 2: 9, 3: 2}
"""The width of a table's bars, by the number of tables in its row."""
_COLUMNS = (
    Column("Opponent", 16),
    Column("Round", 5, numeric=True),
    Column("Outcome", 7),
    *(Column(title, 7, numeric=True) for title in ("Position", "Hit at", "Felt at", "My line")),
    *(Column(title, 7, numeric=True) for title in ("By line", "Died at")),
    Column("Cause", 10),
    Column("Kill by", 8),
)


_RoundKeys = tuple[str | int, ...]
"""What a round's row shows and sorts by, with -1 for nothing."""


class AutopsyPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Run Autopsy", "autopsy")
        self.result: Autopsy | None = None
        self._opened: Counter[RoundGroup] = Counter()
        """How many of each group's rounds have been opened."""
        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = OpponentsField(context.settings, OPPONENTS, choice.rules)
        self.rounds_field = RoundsField(context.settings, BENCH_ROUNDS, BENCH_FIXED)
        self.headlines = {title: headline() for title in _VIEWS}
        self.headlines["First Hits"].setText(_INTRODUCTION)
        self.tables = {
            section: RoundGroupTable(context.theme, section, _BAR_DIGITS[len(row)])
            for _, rows in _VIEWS.values()
            for row in rows
            for section in row
        }
        self.rounds = SortedTable(context.theme, "")
        self.rounds.set_columns(*_COLUMNS)
        self.advice = plain_label(wrap=True)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        advice = QScrollArea(widgetResizable=True)
        advice.setWidget(holding(column(self.advice, margins=ROOMY)))
        views = {title: self._view(title) for title in _VIEWS}
        self.views = tabbed(views | {"Rounds": self.rounds, "Advice": advice})
        form = (
            labelled("&Warrior", self.warrior, "&Rounds", self.rounds_field),
            labelled("&Opponents", self.folder),
        )
        self.arrange(form, self.views)
        for section, table in self.tables.items():
            table.picked.connect(partial(self._open_next, section))
        self.rounds.clicked.connect(self._open_row)
        self.rounds.key_pressed.connect(lambda key: self._open_row() if key in ENTER else None)

    def _view(self, title: str) -> QWidget:
        rows = (
            splitter({self.tables[section]: 500 for section in row}) for row in _VIEWS[title][1]
        )
        tables = splitter(dict.fromkeys(rows, 500), Qt.Orientation.Vertical)
        self.headlines[title].setMargin(4)
        return holding(column(self.headlines[title], tables, grows=tables))

    def start(self) -> None:
        source, rules = self._choice.read_for_run()
        field, opponents = self.rounds_field, self.folder.lineup()
        self._examine(
            source, opponents, MatchSettings(rules, field.chosen_rounds, field.chosen_placement)
        )

    def examine_row(self, settings: MatchSettings, line: ScoreRow) -> None:
        """Examine the rounds behind a row of a benchmark."""
        opponents = Lineup(sources=tuple(played.opponent.source for played in line.matches))
        self.begin(partial(self._examine, line.matches[0].warrior.source, opponents, settings))

    def _examine(self, warrior: Source, opponents: Lineup, asked: MatchSettings) -> None:
        request = AutopsyRequest(
            warrior=warrior,
            rules=asked.rules,
            opponents=opponents,
            rounds=asked.rounds,
            placement=asked.placement,
        )

        def work(scheduler: Scheduler) -> tuple[Autopsy, list[_RoundKeys]]:
            autopsy = request.run(scheduler)
            return autopsy, [_keys(round, autopsy) for round in autopsy.total.rounds]

        self.lead(work, lambda outcome: self._show(request, *outcome))

    def _show(self, request: AutopsyRequest, autopsy: Autopsy, keys: list[_RoundKeys]) -> None:
        self.result, self._opened = autopsy, Counter()
        self.advice.setText(
            "\n\n".join(f"{n}.  {text}" for n, text in enumerate(autopsy.advice, 1))
        )
        for section, table in self.tables.items():
            table.show_groups(autopsy.sections[section])
        self.rounds.show_records(
            keys, lambda record: [TableCell("" if key == -1 else str(key)) for key in keys[record]]
        )
        opponents = autopsy.roster.entrants
        against = opponents[0].name if len(opponents) == 1 else "all"
        self.bar.status.setText(
            f"{autopsy.warrior.name} against {against}: {autopsy.total.tally}. "
            "Click a row to see it happen."
        )
        for title, (topic, _) in _VIEWS.items():
            sentences = autopsy.topics[topic] if topic else []
            self.headlines[title].setText("\n".join(sentences))
            self.headlines[title].setVisible(bool(sentences))
        self.export.offer(request, autopsy)
        self.context.show_autopsy(list(self._marks(autopsy)))

    def _marks(self, autopsy: Autopsy) -> Iterator[AutopsyMark]:
        """Yield the margin's marks, each with its share of the losses, or else of the ties."""
        total = autopsy.total.tally
        for group in autopsy.sections[Section.OWN_LINE]:
            if group.line and group.points_lost:
                losses, ties = group.tally.losses, group.tally.ties
                words = (
                    f"This line is hit first in {losses:,} lost and {ties:,} tied rounds. "
                    "Click to open one."
                )
                share = losses / total.losses if total.losses else ties / total.ties
                line = autopsy.warrior.find_line(group.line)
                open_next = partial(self._open_next, Section.OWN_LINE, group)
                yield AutopsyMark(line, LineHits(share, words), open_next)

    def _open_next(self, section: Section, group: RoundGroup) -> None:
        """Open a round of the group, losses first. Asking again goes on to the next."""
        if self.result and (rounds := group.worst_first):
            round = rounds[self._opened[group] % len(rounds)]
            self._opened[group] += 1
            self.context.open_round(opened_for(round, self.result, section, group))

    def _open_row(self) -> None:
        if self.result and (record := self.rounds.chosen_record) is not None:
            self.context.open_round(opened_at_decision(self.result.total.rounds[record]))


def _keys(round: ExaminedRound, autopsy: Autopsy) -> _RoundKeys:
    hit, death = round.hit, round.death
    struck = (hit.step, hit.felt, hit.line or -1, hit.by_line or -1) if hit else (-1,) * 4
    end = (death.step, "planted" if death.planted else death.cause.value) if death else (-1, "")
    outcome = round.outcome.name.title()
    name, killer = round.played.opponent.name, ""
    if round.kill and round.kill.by_line:
        killer = autopsy.parts.name_at(round.kill.by_offset) or f"line {round.kill.by_line}"
    return name, round.number + 1, outcome, round.position, *struck, *end, killer
