"""What the warrior in the editor is made of. The page follows it as it is typed."""

from PySide6.QtGui import QShowEvent

from cwide.anatomy.export import Examined
from cwide.anatomy.model import Moment
from cwide.anatomy.runs import has_anatomy
from cwide.arena.anatomy_request import AnatomyRequest, RuledSource
from cwide.errors import CwideError
from cwide.ui.anatomy.examiner import Examiner
from cwide.ui.anatomy.sighting import Sighting
from cwide.ui.anatomy.view import AnatomyView
from cwide.ui.arena.context import ArenaContext
from cwide.ui.arena.fields import labelled
from cwide.ui.arena.page import ArenaPage
from cwide.ui.arena.warrior_choice import WarriorChoice, WarriorField
from cwide.wording import counted

_INTRODUCTION = "Open or write a warrior, and this page shows what it is made of."
_HISTORIC = "Only warriors for the '88 and '94 rules have an anatomy. This one is for {}."


class AnatomyPage(ArenaPage):
    def __init__(self, context: ArenaContext, choice: WarriorChoice) -> None:
        super().__init__(context, "Debug Alone", "anatomy")
        self._choice, self.warrior = choice, WarriorField(choice)
        self._asked: RuledSource | None = None
        self.examiner, self.view = Examiner(self), AnatomyView(context.theme)
        self.bar.button.setToolTip("Open this warrior alone in the debugger (F5)")
        self.arrange([labelled("&Warrior", self.warrior)], self.view)
        self.view.sighting_chosen.connect(self.open_sighting)
        self.view.line_chosen.connect(context.show_line)
        choice.changed.connect(self._follow)
        context.battle.changed.connect(self._follow)

    def start(self) -> None:
        if self.view.examined and self.view.isEnabled():
            self.open_sighting(Sighting(self.view.examined, Moment(0)))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        document = self._choice.document
        if not (document and document.text.strip()) or document.is_unused_part:
            self._say(_INTRODUCTION)
            return
        source, setup = document.warrior, self.context.battle.setup
        asked = RuledSource(source, setup.rules_for(source), setup.target_for(source))
        if not has_anatomy(asked.rules):
            self._say(_HISTORIC.format(asked.rules.name))
        elif asked != self._asked:
            if not (self._asked and self._asked.source.file == source.file):
                self._say("Running the warrior…")
            self._asked = asked
            self.examiner.examine(
                source, asked.rules, self._show, self._show_failure, target=asked.target
            )

    def _show(self, examined: Examined) -> None:
        anatomy = examined.anatomy
        self.view.show_anatomy(examined)
        self._set_current(True)
        assert self._asked
        self.export.offer(AnatomyRequest(warriors=(self._asked,)), [examined])
        strategies = ", ".join(anatomy.strategies) or "no known strategy"
        warnings = counted(len(anatomy.warnings), "warning") if anatomy.warnings else "No warnings"
        self.bar.status.setText(f"{examined.name}: {strategies}. {warnings}.")

    def _show_failure(self, error: CwideError) -> None:
        """Grey the last anatomy but keep it, since a half-typed line does not assemble."""
        self._set_current(False)
        if self.view.examined:
            self.bar.status.setText(f"Out of date. {error}")
        else:
            self.view.show_message(f"The anatomy appears once the warrior assembles.\n\n{error}")

    def _say(self, text: str) -> None:
        self._asked = None
        self.examiner.drop()
        self.view.show_message(text)
        self.bar.status.clear()
        self._set_current(False)

    def _set_current(self, current: bool) -> None:
        self.view.setEnabled(current or not self.view.examined)
        self.bar.button.setEnabled(current)
        if not current:
            self.export.withdraw()
