"""The strip above the editor that says when the source and the battle have parted ways."""

from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cwide.debug.frame import Frame
from cwide.mars.hill_choice import choose_hill
from cwide.mars.rules import Rules, other_machine
from cwide.redcode.assembler.diagnostics import Severity
from cwide.redcode.header import read_header
from cwide.redcode.source import AssemblyError
from cwide.ui.actions import Action
from cwide.ui.editor.document import Document
from cwide.ui.services import Services
from cwide.ui.widgets.basic import PlainLabel, line_height, text_button
from cwide.ui.widgets.layouts import row
from cwide.ui.widgets.plain_text import plain_tip
from cwide.wording import as_sentence

_Choice = tuple[str, str, Callable[[], object]]
_choose_hill = lru_cache(1)(choose_hill)
"""The bar asks about the same text for each frame, and trying every hill is slow."""


class BattleInfoBar(QWidget):
    """The bar is always there, so that the text never jumps while the player types."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._actions = services, services.actions
        self._choices: list[_Choice] = []
        self._urgent = False
        self.label = PlainLabel()
        self.buttons = [text_button("") for _ in range(3)]
        self.setLayout(row(self.label, *self.buttons))
        services.theme.changed.connect(self._restyle)
        self._restyle()
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, index))
        services.debugger.follow(self._show)
        for signal in (
            services.editor.current_changed,
            services.editor.assembled,
            services.battle.changed,
        ):
            signal.connect(self._show)
        self._show()

    def commands(self) -> list[Action]:
        def has_tab() -> bool:
            return self._services.editor.current is not None

        action = partial(Action, menu="Battle", section=2, enabled=has_tab)
        return [
            action("fight", "&Add This Warrior", self._add, keys=("Ctrl+F6",)),
            action("solo", "Load This Warrior Al&one", self._solo, keys=("Shift+F6",)),
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._urgent:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), self._services.theme.colour("notice"))

    def _restyle(self) -> None:
        self.setFixedHeight(line_height() + 13)

    def _show(self) -> None:
        services = self._services
        frame, document = services.debugger.frame, services.editor.current
        text, urgent, self._choices = "", True, []
        setup = services.battle.setup
        if document and not any(source.has_file(document.file) for source in setup.sources):
            urgent = False
            if document.including_warrior:
                text = f"{document.including_warrior.file_name} includes this file."
            elif document.is_unused_part:
                text = "To check this file, open a warrior that includes it."
            else:
                text = "This warrior is not in the battle."
                self._choices = [
                    self._choice("Fight…", "fight_against"),
                    self._choice("Add it", "fight"),
                    self._choice("Load it alone", "solo"),
                ]
        elif document and (own := self._other_machine(frame, document)):
            text = f"This warrior is for {own.name}, not {services.battle.setup.rules.name}."
            switch = partial(services.battle.change, chosen_rules=own)
            self._choices = [
                self._choice("Load it alone", "solo"),
                (f"Use {own.name}", "Play this battle by the warrior's rules", switch),
            ]
        elif frame.problem:
            text = str(frame.problem)
            if isinstance(frame.problem, AssemblyError) and frame.problem.line:
                show = partial(services.editor_sync.show_line, frame.problem.line)
                self._choices = [("Show", "Go to the error", show)]
                if document and any(
                    problem.fix
                    for problem in document.problems
                    if problem.severity is Severity.ERROR
                ):
                    self._choices.append(self._choice("Fix", "fix"))
            else:
                text = as_sentence(text)
        elif frame.stale:
            text = "The battle began with older code."
            self._choices = [
                self._choice(name.title(), name) for name in ("replay", "patch", "restart")
            ]
        elif document and document.including_warrior:
            text, urgent = f"{document.including_warrior.file_name} includes this file.", False
        elif document and (snapshot := frame.snapshot) and document.file in snapshot.match.files:
            warrior = snapshot.match.files.index(document.file)
            name, address = snapshot.match.names[warrior], snapshot.addresses[warrior]
            text, urgent = f"{name} is warrior {warrior + 1}, loaded at {address}.", False
            choice = _choose_hill(document.source.whole_text)
            if choice.note and choice.rules == snapshot.match.rules:
                text = f"{as_sentence(choice.note)}. {text}"
        self.label.setText(text)
        self.label.setToolTip(plain_tip(text) if urgent and text else "")
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(self._choices))
        for button, (title, tip, _) in zip(self.buttons, self._choices, strict=False):
            button.setText(title)
            button.setToolTip(tip)
        if self._urgent != (urgent := urgent and bool(text)):
            self._urgent = urgent
            self.update()

    def _other_machine(self, frame: Frame, document: Document) -> Rules | None:
        """Return the warrior's own rules, unless a fault elsewhere or a stale battle is shown."""
        problem = frame.problem
        line = problem.line if isinstance(problem, AssemblyError) else None
        blamed = line and line.source.file == document.file
        if document.including_warrior or ((problem or frame.stale) and not blamed):
            return None
        return other_machine(read_header(document.text), self._services.battle.setup.rules)

    def _choice(self, title: str, name: str) -> _Choice:
        return title, self._actions[name].toolTip(), self._actions[name].trigger

    def _choose(self, index: int) -> None:
        self._choices[index][2]()

    def _add(self) -> None:
        if document := self._services.editor.current:
            self._services.battle.add(document.warrior)

    def _solo(self) -> None:
        if document := self._services.editor.current:
            self._services.battle.load_alone(document.warrior)
