"""Why the warrior in the editor loses: which line is hit first, by what, when and from where."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt

from cwide.arena.autopsy.request import AutopsyRequest
from cwide.arena.autopsy.rounds import ExaminedRound
from cwide.arena.autopsy.summary import Autopsy, RoundGroup, Section
from cwide.arena.lineup import Lineup
from cwide.arena.scoring import ScoreRow
from cwide.debug.reports.prose import StepLink
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.source import Source, SourceLine
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import OpponentsField, RoundsField, labelled
from cwide.ui.arena.page import ArenaPage, headline
from cwide.ui.arena.round_groups import RoundGroupTable
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.ui.battle.editor_sync import AutopsyMark
from cwide.ui.battle.opened_round import OpenedRound
from cwide.ui.declared_settings import BENCH_FIXED, BENCH_ROUNDS, OPPONENTS
from cwide.ui.editor.marks import LineHits
from cwide.ui.widgets.keys import ENTER
from cwide.ui.widgets.layouts import column, holding, splitter, tabbed
from cwide.ui.widgets.sorted_table import SortedTable
from cwide.ui.widgets.table_model import Column, TableCell

_INTRODUCTION = "Run the autopsy to see what the lost and tied rounds have in common."
_FIRST_HITS = (Section.OWN_LINE, Section.ENEMY_LINE), (Section.TIME, Section.POSITION, Section.END)
_WIDE = Section.OWN_LINE, Section.ENEMY_LINE, Section.DAMAGED_LINE
_COLUMNS = (
    Column("Opponent", 16),
    Column("Round", 5, numeric=True),
    Column("Outcome", 7),
    *(Column(title, 7, numeric=True) for title in ("Position", "Hit at", "Felt at", "My line")),
    *(Column(title, 7, numeric=True) for title in ("By line", "Died at")),
    Column("Cause", 8),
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
        self.folder = OpponentsField(context.settings, OPPONENTS)
        self.rounds_field = RoundsField(context.settings, BENCH_ROUNDS, BENCH_FIXED)
        self.headline = headline()
        self.headline.setText(_INTRODUCTION)
        self.tables = tables = {
            section: RoundGroupTable(context.theme, section.value, wide=section in _WIDE)
            for section in Section
        }
        self.rounds = SortedTable(context.theme, "")
        self.rounds.set_columns(*_COLUMNS)
        summary = splitter(
            {splitter({tables[section]: 500 for section in row}): 500 for row in _FIRST_HITS},
            Qt.Orientation.Vertical,
        )
        damaged = tables[Section.DAMAGED_LINE]
        self.views = tabbed({"First Hits": summary, "Damaged Data": damaged, "Rounds": self.rounds})
        form = (
            labelled("&Warrior", self.warrior, "&Rounds", self.rounds_field),
            labelled("&Opponents", self.folder),
        )
        self.arrange(form, holding(column(self.headline, self.views, spacing=4, grows=self.views)))
        for table in tables.values():
            table.chosen.connect(self._open_next)
        self.rounds.clicked.connect(self._open_row)
        self.rounds.key_pressed.connect(lambda key: self._open_row() if key in ENTER else None)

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
            _ = autopsy.sentences  # worked out here, and not on the GUI thread
            return autopsy, list(map(_keys, autopsy.total.rounds))

        self.lead(work, lambda outcome: self._show(request, *outcome))

    def _show(self, request: AutopsyRequest, autopsy: Autopsy, keys: list[_RoundKeys]) -> None:
        self.result, self._opened = autopsy, Counter()
        self.headline.setText("\n".join(autopsy.sentences))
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
        self.export.offer(request, autopsy)
        self.context.show_autopsy(list(self._marks(autopsy)))

    def _marks(self, autopsy: Autopsy) -> Iterator[AutopsyMark]:
        """Each has its share of the losses or, where there are none, of the ties."""
        total = autopsy.total.tally
        for group in autopsy.sections[Section.OWN_LINE]:
            if group.line and group.points_lost:
                losses, ties = group.tally.losses, group.tally.ties
                words = f"Hit first in {losses:,} lost and {ties:,} tied rounds. Click to open one."
                share = losses / total.losses if total.losses else ties / total.ties
                line = SourceLine(autopsy.warrior, group.line)
                yield AutopsyMark(line, LineHits(share, words), partial(self._open_next, group))

    def _open_next(self, group: RoundGroup) -> None:
        """Losses first. Asking again goes on to the next round."""
        if rounds := group.worst_first:
            damaged = group in self.tables[Section.DAMAGED_LINE].groups
            self._open(rounds[self._opened[group] % len(rounds)], damaged)
            self._opened[group] += 1

    def _open_row(self) -> None:
        if self.result and (record := self.rounds.chosen_record) is not None:
            self._open(self.result.total.rounds[record])

    def _open(self, round: ExaminedRound, damaged: bool = False) -> None:
        hit = round.damage_read if damaged else round.hit or round.damage_read
        event = hit or round.death
        self.context.open_round(
            OpenedRound(
                round.played.with_sources(),
                round.number,
                StepLink(event.step, event.address) if event else None,
                *((hit.line, hit.by_line) if hit else (None, None)),
            )
        )


def _keys(round: ExaminedRound) -> _RoundKeys:
    hit, death = round.hit, round.death
    struck = (hit.step, hit.felt, hit.line or -1, hit.by_line or -1) if hit else (-1,) * 4
    end = (death.step, "planted" if death.planted else death.cause.value) if death else (-1, "")
    outcome = round.outcome.name.title()
    return round.played.opponent.name, round.number + 1, outcome, round.position, *struck, *end
