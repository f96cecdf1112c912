"""Why the warrior in the editor loses: which line is hit first, by what, when and from where."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt

from cwide.arena.autopsy.export import FORMATS
from cwide.arena.autopsy.rounds import ExaminedRound, examine
from cwide.arena.autopsy.summary import SECTIONS, Autopsy, RoundGroup
from cwide.arena.benchmark.scoring import ScoreRow
from cwide.arena.played_match import Outcome
from cwide.arena.roster import Roster, enter
from cwide.debug.reports.prose import StepLink
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source, SourceLine
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import FolderField, RoundsField, labelled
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
        self._opened: Counter[int] = Counter()
        """By the identity of a group, how many of its rounds have been opened."""
        self._choice, self.warrior = choice, WarriorField(choice)
        self.folder = FolderField(context.settings, OPPONENTS)
        self.rounds_field = RoundsField(context.settings, BENCH_ROUNDS, BENCH_FIXED)
        self.headline = headline()
        self.headline.setText(_INTRODUCTION)
        self.tables = [
            RoundGroupTable(context.theme, title, wide=at in (0, 1, 5))
            for at, title in enumerate(SECTIONS)
        ]
        own, enemy, times, places, ends, damaged = self.tables
        self.rounds = SortedTable(context.theme, "")
        self.rounds.set_columns(*_COLUMNS)
        rows = splitter({own: 500, enemy: 500}), splitter({times: 315, places: 310, ends: 375})
        summary = splitter(dict.fromkeys(rows, 500), Qt.Orientation.Vertical)
        self.views = tabbed({"First Hits": summary, "Damaged Data": damaged, "Rounds": self.rounds})
        form = (
            labelled("&Warrior", self.warrior, "&Rounds", self.rounds_field),
            labelled("&Opponents", self.folder),
        )
        self.arrange(form, holding(column(self.headline, self.views, spacing=4, grows=self.views)))
        for table in self.tables:
            table.chosen.connect(self._open_next)
        self.rounds.clicked.connect(self._open_row)
        self.rounds.key_pressed.connect(lambda key: self._open_row() if key in ENTER else None)

    def start(self) -> None:
        source, rules = self._choice.read()
        settings = self.rounds_field.chosen()(rules)
        self._examine(source, settings, self.folder.opponents(settings))

    def examine_row(self, settings: MatchSettings, line: ScoreRow) -> None:
        """The rounds behind a row of a benchmark."""
        roster = Roster(tuple(played.opponent for played in line.matches), ())
        self.begin(partial(self._examine, line.matches[0].warrior, settings, lambda _: roster))

    def _examine(
        self, source: Source, settings: MatchSettings, opponents: Callable[[ProgressMeter], Roster]
    ) -> None:
        def work(scheduler: Scheduler) -> tuple[Autopsy, Roster, list[str], list[_RoundKeys]]:
            warrior, roster = enter(source, settings.target()), opponents(scheduler.meter)
            roster.require(1)
            autopsy = Autopsy(settings, examine(warrior, roster.entrants, settings, scheduler))
            return autopsy, roster, autopsy.sentences(), list(map(_keys, autopsy.total.rounds))

        self.launch(work, lambda outcome: self._show(*outcome))

    def _show(
        self, autopsy: Autopsy, roster: Roster, sentences: list[str], keys: list[_RoundKeys]
    ) -> None:
        self.result, self._opened = autopsy, Counter()
        self.headline.setText("\n".join(sentences))
        for table, groups in zip(self.tables, autopsy.sections.values(), strict=True):
            table.show_groups(groups)
        self.rounds.show_records(
            keys, lambda record: [TableCell("" if it == -1 else str(it)) for it in keys[record]]
        )
        losses, ties, wins = autopsy.total.counts
        against = roster.entrants[0].name if len(roster.entrants) == 1 else "all"
        self.bar.status.setText(
            f"{autopsy.warrior.name} against {against}: {losses:,} lost, {ties:,} tied, "
            f"{wins:,} won. Click a row to see it happen."
        )
        self.bar.set_skipped(roster.skipped)
        self.export.offer(FORMATS, autopsy, roster)
        self.context.show_autopsy(list(self._marks(autopsy)))

    def _marks(self, autopsy: Autopsy) -> Iterator[AutopsyMark]:
        """Each has its share of the losses or, where there are none, of the ties."""
        outcome = Outcome.LOSS if autopsy.total.counts[Outcome.LOSS] else Outcome.TIE
        for group in autopsy.own_lines:
            if group.line and group.points_lost:
                losses, ties, _ = group.counts
                words = f"Hit first in {losses:,} lost and {ties:,} tied rounds. Click to open one."
                hits = LineHits(group.counts[outcome] / autopsy.total.counts[outcome], words)
                line = SourceLine(autopsy.warrior, group.line)
                yield AutopsyMark(line, hits, partial(self._open_next, group))

    def _open_next(self, group: RoundGroup) -> None:
        """Losses first. Asking again goes on to the next round."""
        if rounds := group.worst_first:
            damaged = bool(self.result and any(group is it for it in self.result.damaged_lines))
            self._open(rounds[self._opened[id(group)] % len(rounds)], damaged)
            self._opened[id(group)] += 1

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
