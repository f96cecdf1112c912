"""The panel that shows the pages of docs/ and the Redcode reference."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from cwide.arena.exercises.exercise import exercise_at
from cwide.ui.declared_settings import MANUAL_PAGE
from cwide.ui.help.contents import PAGES
from cwide.ui.help.exercise_bar import ExerciseBar
from cwide.ui.help.page import ManualPage
from cwide.ui.help.page_text import page_text
from cwide.ui.help.result_list import ResultList
from cwide.ui.services import Services
from cwide.ui.widgets.basic import IconButton, PlainLabel, text_button
from cwide.ui.widgets.keys import LocalKeys
from cwide.ui.widgets.layouts import column, holding, row


class Manual(QWidget):
    def __init__(self, services: Services, close: Callable[[], object], bar: ExerciseBar) -> None:
        super().__init__()
        theme, self._settings, self.exercise_bar = services.theme, services.settings, bar
        self.page = ManualPage(theme, partial(page_text, settings=services.settings))
        self.back = IconButton(theme, "arrow-left", "Back", self.page.backward)
        self.back.setEnabled(False)
        self.close_button = IconButton(theme, "close", "Close the manual", close)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.results, self.verdict = ResultList(), PlainLabel()
        self.all_results = text_button("All Results", "Go back to the list of results")
        self._search_status = holding(row(self.verdict, self.all_results))
        self._search_status.hide()
        self._result_count = ""
        self._views = QStackedWidget()
        self._views.addWidget(self.page)
        self._views.addWidget(self.results)
        self.pages, self.headings = _drop_down("Pages"), _drop_down("Headings on this page")
        self.pages.addItems(list(PAGES.values()))
        tools = row(self.back, self.pages, self.close_button), row(self.headings, self.search)
        self.setLayout(column(*tools, self._search_status, self._views, bar, grows=self._views))
        self.setFocusProxy(self.page)
        self.page.turned.connect(self._arrive)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        self.pages.activated.connect(lambda index: self.turn_to(list(PAGES)[index]))
        self.headings.activated.connect(self._go_to_heading)
        self.search.textChanged.connect(self._list_results)
        self.search.returnPressed.connect(self._open_next_result)
        self.results.clicked.connect(self._open_result)
        self.results.activated.connect(self._open_result)
        self.all_results.clicked.connect(partial(self._move_in_results, 0))
        bar.page_chosen.connect(self.turn_to)
        bar.hint_opened.connect(self._show_page)
        bar.hint_opened.connect(self.page.show_new_section)
        LocalKeys(self.page, {"Ctrl+F": self.search.setFocus, "Alt+Left": self.page.backward})
        up, down = partial(self._move_in_results, -1), partial(self._move_in_results, 1)
        LocalKeys(self.search, {"Up": up, "Down": down, "Esc": self.search.clear})

    @property
    def path(self) -> Path:
        return Path(self.page.url.toLocalFile())

    def turn_to(self, path: Path) -> None:
        self._show_page()
        if path != self.path:
            self.page.setSource(QUrl.fromLocalFile(path))

    def _arrive(self) -> None:
        self._show_page()
        self._settings[MANUAL_PAGE] = self.path.stem
        self.pages.setCurrentIndex(list(PAGES).index(self.path))
        self.headings.clear()
        for heading in self.page.headings:
            indent = "    " * (heading.blockFormat().headingLevel() - 2)
            self.headings.addItem(indent + heading.text())
        self.exercise_bar.show_exercise(exercise_at(self.path))

    def _go_to_heading(self, index: int) -> None:
        self._show_page()
        self.page.show_heading(self.page.headings[index])

    def _show_page(self) -> None:
        self._views.setCurrentWidget(self.page)
        self.all_results.setVisible(bool(self.results.results))

    def _list_results(self) -> None:
        text = self.search.text().strip()
        self._search_status.setVisible(bool(text))
        if text:
            self._result_count = self.results.search(text)
            self._show_results()
        else:
            self._show_page()

    def _show_results(self) -> None:
        self.verdict.setText(self._result_count)
        self._views.setCurrentWidget(self.results)
        self.all_results.hide()

    def _move_in_results(self, rows: int) -> None:
        if self.search.text().strip():
            self._show_results()
            self.results.move_by(rows)

    def _open_next_result(self) -> None:
        """Open the chosen result or, if that is already open, the one after it."""
        if self.search.text().strip() and self.results.results:
            if not self.results.isVisible():
                self.results.move_by(1)
            self._open_result()

    def _open_result(self) -> None:
        index, results = self.results.currentRow(), self.results.results
        self.turn_to(results[index].page)
        self.page.show_match(results[index].passage, self.results.query)
        self.verdict.setText(f"Result {index + 1} of {len(results)}. Enter opens the next.")
        self.search.setFocus()


def _drop_down(name: str) -> QComboBox:
    box = QComboBox(placeholderText=name, minimumContentsLength=12, maxVisibleItems=32)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box
